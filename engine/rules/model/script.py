"""What a mission has in store: moments to wait for, and who arrives at them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.grid.position import Pos
from engine.rules.model.gamemap import Points, Post
from engine.rules.model.unit import MAX_SQUAD, Side, UnitId

MAX_TRIGGERS = 64


class Cue(StrEnum):
    ROUND = "round"
    """The round has begun."""
    REACHED = "reached"
    """A unit of the side, or the one unit, stands on any of the tiles."""
    DOWN = "down"
    """The unit has fallen."""
    SEEN = "seen"
    """The side has the unit in sight, or with no unit, any enemy."""


class Arrival(Struct, frozen=True):
    unit: UnitId
    """Counted down from a side's last id, so that it cannot meet those of a deployed squad."""
    post: Post


class Trigger(Struct, frozen=True):
    """It fires once, after the first command that leaves its cue true."""

    cue: Cue
    side: Side = 0
    round: Points = 0
    tiles: tuple[Pos, ...] = ()
    unit: UnitId | None = None
    arrivals: Annotated[tuple[Arrival, ...], Meta(max_length=MAX_SQUAD)] = ()
