"""A tile's position as one 16-bit int, `x << 8 | y`, and the four ways to face."""

from enum import IntEnum
from typing import TypeAlias

Pos: TypeAlias = int

MAX_SIZE = 256
"""Tiles along one edge of the largest map."""


class Facing(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def offset(self) -> tuple[int, int]:
        return _OFFSETS[self]

    @property
    def opposite(self) -> "Facing":
        return FACINGS[self ^ 2]


FACINGS = tuple(Facing)
_OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def pack(x: int, y: int) -> Pos:
    """Raises ValueError unless both coordinates fit in a byte."""
    if not (0 <= x < MAX_SIZE and 0 <= y < MAX_SIZE):
        raise ValueError(f"{x},{y} is outside the largest map, {MAX_SIZE}x{MAX_SIZE}")
    return x << 8 | y


def unpack(pos: Pos) -> tuple[int, int]:
    return pos >> 8, pos & 0xFF


def spell(pos: Pos) -> str:
    """The position as people type it."""
    return f"{pos >> 8},{pos & 0xFF}"


def distance(a: Pos, b: Pos) -> int:
    """Four-way steps between two tiles over open ground."""
    return abs((a >> 8) - (b >> 8)) + abs((a & 0xFF) - (b & 0xFF))


def bearing(origin: Pos, target: Pos) -> Facing:
    """The way to face from `origin` to look at `target`. Diagonals count as east or west."""
    dx, dy = (target >> 8) - (origin >> 8), (target & 0xFF) - (origin & 0xFF)
    north, east, south, west = FACINGS
    if abs(dx) >= abs(dy):
        return east if dx > 0 else west
    return south if dy > 0 else north


def is_behind(pos: Pos, facing: Facing, other: Pos) -> bool:
    """Whether `other` is in the quarter at the back of `pos`, diagonals excluded."""
    dx, dy = (other >> 8) - (pos >> 8), (other & 0xFF) - (pos & 0xFF)
    return abs(dx) != abs(dy) and bearing(other, pos) is facing


def off_the_map(pos: Pos, width: int, height: int) -> IndexError:
    return IndexError(f"{pos >> 8},{pos & 0xFF} is off the map, which is {width}x{height}")
