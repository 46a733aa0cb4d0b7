"""A guest with a real clock, disk and network: what a screen or a headless loop holds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic
from typing import Generic, TypeVar

from engine.errors import FoglineError
from engine.grid.position import Pos
from engine.play.lan.chat_lines import MAX_CHAT, Line, News
from engine.play.lan.interface import Connection, Controls, Room, RoomState
from engine.play.lan.lobby import Chair
from engine.play.match import Match
from engine.play.session.interface import Session
from engine.play.session.lockstep import LockstepSession
from engine.play.session.saving import Storage
from engine.play.session.sealed import SealedSession
from engine.play.table import Table
from engine.rules.model.unit import Side
from net.guest.client import Guest, Visitor
from net.guest.desync_report import write_report
from net.guest.reconnect import HostRoute
from net.guest.token_store import TokenStore
from net.protocol import messages as msg
from net.protocol.text import plain

_Route = TypeVar("_Route", bound=HostRoute, covariant=True)


class NetRoom(Generic[_Route]):
    """Implements `engine.play.lan.interface.Room`."""

    def __init__(
        self,
        visitor: Visitor,
        token_store: TokenStore,
        route: Callable[[Guest], _Route],
        rehost: Callable[[Match, str], Room] | None,
    ) -> None:
        self.controls: Controls | None = None
        self.addresses: Sequence[str] = ()
        self.guest = Guest(visitor, token_store.token_for)
        self.route = route(self.guest)
        self.finished: Match | None = None
        """The latest match that was seen to its end."""
        self._token_store = token_store
        self._rehost = rehost
        self._in_session: object = None
        self._is_closed = False

    @property
    def state(self) -> RoomState:
        return self.guest.state

    @property
    def table(self) -> Table | None:
        return self.guest.replica

    @property
    def has_match(self) -> bool:
        return self.guest.follower.has_match

    @property
    def may_take_over(self) -> bool:
        is_cut_off = self.state.connection is Connection.RECONNECTING
        return bool(is_cut_off and self._rehost and self.table and self.state.sides)

    @property
    def password(self) -> str:
        return self.guest.visitor.password

    def pump(self) -> bool:
        if self._is_closed:
            return False
        happened = self.route.pump(monotonic())
        self.finished = self.guest.follower.finished or self.finished
        while desyncs := self.guest.lockstep.desyncs:
            try:
                note = f"A report of the mismatch is in {write_report(desyncs.pop())}"
            except FoglineError as error:
                note = f"The mismatch could not be reported: {error}"
            self.state.hear(Line(News.NOTE, text=note))
        return happened

    def take_session(self, storage: Storage) -> Session | None:
        replica, before = self.guest.follower.replica, self._in_session
        self._in_session = replica
        if replica is None or replica is before:
            return None
        if isinstance(replica, Table):
            return LockstepSession(replica, self.state, self.pump, storage)
        return SealedSession(replica.known, self.pump, storage)

    def take_over(self) -> Room:
        assert self.table is not None
        assert self._rehost is not None
        # First, because the seat token can be held by only one room at a time.
        self.close()
        return self._rehost(self.table.match, self.password)

    def choose(self, wish: Chair) -> None:
        self.guest.send(msg.Choose(wish.team, wish.colour, wish.squad, wish.ready, wish.commander))

    def share(self, is_shared: bool) -> None:
        self.guest.send(msg.Share(is_shared))

    def say(self, text: str, to_team: bool = False) -> None:
        self.guest.send(msg.Say(plain(text, MAX_CHAT), to_team))

    def ping(self, side: Side, pos: Pos) -> None:
        if side in self.state.sides:
            self.guest.send(msg.Ping(side, pos))

    def rematch(self) -> None:
        self.guest.send(msg.Rematch())

    def call_again(self, password: str) -> None:
        self.guest.visitor = replace(self.guest.visitor, password=password)
        self.state.connection, self.state.trouble = Connection.CALLING, ""

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            if not self.guest.has_ended:
                self.guest.end("")
            self.route.close()
            self.guest.follower.close()
            self._token_store.close()
