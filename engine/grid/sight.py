"""Line of sight over ridges and walls.

A line runs between the centres of two tiles, one height step above each. It is cut by a wall
or by ground that rises above it. Where it passes exactly between two tiles, both must be in
the way. So if one tile sees another, the other sees it.
"""

from functools import cache, lru_cache
from typing import TypeAlias

from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.position import Pos

EYE_HEIGHT = 1

Gate: TypeAlias = tuple[tuple[int, int], ...]
"""One tile on a line, or the two whose corners it grazes."""


class Sightlines:
    """`heights` and `walls` are layers of the grid."""

    def __init__(self, grid: Grid, heights: bytes, walls: bytes) -> None:
        self._grid = grid
        self._heights = heights
        self._walls = walls
        # Views are worked out as units come near, and dropped once long unused.
        self.within = lru_cache(maxsize=1024)(self._within)

    def is_clear(self, origin: Pos, target: Pos) -> bool:
        dx, dy = (target >> 8) - (origin >> 8), (target & 0xFF) - (origin & 0xFF)
        heights, walls, stride = self._heights, self._walls, self._grid.stride
        start = self._grid.index(origin)
        eye, rise = heights[start] + EYE_HEIGHT, heights[start + dx * stride + dy] - heights[start]
        length = dx * dx + dy * dy
        for gate in _gates(dx, dy):
            for x, y in gate:
                tile = start + x * stride + y
                if not walls[tile] and (heights[tile] - eye) * length <= rise * (x * dx + y * dy):
                    break
            else:
                return False
        return True

    def _within(self, origin: Pos, radius: int) -> Bits:
        """The tiles in sight of `origin` and at most `radius` steps from it."""
        grid = self._grid
        first = max((origin >> 8) - radius, 0) << 8
        nearby = grid.around(origin, diamond(0, radius))
        seen = grid.bits(pos - first for pos in nearby if self.is_clear(origin, pos))
        return seen << grid.index(first)


@cache
def _gates(dx: int, dy: int) -> tuple[Gate, ...]:
    """What lies between the origin and an offset."""
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    gates: list[Gate] = []
    x = y = 0
    while (x, y) != (dx, dy):
        # Which edge of this tile does the line reach first?
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if lead == 0:
            gates.append(((x + step_x, y), (x, y + step_y)))
        x += step_x if lead <= 0 else 0
        y += step_y if lead >= 0 else 0
        gates.append(((x, y),))
    return tuple(gates[:-1])
