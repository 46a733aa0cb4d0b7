"""Opening and joining games. This is what `main.py` hands to the screens."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from engine.content.squad import MAX_NAME, Squad
from engine.errors import InputError
from engine.play.lan.interface import Found
from engine.play.lan.lobby import Terms
from engine.play.match import Match
from engine.play.record import HUMAN, Seat
from engine.play.storage.match_files import read_save
from engine.rules.model.setup import Setup
from net.discovery.mdns import Browser
from net.guest.client import Visitor
from net.guest.player_name import remember_name
from net.guest.reconnect import HostRoute, LocalRoute, NetworkRoute, addresses_of
from net.guest.room import NetRoom
from net.guest.token_store import TokenStore
from net.host.arrivals import reopen
from net.host.hosted_game import HostedGame, Policy
from net.host.listener import Server
from net.host.seating import Seating
from net.protocol.text import plain
from net.protocol.tokens import new_game_id
from net.transport.addresses import DEFAULT_PORT, parse_address
from net.transport.tcp import PortError, listen

if TYPE_CHECKING:
    from net.online.service import OnlineService

_Route = TypeVar("_Route", bound=HostRoute)


@dataclass
class Network:
    """Implements `engine.play.lan.interface.Lan`. The fields are the command line's flags."""

    bind: str | None
    name: str
    port: int | None = None
    """None for the usual one, or any free one if that is in use."""
    seed: int | None = None
    pace: float = 0.0
    grace: float | None = None
    terms: Terms = field(default_factory=Terms)
    control: str = HUMAN
    squad: Squad | None = None
    patience: float | None = None
    """Seconds to wait for a lost host; None leaves that to the player."""
    headless: bool = False
    _rooms: list[NetRoom[HostRoute]] = field(default_factory=list, init=False)

    def last_finished(self) -> Match | None:
        """A player may go through several rooms: by a change of host, or by choice."""
        return next((room.finished for room in reversed(self._rooms) if room.finished), None)

    def has_been_in(self, found: Found) -> bool:
        return TokenStore(self.shown_name()).knows(found.game)

    def search(self) -> Browser:
        return Browser(self.bind)

    def host(self, setup: Setup, seats: Sequence[Seat], password: str = "") -> NetRoom[LocalRoute]:
        return self._own_room(self.serve(setup, seats, password), self._token_store())

    def rehost(self, match: Match, password: str = "") -> NetRoom[LocalRoute]:
        server, token_store = self.serve_again(match, password), self._token_store()
        game, claims = server.host.game.id, server.host.game.seating.claims
        # Each player's copy calls only its own seats human, which tells namesakes apart.
        seats = zip(claims, match.record.seats, strict=True)
        own = [claim for claim, seat in seats if seat.control == HUMAN]
        if not token_store.recover(game, own):
            token_store.recover(game, claims)
        return self._own_room(server, token_store)

    def host_saved(self, save: Path, password: str = "") -> NetRoom[LocalRoute]:
        return self.rehost(read_save(save), password)

    def join(
        self, where: Found | str, password: str = "", watch: bool = False
    ) -> NetRoom[NetworkRoute]:
        addresses = addresses_of(where) if isinstance(where, Found) else [parse_address(where)]
        room = NetRoom(
            self.visitor(password, watch),
            TokenStore(None) if watch else self._token_store(),
            lambda guest: NetworkRoute(guest, addresses, self.bind, self.patience),
            self.rehost,
        )
        return self.track(room)

    def online(self) -> "OnlineService":
        from net.online.service import OnlineService

        return OnlineService(self)

    def visitor(self, password: str, watch: bool) -> Visitor:
        control, in_window = None if watch else self.control, not self.headless
        return Visitor(
            self.shown_name(),
            control,
            password,
            self.squad,
            self.pace,
            outstays_host=in_window,
            in_window=in_window,
        )

    def track(self, room: NetRoom[_Route]) -> NetRoom[_Route]:
        self._rooms.append(room)
        return room

    def keep_name(self) -> None:
        if not self.headless:
            remember_name(self.shown_name())

    def serve(self, setup: Setup, seats: Sequence[Seat], password: str) -> Server:
        seating = Seating(setup, seats, self.terms)
        game = HostedGame(new_game_id(), seating, self._policy(password), monotonic())
        return Server(game, self._listen(), self.bind)

    def serve_again(self, match: Match, password: str) -> Server:
        if match.is_over:
            raise InputError("that match is over")
        game = reopen(match, self._policy(password), self.terms, monotonic())
        return Server(game, self._listen(), self.bind)

    def _own_room(self, server: Server, token_store: TokenStore) -> NetRoom[LocalRoute]:
        visitor = Visitor(self.shown_name(), is_host=True)
        room = NetRoom(visitor, token_store, lambda guest: LocalRoute(guest, server), self.rehost)
        room.controls = server.host.game
        room.addresses = [str(address) for address in server.addresses]
        return self.track(room)

    def shown_name(self) -> str:
        return plain(self.name, MAX_NAME) or "Player"

    def _token_store(self) -> TokenStore:
        self.keep_name()
        return TokenStore(self.shown_name())

    def _policy(self, password: str) -> Policy:
        title = f"{self.shown_name()}'s {'server' if self.headless else 'game'}"
        return Policy(
            title,
            password,
            self.seed,
            self.pace,
            self.grace,
            dedicated=self.headless,
            in_window=not self.headless,
        )

    def _listen(self) -> socket.socket:
        if self.port is None:
            with suppress(PortError):
                return listen(self.bind, DEFAULT_PORT)
        return listen(self.bind, self.port or 0)
