"""The part of a match that every side knows."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from engine.grid.position import Pos
from engine.rules.model.unit import Side
from engine.rules.serial.canonical import Later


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
    BLAZE = "blaze"
    """A team at the target scored the blaze."""


class Outcome(Struct, frozen=True, array_like=True):
    winners: tuple[Side, ...]
    reason: Ending


class EffectKind(IntEnum):
    FIRE = 0
    SMOKE = 1
    FLARE = 2


class TileEffect(Struct, frozen=True, array_like=True):
    kind: EffectKind
    side: Side
    tiles: tuple[Pos, ...]
    round: int
    """In which it began."""
    turns: int
    """Of its side: how many it lasts or, for a fire, how many more times it spreads."""


class Status(Struct, frozen=True, array_like=True, cache_hash=True):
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
    blaze: Later[Pos | None] = None
    next_blaze: Later[Pos | None] = None
    blaze_namer: Later[Side | None] = None
    """The side that is to name the next blaze in this round."""
    patches: Later[tuple[tuple[Pos, str], ...]] = ()
    """The tiles whose terrain is no longer the map's, in ascending order."""
    effects: Later[tuple[TileEffect, ...]] = ()
    powers: Later[tuple[Side, ...]] = ()
    """The sides that have used their power since their turn last began."""

    def awaited(self) -> list[Side]:
        """The sides that the match is waiting for."""
        if self.phase is Phase.DEPLOY:
            return [s for s, size in enumerate(self.fielded) if not size and self.playing[s]]
        return [self.side] if self.phase is Phase.BATTLE else []
