"""What one team has found out: whom it sees, and what it knows of mines."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from engine.grid.bitboard import Bits
from engine.grid.plane import Plane
from engine.grid.position import Pos
from engine.rules.model.unit import Side, Unit, UnitId

MINE, SWEPT, FLAGGED = 1, 2, 4
MARK_BITS = 3

NEUTRAL = -1
"""Stands for a team as the owner of a minefield's mines."""


class Marker(Struct, frozen=True, array_like=True, gc=False):
    """An enemy as it was last seen."""

    unit: Unit
    round: int


class Sight(Struct, frozen=True, array_like=True, gc=False):
    visible: Annotated[Bits, Meta(ge=0)]
    seen: frozenset[UnitId]
    """The enemies in sight."""
    markers: Mapping[UnitId, Marker]


class Chart(Struct, frozen=True, array_like=True, gc=False):
    """`marks` says what each tile is; the mappings add what three bits cannot hold."""

    marks: Plane
    numbers: Mapping[Pos, int]
    """Mine counts as last read. A swept tile that is not here read zero."""
    mines: Mapping[Pos, int]
    """The team that laid each known mine."""
    flags: Mapping[Pos, Side]
    craters: tuple[Pos, ...]
    """Where a minefield is known to have lost a mine."""

    def is_swept(self, pos: Pos) -> bool:
        return self.marks.has(pos, SWEPT)

    def number(self, pos: Pos) -> int | None:
        """The hostile mines around a tile as last read, or None if it never was."""
        number = self.numbers.get(pos)
        return 0 if number is None and self.marks.has(pos, SWEPT) else number
