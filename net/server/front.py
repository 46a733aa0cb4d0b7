"""The server's one port: who is let in, and where each connection goes."""

import asyncio
import json
import logging
import re
import socket
import ssl
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from engine.errors import InputError
from engine.rules.serial.codec import encode
from net.online.invites import locate
from net.protocol import directory
from net.protocol.framing import ProtocolError, parse
from net.protocol.limits import HANDSHAKE_SECONDS
from net.protocol.messages import PROTOCOL_VERSION
from net.server import limits
from net.server.callers import LOCAL, Caller, Crowd, Player, address_of, identify
from net.server.hub import Hub
from net.server.served_host import PlayerVisit

_MATCH = re.compile(rf".*{directory.MATCH_PATH}([0-9a-f]{{16}})")
_FOR_BROWSERS = "This is a Fogline server. Paste this address into the game, under Online.\n"

log = logging.getLogger("fogline")


class _TurnedAwayError(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Front:
    def __init__(self, folder: Path, tls: ssl.SSLContext | None, public_url: str | None) -> None:
        self.hub = Hub(folder)
        self._tls = tls
        self._public_url = public_url
        self._crowd = Crowd()

    async def run(self, listener: socket.socket, stop: asyncio.Event) -> None:
        """Until `stop` is set. Every match is then told, and the database closed."""
        server = await serve(
            self._handle,  # type: ignore[arg-type]
            sock=listener,
            ssl=self._tls,
            backlog=limits.CONNECTIONS,
            create_connection=self._new_caller,  # type: ignore[arg-type]
            process_request=self._screen,  # type: ignore[arg-type]
            server_header="Fogline",
            compression=None,
            open_timeout=HANDSHAKE_SECONDS,
            ping_interval=None,
            close_timeout=2,
            max_size=directory.REQUEST_BYTES,
        )
        try:
            while not stop.is_set():
                await self._keep_house()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 1)
        finally:
            server.close(close_connections=False)
            await self.hub.close()
            for caller in list(self._crowd.callers):
                caller.hang_up()
            await server.wait_closed()
            self.hub.database.close()

    def _new_caller(self, *arguments: Any, **options: Any) -> Caller:
        caller = Caller(*arguments, **options)
        caller.crowd = self._crowd
        return caller

    async def _keep_house(self) -> None:
        try:
            await self.hub.keep_house()
        except Exception:
            log.exception("the database cannot be used")
        self._crowd.calls.sweep()
        for caller in list(self._crowd.callers) if self.hub.bans else ():
            if caller.player and self._is_banned(caller.player):
                caller.hang_up()

    async def _screen(self, caller: Caller, request: Request) -> Response | None:
        """Answers in plain HTTP, or returns None to let the WebSocket open."""
        try:
            self._find_address(caller, request)
            if request.path.partition("?")[0].endswith("/health"):
                return await self._health(caller)
            caller.player = player = self._identify(caller, request)
            if game := _game_of(request):
                await self._check_match(game)
                log.info("match %s entered by %s", game.hex(), player)
        except _TurnedAwayError as refusal:
            return caller.respond(refusal.status, str(refusal))
        return None

    def _find_address(self, caller: Caller, request: Request) -> None:
        """Only a proxy on this machine is believed, and only about its own caller."""
        forwarded = ",".join(request.headers.get_all("X-Forwarded-For")).rpartition(",")[2]
        if caller.address == LOCAL and forwarded:
            try:
                address = address_of(forwarded)
            except ValueError as error:
                raise _TurnedAwayError(HTTPStatus.BAD_REQUEST, "bad X-Forwarded-For") from error
            if not self._crowd.enter_from(caller, address):
                why = "there are too many connections from your address"
                raise _TurnedAwayError(HTTPStatus.TOO_MANY_REQUESTS, why)

    def _identify(self, caller: Caller, request: Request) -> Player:
        if not (header := "".join(request.headers.get_all("Authorization"))):
            raise _TurnedAwayError(HTTPStatus.UNAUTHORIZED, _FOR_BROWSERS)
        try:
            credentials = directory.read_credentials(header)
            player = identify(credentials, caller.address, self._own_url(request))
        except (ProtocolError, InputError) as error:
            raise _TurnedAwayError(HTTPStatus.BAD_REQUEST, "the request is malformed") from error
        if credentials.protocol != PROTOCOL_VERSION:
            why = f"the server has protocol version {PROTOCOL_VERSION}, not {credentials.protocol}"
            raise _TurnedAwayError(HTTPStatus.BAD_REQUEST, why)
        if self._is_banned(player):
            raise _TurnedAwayError(HTTPStatus.FORBIDDEN, "you are banned from this server")
        if not self._crowd.enter(caller, player.tag, limits.CONNECTIONS_A_PLAYER):
            why = f"you have the limit of {limits.CONNECTIONS_A_PLAYER} connections to this server"
            raise _TurnedAwayError(HTTPStatus.TOO_MANY_REQUESTS, why)
        return player

    def _own_url(self, request: Request) -> str:
        """As this caller reached it, unless the operator gave one."""
        is_secure = self._tls or "https" in request.headers.get_all("X-Forwarded-Proto")
        host = "".join(request.headers.get_all("Host"))[:260]
        return self._public_url or locate(f"{'wss' if is_secure else 'ws'}://{host}")[0]

    def _is_banned(self, player: Player) -> bool:
        return not self.hub.bans.isdisjoint((player.tag, player.address))

    async def _check_match(self, game: bytes) -> None:
        hub = self.hub
        if hub.is_resting(game):
            why = "the server had trouble with this match, and will try again"
            raise _TurnedAwayError(HTTPStatus.SERVICE_UNAVAILABLE, why)
        if game not in hub.live and not await hub.database.run(lambda store: store.exists(game)):
            raise _TurnedAwayError(HTTPStatus.NOT_FOUND, "there is no such match on this server")

    async def _health(self, caller: Caller) -> Response:
        """It fails if the database does. The size is not told, since hidden commands add to it."""
        await self.hub.database.run(lambda store: store.used_bytes())
        facts = {"connections": len(self._crowd.callers) - 1, "live_matches": len(self.hub.live)}
        response = caller.respond(HTTPStatus.OK, json.dumps(facts) + "\n")
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    async def _handle(self, caller: Caller) -> None:
        player, request = caller.player, caller.request
        assert player is not None
        assert request is not None
        if game := _game_of(request):
            held = await self.hub.database.run(lambda store: store.count_unfinished(player.owner))
            visit = PlayerVisit(player, held < limits.UNFINISHED_MATCHES_A_PLAYER)
            if self.hub.is_open:
                await self.hub.wake(game).attend(caller, visit)
            return
        with suppress(ConnectionClosed, TimeoutError):
            body = await asyncio.wait_for(caller.recv(decode=False), HANDSHAKE_SECONDS)
            try:
                response = await self.hub.answer(parse(body, directory.Inquiry), player)
            except ProtocolError as error:
                response = directory.Denied(f"you {error}", is_bad_request=True)
            await asyncio.wait_for(caller.send(encode(response)), limits.UNREAD_SECONDS)


def _game_of(request: Request) -> bytes | None:
    found = _MATCH.fullmatch(request.path)
    return bytes.fromhex(found[1]) if found else None
