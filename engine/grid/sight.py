"""Line of sight over ridges and walls.

A line runs between the centres of two tiles, one height step above each. It is cut by a wall
or by ground that rises above it. Where it passes exactly between two tiles, both must be in
the way. So if one tile sees another, the other sees it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.position import Pos

EYE_HEIGHT = 1
_WALL_TOP = 255


class _Line(NamedTuple):
    """From the origin to one tile. Tiles are given by how far their index is from the origin's."""

    dx: int
    dy: int
    end: int
    length: int
    gates: tuple[tuple[int, int, int, int], ...]
    """Two tiles that the line passes between, or one twice, each with how far along it lies."""


class Sightlines:
    """`heights` and `walls` are layers of the grid.

    Given those of the same heights `before` some walls changed, it traces only the lines that
    cross a change.
    """

    def __init__(
        self, grid: Grid, heights: bytes, walls: bytes, before: "Sightlines | None" = None
    ) -> None:
        self._grid = grid
        self._heights = heights
        tall = int.from_bytes(walls.replace(b"\1", bytes([_WALL_TOP])))
        self._tops = (int.from_bytes(heights) | tall).to_bytes(len(heights))
        self._walls = grid.where(walls, {1})
        self._before = before
        changes = grid.positions(self._walls ^ before._walls) if before else []
        self._changes = [grid.index(pos) for pos in changes]
        # Views are worked out as units come near, and dropped once long unused.
        self._nearby = lru_cache(maxsize=8192)(self._look)

    def within(self, origin: Pos, radius: int) -> Bits:
        """The tiles in sight of `origin` and at most `radius` steps from it."""
        seen, offset = self._nearby(origin, radius)
        return seen << offset

    def _look(self, origin: Pos, radius: int) -> tuple[Bits, int]:
        """The tiles shifted down, so that they take little room, and by how much."""
        grid, heights, tops = self._grid, self._heights, self._tops
        x, y, start = origin >> 8, origin & 0xFF, grid.index(origin)
        offset, level = max(x - radius, 0) * grid.stride, heights[start]
        eye, seen, lines = level + EYE_HEIGHT, 0, _lines(radius, grid.stride)
        if self._before:
            seen, crossing = self._before._nearby(origin, radius)[0], _crossing(radius, grid.stride)
            lines = tuple(line for tile in self._changes for line in crossing.get(tile - start, ()))
        for dx, dy, end, length, gates in lines:
            if not (0 <= x + dx < grid.width and 0 <= y + dy < grid.height):
                continue
            rise = heights[start + end] - level
            for tile, along, other, other_along in gates:
                cut = (tops[start + tile] - eye) * length > rise * along
                if cut and (tops[start + other] - eye) * length > rise * other_along:
                    seen &= ~(1 << start + end - offset)
                    break
            else:
                seen |= 1 << start + end - offset
        return seen, offset


@lru_cache(maxsize=64)
def _lines(radius: int, stride: int) -> tuple[_Line, ...]:
    def line(dx: int, dy: int) -> _Line:
        gates = tuple(
            (ax * stride + ay, ax * dx + ay * dy, bx * stride + by, bx * dx + by * dy)
            for ax, ay, bx, by in _gates(dx, dy)
        )
        return _Line(dx, dy, dx * stride + dy, dx * dx + dy * dy, gates)

    return tuple(line(dx, dy) for dx, dy in diamond(0, radius))


@lru_cache(maxsize=64)
def _crossing(radius: int, stride: int) -> dict[int, list[_Line]]:
    """The lines that each tile could cut."""
    found: dict[int, list[_Line]] = {}
    for line in _lines(radius, stride):
        for tile in {tile for gate in line.gates for tile in gate[::2]}:
            found.setdefault(tile, []).append(line)
    return found


def _gates(dx: int, dy: int) -> Iterator[tuple[int, int, int, int]]:
    """What lies between the origin and an offset."""
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    x = y = 0
    while (x, y) != (dx, dy):
        if x or y:
            yield x, y, x, y
        # Which edge of this tile does the line reach first?
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if lead == 0:
            yield x + step_x, y, x, y + step_y
        x += step_x if lead <= 0 else 0
        y += step_y if lead >= 0 else 0
