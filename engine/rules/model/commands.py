"""Everything a side can ask for. Tags and field order are part of the file and wire formats."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.grid.position import Facing, Pos
from engine.rules.model.catalog import Action, Name
from engine.rules.model.unit import MAX_SQUAD, Side, UnitId
from engine.rules.serial.canonical import Later

MAX_SHUFFLE = (1 << 63) - 1
"""Too many to try them all against the ids that have been seen."""


class _Command(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    side: Side


class Placement(Struct, frozen=True, array_like=True):
    kind: Name
    pos: Pos


class Deploy(_Command, frozen=True, tag=0):
    """Buy a squad and place it. Sides deploy in any order, unseen."""

    placements: Annotated[tuple[Placement, ...], Meta(max_length=MAX_SQUAD)]
    shuffle: Later[Annotated[int, Meta(ge=0, le=MAX_SHUFFLE)]] = 0
    """Where there are decoys, a secret that mixes up the squad's ids, lest an id give one away."""


class Move(_Command, frozen=True, tag=1):
    unit: UnitId
    path: Annotated[tuple[Pos, ...], Meta(max_length=64)]
    """Starts at the unit's own tile."""


class Act(_Command, frozen=True, tag=2):
    unit: UnitId
    action: Action
    target: Pos


class Wait(_Command, frozen=True, tag=3):
    """Finish a unit's turn without acting, facing a chosen way."""

    unit: UnitId
    facing: Facing


class EndTurn(_Command, frozen=True, tag=4):
    pass


class Flag(_Command, frozen=True, tag=5):
    """Plant or pull a flag for the team, in anyone's turn."""

    pos: Pos
    planted: bool


class Undo(_Command, frozen=True, tag=6):
    pass


class Resign(_Command, frozen=True, tag=7):
    pass


class NameBlaze(_Command, frozen=True, tag=8):
    """Choose the beacon that blazes next."""

    beacon: Pos


class UsePower(_Command, frozen=True, tag=9):
    target: Pos | None = None


class Claim(_Command, frozen=True, tag=10):
    """End a match in which the leader can no longer be caught."""


Command: TypeAlias = (
    Deploy | Move | Act | Wait | EndTurn | Flag | Undo | Resign | NameBlaze | UsePower | Claim
)
ORDERS = (Move, Act, Wait)
"""The commands that are given to one unit."""
