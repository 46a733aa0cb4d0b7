"""How far every tile is from a goal, for one class of unit."""

from array import array
from functools import lru_cache
from threading import Lock

from engine.grid.bitboard import Bits, Grid
from engine.grid.footing import Footing
from engine.grid.position import Pos
from engine.grid.reach import flood
from engine.rules.model.catalog import UnitClass
from engine.rules.model.land import Land

NO_WAY = 1 << 20


class Distances:
    """A search outwards from the goals, carried only as far as the tiles asked about.

    A minefield costs a little extra, so that a way round of much the same length is preferred.
    """

    def __init__(self, footing: Footing, minefields: Bits, goals: tuple[Pos, ...]) -> None:
        self._footing = footing
        self._stride = footing.grid.stride
        self._mined = _indexes(footing.grid, minefields)
        self._costs = array("i", [NO_WAY]) * len(self._footing.costs)
        self._waves = {0: [i for i in map(footing.grid.index, goals) if self._footing.costs[i]]}
        # Games share their searches, and a cluster's worker may play several in threads.
        self._searching = Lock()

    def cost(self, pos: Pos) -> int:
        """The movement it takes to get from a tile to the nearest goal, or NO_WAY."""
        index = (pos >> 8) * self._stride + (pos & 0xFF)
        if self._costs[index] == NO_WAY:
            with self._searching:
                while self._costs[index] == NO_WAY and self._waves:
                    self._spread()
        return self._costs[index]

    def _spread(self) -> None:
        footing, found, waves, stride = self._footing, self._costs, self._waves, self._stride
        prices, heights, climb = footing.costs, footing.heights, footing.climb
        spent = min(waves)
        for here in waves.pop(spent):
            if found[here] != NO_WAY:
                continue
            found[here] = spent
            total = spent + prices[here] + (here in self._mined)
            for previous in (here - 1, here + 1, here - stride, here + stride):
                if prices[previous] and found[previous] == NO_WAY:
                    rise = heights[here] - heights[previous]
                    if -climb <= rise <= climb:
                        waves.setdefault(total + footing.uphill * (rise > 0), []).append(previous)


def distances_to(land: Land, stats: UnitClass, goals: tuple[Pos, ...]) -> Distances:
    return _distances(land.footing(stats), 0 if stats.flies else land.minefields, goals)


def region(land: Land, stats: UnitClass, pos: Pos) -> Bits:
    """Every tile that a unit could ever walk to."""
    footing = land.footing(stats)
    found = _regions(footing)
    for tiles in found:
        if land.grid.has(tiles, pos):
            return tiles
    tiles = flood(footing, land.grid.bit(pos)).tiles
    found.append(tiles)
    return tiles


_distances = lru_cache(maxsize=128)(Distances)


@lru_cache(maxsize=32)
def _regions(footing: Footing) -> list[Bits]:
    return []


@lru_cache(maxsize=4)
def _indexes(grid: Grid, tiles: Bits) -> frozenset[int]:
    return frozenset(map(grid.index, grid.positions(tiles)))
