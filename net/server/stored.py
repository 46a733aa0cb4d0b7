"""A match as the database holds it. These structs are part of its format."""

from msgspec import Struct

from engine.play.lan.chat_lines import Line
from engine.play.lan.lobby import Chair, Terms
from engine.play.online import MatchStage, Standing
from engine.play.record import REMOTE, Seat
from engine.rules.model.events import Event


class StoredSeat(Struct, frozen=True):
    chair: Chair
    claim: bytes | None = None
    owner: bytes | None = None
    control: str = REMOTE
    """What the record calls the holder of the claim."""
    bot: str = ""
    missed: int = 0
    """Turns in a row."""


class StoredStart(Struct, frozen=True):
    """With the board, the teams and the entries, it makes up the record."""

    rules: int
    commanders: tuple[str | None, ...]
    seats: tuple[Seat, ...]
    opening: tuple[Event, ...]
    salt: bytes


class StoredGame(Struct, frozen=True):
    title: str
    terms: Terms
    seed: int
    seats: tuple[StoredSeat, ...]
    may_be_rated: bool
    """It is on one of the server's own maps."""
    start: StoredStart | None = None
    deadline: float | None = None
    lines: tuple[Line, ...] = ()
    rematch: bytes | None = None


class Summary(Struct, frozen=True, array_like=True):
    """All that a list of matches needs."""

    map: str
    rules: str
    stage: MatchStage
    round: int
    clock: int
    deadline: float | None
    is_rated: bool
    players: tuple[tuple[str, bytes | None, Standing], ...]
    """The name, owner and standing of each side."""
