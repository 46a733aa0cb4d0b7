"""Finding, making and entering matches on a server. This is what the Online screen is handed."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import TypeVar

from engine.content.squad import MAX_NAME
from engine.errors import FoglineError, InputError
from engine.play.online import ListedMatch, Listing, MatchPlan
from engine.play.record import HUMAN
from engine.rules.serial.codec import encode
from net.guest.client import Guest
from net.guest.room import NetRoom
from net.guest.token_store import TokenStore
from net.online import invites, player_files
from net.online.dialling import dial
from net.online.route import ServerRoute
from net.protocol import directory
from net.protocol.framing import ProtocolError, parse
from net.protocol.messages import PROTOCOL_VERSION
from net.protocol.text import plain
from net.service import Network

_T = TypeVar("_T")
_REPLY_SECONDS = 30


class OnlineService:
    """Implements `engine.play.online.Online`, for the player that a `Network` describes."""

    locate = staticmethod(invites.locate)
    is_exposed = staticmethod(invites.is_exposed)
    servers = staticmethod(player_files.known_servers)
    adopt_key = staticmethod(player_files.adopt_key)

    def __init__(self, network: Network) -> None:
        self._network = network

    @property
    def name(self) -> str:
        return self._network.name

    @name.setter
    def name(self, name: str) -> None:
        self._network.name = name

    def key(self) -> str:
        return player_files.spell_key(player_files.read_key())

    def remember(self, server: str) -> None:
        player_files.keep_servers([server, *self.servers()])

    def forget(self, server: str) -> None:
        player_files.keep_servers([other for other in self.servers() if other != server])

    def browse(self, server: str) -> Future[Listing]:
        return _later(lambda: self._ask(server, directory.Browse(), Listing))

    def create(self, server: str, plan: MatchPlan) -> Future[ListedMatch]:
        return _later(lambda: self._ask(server, directory.Create(plan), directory.Created).match)

    def cancel(self, server: str, game: bytes) -> Future[Listing]:
        return _later(lambda: self._ask(server, directory.Cancel(game), Listing))

    def enter(self, server: str, game: bytes, watch: bool = False) -> NetRoom[ServerRoute]:
        network, credentials = self._network, self._credentials(server)
        network.keep_name()

        def route(guest: Guest) -> ServerRoute:
            guest.game = game
            return ServerRoute(guest, server, credentials, network.patience)

        # The credentials stand for the seat, so no token is kept.
        return network.track(NetRoom(network.visitor("", watch), TokenStore(None), route, None))

    def _credentials(self, server: str) -> directory.Credentials:
        control = self._network.control
        # Of a user's bot, only the class is named. The rest is a path on this machine.
        bot = "" if control == HUMAN else plain(Path(control.rpartition(":")[2]).name, MAX_NAME)
        secret = player_files.secret_for(server)
        return directory.Credentials(PROTOCOL_VERSION, secret, self._network.shown_name(), bot)

    def _ask(self, server: str, inquiry: directory.Inquiry, expected: type[_T]) -> _T:
        request = encode(inquiry)
        if len(request) > directory.REQUEST_BYTES:
            limit = directory.REQUEST_BYTES >> 10
            raise InputError(f"that map is too large for a server, whose limit is {limit} KiB")
        with dial(f"{server}/", self._credentials(server)) as socket:
            socket.send(request)
            body = socket.recv(_REPLY_SECONDS, decode=False)
        try:
            response = parse(body, directory.Response)
        except ProtocolError as error:
            raise FoglineError(f"the server {error}") from error
        if isinstance(response, directory.Denied):
            raise (InputError if response.is_bad_request else FoglineError)(plain(response.reason))
        if not isinstance(response, expected):
            raise FoglineError("the server answered another question")
        return response


def _later(work: Callable[[], _T]) -> Future[_T]:
    """An executor's thread would keep the program from ending while a server is silent."""
    future: Future[_T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
