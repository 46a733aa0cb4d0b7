"""Play on a server, as the screens see it. The order of fields is part of the wire format."""

from concurrent.futures import Future
from enum import IntEnum
from typing import Annotated, Protocol

from msgspec import Meta, Struct

from engine.content.squad import Label
from engine.play.lan.interface import Room
from engine.play.lan.lobby import MAX_CLOCK, GameId
from engine.play.lineup import MAX_BUDGET, Length
from engine.rules.model.catalog import Blurb, Name
from engine.rules.model.gamemap import MAX_SIDES, GameMap
from engine.rules.model.unit import Team
from engine.rules.rng import MAX_SEED

Seconds = Annotated[int, Meta(ge=0, le=MAX_CLOCK)]


class MatchPlan(Struct, frozen=True, array_like=True):
    """What the maker of a match asks for."""

    map: Name | GameMap
    """One of the server's own by name, or the maker's."""
    rules: Name
    seats: Annotated[tuple[Label, ...], Meta(max_length=MAX_SIDES)]
    """Each is `remote`, or one of the server's bots."""
    teams: Annotated[tuple[Team, ...], Meta(max_length=MAX_SIDES)] | None = None
    length: Length = Length.USUAL
    budget: Annotated[int, Meta(ge=1, le=MAX_BUDGET)] | None = None
    clock: Seconds = 0
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    listed: bool = False
    """Anyone may find it among the open matches. Otherwise it takes the invitation."""


class MatchStage(IntEnum):
    OPEN = 0
    PLAYING = 1
    OVER = 2


class Standing(IntEnum):
    """Where one player stands in a match."""

    UNSEATED = 0
    WAITING = 1
    TO_MOVE = 2
    WON = 3
    LOST = 4
    DREW = 5


class ListedMatch(Struct, frozen=True, array_like=True):
    game: GameId
    invite: Blurb
    map: Name
    rules: Name
    players: Annotated[tuple[Label, ...], Meta(max_length=MAX_SIDES)]
    """By side. A free seat has no name."""
    stage: MatchStage
    standing: Standing
    round: int
    clock: Seconds
    seconds_left: Seconds | None
    is_rated: bool
    may_cancel: bool


class RatedPlayer(Struct, frozen=True, array_like=True):
    place: int
    """In the ranking: among people, or among bots."""
    name: Label
    bot: Label
    """Empty for a person."""
    rating: int
    matches: int
    wins: int
    is_yours: bool


class Listing(Struct, frozen=True, array_like=True, tag=0):
    mine: tuple[ListedMatch, ...]
    """Those that wait for the player come first, the most urgent at the top."""
    open: tuple[ListedMatch, ...]
    ratings: tuple[RatedPlayer, ...]


class Online(Protocol):
    """Nothing in it blocks. Methods and futures alike raise FoglineError."""

    name: str

    def servers(self) -> list[str]:
        """Those that the player has entered, the latest first."""

    def remember(self, server: str) -> None: ...

    def forget(self, server: str) -> None: ...

    def locate(self, text: str) -> tuple[str, bytes | None]:
        """The server in an address or an invitation, and the match if it names one."""

    def is_exposed(self, server: str) -> bool:
        """Whether it would be reached unencrypted, beyond the local network."""

    def browse(self, server: str) -> Future[Listing]: ...

    def create(self, server: str, plan: MatchPlan) -> Future[ListedMatch]: ...

    def cancel(self, server: str, game: bytes) -> Future[Listing]: ...

    def enter(self, server: str, game: bytes, watch: bool = False) -> Room: ...

    def key(self) -> str:
        """What makes this player the same one on another machine."""

    def adopt_key(self, text: str) -> None: ...
