"""What each step on a map costs one kind of walker."""

from functools import lru_cache
from typing import NamedTuple

from engine.grid.bitboard import Bits, Grid
from engine.grid.position import FACINGS, Pos

MAX_HEIGHT = 7


class Lane(NamedTuple):
    """The tiles that one kind of step can enter, by the direction of travel."""

    surcharge: int
    north: Bits
    east: Bits
    south: Bits
    west: Bits


class Band(NamedTuple):
    """A run of columns as masks, shifted down by `offset` so that the ints stay short."""

    offset: int
    inside: Bits
    lanes: tuple[Lane, ...]
    prices: tuple[tuple[int, Bits], ...]


class Footing:
    """A step costs what the tile entered costs, plus `uphill` if it rises.

    `costs` and `heights` are layers of the grid, and a cost of zero cannot be entered. No step
    rises or drops by more than `climb`.
    """

    def __init__(
        self, grid: Grid, costs: bytes, heights: bytes, climb: int, uphill: int = 0
    ) -> None:
        self.grid = grid
        self.costs = costs
        self.heights = heights
        self.climb = climb
        self.uphill = uphill
        prices = tuple((cost, grid.where(costs, {cost})) for cost in sorted(set(costs) - {0}))
        self.passable: Bits = sum(tiles for _, tiles in prices)
        self.whole = Band(0, grid.everywhere, self._lanes(), prices)
        self.band = lru_cache(maxsize=64)(self._band)

    def step_cost(self, here: Pos, there: Pos) -> int | None:
        """The cost of a step between neighbours, or None if it cannot be made."""
        origin, target = self.grid.index(here), self.grid.index(there)
        rise = self.heights[target] - self.heights[origin]
        if not self.costs[target] or abs(rise) > self.climb:
            return None
        return self.costs[target] + (self.uphill if rise > 0 else 0)

    def _lanes(self) -> tuple[Lane, ...]:
        if not self.uphill:
            return (self._lane(0, range(-self.climb, self.climb + 1)),)
        return (
            self._lane(0, range(-self.climb, 1)),
            self._lane(self.uphill, range(1, self.climb + 1)),
        )

    def _lane(self, surcharge: int, rises: range) -> Lane:
        grid = self.grid
        entries = [0, 0, 0, 0]
        for height in sorted(set(self.heights)):
            level = grid.where(self.heights, {height})
            within = grid.where(self.heights, {height + rise for rise in rises})
            for facing in FACINGS:
                entries[facing] |= grid.shift(level, facing) & within & self.passable
        return Lane(surcharge, *entries)

    def _band(self, first: int, last: int) -> Band:
        offset = first * self.grid.stride
        keep = (1 << (last - first + 1) * self.grid.stride) - 1
        lanes = tuple(
            Lane(lane.surcharge, *(tiles >> offset & keep for tiles in lane[1:]))
            for lane in self.whole.lanes
        )
        prices = ((cost, tiles >> offset & keep) for cost, tiles in self.whole.prices)
        return Band(offset, keep, lanes, tuple((cost, tiles) for cost, tiles in prices if tiles))
