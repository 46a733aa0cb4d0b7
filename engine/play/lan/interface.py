"""LAN play as the screens see it. `net` implements this, and `main.py` hands it in."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from engine.content.squad import Squad
from engine.grid.position import Pos
from engine.play.lan.chat_lines import Line
from engine.play.lan.lobby import Board, Chair, Lobby, Terms
from engine.play.record import Seat
from engine.play.session.interface import Session
from engine.play.session.saving import Storage
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Team

if TYPE_CHECKING:
    from engine.play.online import Online


class Connection(Enum):
    CALLING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    NEEDS_PASSWORD = auto()
    ENDED = auto()


@dataclass
class RoomState:
    """All that one peer knows of a game, besides the match itself."""

    connection: Connection = Connection.CALLING
    trouble: str = ""
    """Why there is no connection."""
    invite: str = ""
    """Only for a match on a server."""
    lobby: Lobby | None = None
    board: Board | None = None
    sides: tuple[Side, ...] = ()
    """Those played at this machine; none for a spectator."""
    latencies: tuple[int | None, ...] = ()
    """Milliseconds to the host and back, by side."""
    seconds_left: float | None = None
    """On the turn clock, if it is running."""
    lines: deque[Line] = field(default_factory=lambda: deque(maxlen=200))
    lines_heard: int = 0
    """Counts every line, including those that `lines` has let go."""
    pings: deque[tuple[Side, Pos]] = field(default_factory=lambda: deque(maxlen=16))
    """For the screen to take."""

    @property
    def is_shut_out(self) -> bool:
        """The host was never reached, or would not admit this peer."""
        return self.connection is Connection.ENDED and self.lobby is None and bool(self.trouble)

    def hear(self, line: Line) -> None:
        self.lines.append(line)
        self.lines_heard += 1

    def lines_after(self, count: int) -> list[Line]:
        fresh = self.lines_heard - count
        return list(self.lines)[-fresh:] if fresh else []


class Controls(Protocol):
    """What only the host may do."""

    def set_board(self, board: Board) -> None: ...

    def set_terms(self, terms: Terms) -> None: ...

    def set_control(self, side: Side, control: str) -> None:
        """Whoever had joined in that chair is sent away."""

    def arrange(
        self, side: Side, team: Team, colour: int, squad: Squad | None, commander: str
    ) -> None: ...

    def kick(self, name: str) -> None: ...

    def start(self) -> None:
        """Does nothing while the lobby has an obstacle."""

    def hand_to_bot(self, side: Side) -> None:
        """Does nothing unless the seat is abandoned."""


class Room(Protocol):
    """A place in one game, hosted here or elsewhere. Nothing in it blocks."""

    @property
    def state(self) -> RoomState: ...

    @property
    def has_match(self) -> bool:
        """From the start of a match until the lobby opens again."""

    @property
    def may_take_over(self) -> bool:
        """The host is lost, and the match could go on from what this machine holds."""

    @property
    def controls(self) -> Controls | None: ...

    @property
    def addresses(self) -> Sequence[str]:
        """What others can type to join, if the game is hosted here."""

    @property
    def password(self) -> str: ...

    def pump(self) -> bool:
        """Moves everything along. Call it every frame. False if nothing happened."""

    def take_session(self, storage: Storage) -> Session | None:
        """Once for each match that begins. Pumping the session pumps the room."""

    def take_over(self) -> "Room":
        """Closes this room, and hosts its match in another. Raises FoglineError if it cannot."""

    def choose(self, wish: Chair) -> None:
        """Asks for its team, colour, squad, commander and readiness, for this player's own seat."""

    def share(self, is_shared: bool) -> None:
        """Whether spectators of a sealed match may see this player's view."""

    def say(self, text: str, to_team: bool = False) -> None: ...

    def ping(self, side: Side, pos: Pos) -> None: ...

    def rematch(self) -> None:
        """Asks for the lobby again, once the match is over."""

    def call_again(self, password: str) -> None:
        """For a game that turned out to need one."""

    def close(self) -> None: ...


class Found(NamedTuple):
    """A game that is announced on the network."""

    name: str
    addresses: tuple[str, ...]
    """The likeliest first."""
    port: int
    game: bytes
    map: str
    free: int
    """Chairs that a newcomer could take."""
    playing: bool
    locked: bool
    mismatch: str
    """How its versions differ from ours; empty if they do not."""
    rule_set: str = CLASSIC


class Search(Protocol):
    @property
    def trouble(self) -> str:
        """Why games cannot be looked for, if they cannot."""

    def games(self) -> list[Found]: ...

    def close(self) -> None: ...


class Lan(Protocol):
    """Each method raises FoglineError for what is known at once to be wrong."""

    name: str
    """The player's. The last one played under is kept for next time."""

    def online(self) -> "Online": ...

    def search(self) -> Search: ...

    def host(self, setup: Setup, seats: Sequence[Seat], password: str = "") -> Room: ...

    def host_saved(self, save: Path, password: str = "") -> Room: ...

    def join(self, where: Found | str, password: str = "", watch: bool = False) -> Room: ...
