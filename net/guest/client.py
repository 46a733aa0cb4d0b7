"""A guest's side of the protocol. It has no sockets and no clock: `step` is told the time."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from engine.content.squad import Squad
from engine.grid.bitboard import Grid
from engine.play.lan.chat_lines import Line, News
from engine.play.lan.interface import Connection, RoomState
from engine.play.lan.lobby import LanMatch
from engine.play.record import HUMAN
from engine.rules import RULES_VERSION
from net.guest.lockstep import LockstepFollower
from net.guest.replica import Replica
from net.guest.sealed import SealedFollower
from net.guest.token_store import SeatToken
from net.protocol import limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError
from net.protocol.link import Link, Role
from net.protocol.messages import Message, Parting
from net.protocol.text import plain, safe_control
from net.protocol.tokens import password_key, prove
from net.protocol.validation import vet_board, vet_roster

_UNSAVED = "Your seat token could not be saved, so you cannot rejoin if this program ends."


@dataclass(frozen=True)
class Visitor:
    name: str
    control: str | None = HUMAN
    """`human` or a bot's name; None to watch."""
    password: str = ""
    squad: Squad | None = None
    pace: float = 0.0
    """Seconds that a bot waits before each command."""
    outstays_host: bool = False
    """If the host leaves in mid-match, wait for another to take over."""
    in_window: bool = False
    is_host: bool = False


class Guest:
    """Whoever owns it calls `connect` again whenever `needs_link` is true."""

    def __init__(self, visitor: Visitor, token_for: Callable[[bytes, str], SeatToken]) -> None:
        self.visitor = visitor
        self.state = RoomState()
        self.game: bytes | None = None
        seat = self.state, self.send, visitor.control or HUMAN, visitor.in_window
        self.lockstep, self.sealed = LockstepFollower(*seat), SealedFollower(*seat)
        self.follower: LockstepFollower | SealedFollower = self.lockstep
        self._token_for = token_for
        self._link: Link | None = None
        self._roster: msg.Roster | None = None
        self._told_unsaved = False
        self._now = self._last_order = 0.0

    @property
    def replica(self) -> Replica | None:
        return self.lockstep.replica

    @property
    def has_ended(self) -> bool:
        return self.state.connection in (Connection.ENDED, Connection.NEEDS_PASSWORD)

    @property
    def needs_link(self) -> bool:
        return self._link is None and not self.has_ended

    @property
    def has_finished(self) -> bool:
        return self.follower.finished is not None

    def connect(self, now: float) -> Link:
        self._link = Link(Role.HOST, now)
        self.follower.interrupt()
        return self._link

    def step(self, now: float) -> bool:
        """Deals with what the link was fed, and asks the seats. True if one had a command."""
        elapsed, self._now = now - self._now, now
        if self.state.seconds_left:
            self.state.seconds_left = max(self.state.seconds_left - elapsed, 0.0)
        if self._link:
            self._attend(self._link)
        if self.state.connection is not Connection.CONNECTED:
            return False
        if self.visitor.control != HUMAN and now - self._last_order < self.visitor.pace:
            return False
        return self.follower.consult()

    def send(self, message: Message) -> None:
        """Does nothing while there is no connection."""
        if self._link and self.state.connection is Connection.CONNECTED:
            self._link.send(message)

    def end(self, reason: str, connection: Connection = Connection.ENDED) -> None:
        if self._link:
            self._link.close(reason, Parting.LEAVING)
        self._link = None
        self.state.connection, self.state.trouble = connection, plain(reason)
        self.state.seconds_left = None

    def _attend(self, link: Link) -> None:
        try:
            while link is self._link and (message := link.receive()):
                self._handle(link, message)
        except ProtocolError as error:
            self.end(f"the host {error}")
        if link is not self._link:
            return
        is_admitted = self.state.connection is Connection.CONNECTED
        if link.is_closed:
            self._lose("the connection was cut")
        elif link.is_dead(self._now):
            self._lose(f"the host was silent for {limits.SILENCE_SECONDS} seconds")
        elif not is_admitted and self._now - link.opened > 2 * limits.HANDSHAKE_SECONDS:
            self._lose("the host did not finish the handshake")

    def _lose(self, reason: str) -> None:
        """Drops the link but, unlike `end`, leaves the guest wanting another."""
        if self._link:
            self._link.sever()
        self._link = None
        self.state.trouble, self.state.seconds_left = plain(reason), None
        if self.state.connection is Connection.CONNECTED:
            self.state.connection = Connection.RECONNECTING

    def _handle(self, link: Link, message: Message) -> None:
        match message:
            case msg.Version():
                # Release 1 refuses any number but its own, so a guest answers with the host's.
                link.send(msg.version(min(message.rules, RULES_VERSION)))
                if mismatch := message.mismatch():
                    self.end(f"the host has {mismatch}")
            case msg.Challenge():
                self._answer(link, message)
            case msg.Bye():
                self._take_bye(message)
            case msg.Roster():
                self._take_roster(message)
            case _ if self._roster and self.state.connection is Connection.CONNECTED:
                self._take(message, self._roster)
            case _:
                raise ProtocolError(f"sent {type(message).__name__} out of place")

    def _take(self, message: Message, roster: msg.Roster) -> None:
        state = self.state
        match message:
            case msg.BoardPreview():
                vet_board(message.board)
                state.board = message.board
            case msg.Beat():
                state.latencies = message.latencies
                state.seconds_left = None if message.clock is None else message.clock / 1000
                self.send(msg.Echo(message.stamp))
            case msg.Tell(line=line):
                state.hear(_plain_line(line))
            case msg.Welcome():
                state.invite = plain(message.invite)
                lines = map(_plain_line, message.lines)
                for line in [one for one in lines if one not in state.lines]:
                    state.hear(line)
            case msg.Moved():
                self.end("", Connection.CALLING)
                self.follower.forget()
                self.game = message.game
            case msg.Ping(side=side, pos=pos):
                if state.board and self.follower.has_match and side < len(roster.hosting.claims):
                    grid = Grid(state.board.map.width, state.board.map.height)
                    state.pings += [(side, pos)] if pos in grid else []
            case _:
                self._last_order = self._now
                self.follower.take(message, roster)

    def _answer(self, link: Link, challenge: msg.Challenge) -> None:
        if self.follower.has_match and challenge.game != self.game:
            self._lose("another game is now at the host's address")
            return
        self.game, visitor = challenge.game, self.visitor
        proof = None
        if visitor.password:
            proof = prove(password_key(visitor.password, challenge.salt), challenge.nonce)
        control = visitor.control and safe_control(visitor.control)
        progress = self.replica.progress() if self.replica else None
        token, trouble = self._token_for(challenge.game, visitor.control or "")
        if trouble and not self._told_unsaved:
            self._told_unsaved = True
            self.state.hear(Line(News.NOTE, text=f"{_UNSAVED} {trouble}"))
        link.send(msg.Hello(visitor.name, control, token, proof, visitor.squad, progress))

    def _take_bye(self, bye: msg.Bye) -> None:
        is_unfinished = self.follower.has_match and not self.has_finished
        may_be_rehosted = bye.parting is Parting.LEAVING and is_unfinished
        if bye.parting is Parting.BUSY or (may_be_rehosted and self.visitor.outstays_host):
            self._lose(bye.reason)
        elif bye.parting is Parting.PASSWORD:
            self.end(bye.reason, Connection.NEEDS_PASSWORD)
        else:
            self.end(bye.reason)

    def _take_roster(self, roster: msg.Roster) -> None:
        vet_roster(roster)
        state, is_admission = self.state, self.state.connection is not Connection.CONNECTED
        if not roster.lobby.playing:
            self.follower.forget()
        if self.follower.has_match and self._roster:
            if _fixed_in_match(roster) != _fixed_in_match(self._roster):
                raise ProtocolError("changed the seats in mid-match")
        else:
            # The host's own player holds the truth anyway, and so keeps the referee's save.
            is_sealed = roster.lobby.terms.sealed and not self.visitor.is_host
            self.follower = self.sealed if is_sealed else self.lockstep
        if self.replica and isinstance(self.replica.match, LanMatch):
            self.replica.match.hosting = roster.hosting
        self._roster, state.lobby, state.sides = roster, roster.lobby, roster.sides
        state.connection, state.trouble = Connection.CONNECTED, ""
        if is_admission and roster.lobby.newest_rules > 1:
            self.send(msg.version())
        if is_admission and self.replica and self.replica.proposal:
            self.send(self.replica.proposal)


def _plain_line(line: Line) -> Line:
    return replace(line, name=plain(line.name), text=plain(line.text))


def _fixed_in_match(roster: msg.Roster) -> tuple[object, ...]:
    lobby = roster.lobby
    return roster.sides, len(lobby.chairs), len(roster.hosting.claims), lobby.terms.sealed
