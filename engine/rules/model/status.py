"""The part of a match that every side knows."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from engine.rules.model.unit import Side


class Phase(IntEnum):
    DEPLOY = 0
    BATTLE = 1
    OVER = 2


class Ending(StrEnum):
    ROUT = "rout"
    RESIGN = "resign"
    SCORE = "score"
    STRENGTH = "strength"
    """Level on points, so surviving hit points decided."""
    DRAW = "draw"
    TIME = "time"
    """A mission ran out of rounds."""
    SURVIVE = "survive"
    REACH = "reach"
    ESCORT = "escort"
    HOLD = "hold"
    LEADER = "leader"


class Outcome(Struct, frozen=True, array_like=True):
    winners: tuple[Side, ...]
    reason: Ending


class Status(Struct, frozen=True, array_like=True):
    phase: Phase
    round: int
    side: Side
    """Whose turn it is, once the battle has begun."""
    fielded: tuple[int, ...]
    """How many units each side deployed; zero until it has."""
    playing: tuple[bool, ...]
    scores: tuple[int, ...]
    holders: tuple[Side | None, ...]
    """By beacon."""
    progress: tuple[int, ...]
    """Rounds achieved, by objective."""
    outcome: Outcome | None = None
    fired: tuple[int, ...] = ()
    """The numbers of a mission's triggers, in the order in which they went off."""

    def awaited(self) -> list[Side]:
        """The sides that the match is waiting for."""
        if self.phase is Phase.DEPLOY:
            return [s for s, size in enumerate(self.fielded) if not size and self.playing[s]]
        return [self.side] if self.phase is Phase.BATTLE else []
