"""Movement range, as a wavefront of shifted bitboards."""

from bisect import bisect_left

from msgspec import Struct

from engine.grid.bitboard import Bits
from engine.grid.footing import Band, Footing
from engine.grid.position import Pos


class Reach(Struct, eq=False):
    """The tiles within a budget of some origins, and the cheapest way to each."""

    tiles: Bits
    _footing: Footing
    _offset: int
    _within: list[Bits]
    """By cost, the tiles that cost no more, shifted down by the offset."""

    def cost(self, pos: Pos) -> int | None:
        """The least cost of getting to a tile, or None if it is out of reach."""
        index = self._footing.grid.index(pos) - self._offset
        if index < 0 or not self._within[-1] & (bit := 1 << index):
            return None
        return bisect_left(self._within, bit, key=bit.__and__)

    def path(self, goal: Pos) -> tuple[Pos, ...] | None:
        """A cheapest path with both its ends. Traced backwards, it goes straight on if it can."""
        spent = self.cost(goal)
        if spent is None:
            return None
        footing, within, offset = self._footing, self._within, self._offset
        heights, climb, uphill = footing.heights, footing.climb, footing.uphill
        here, path = footing.grid.index(goal), [goal]
        steps: tuple[tuple[int, int], ...] = footing.grid.steps
        while spent:
            spent -= footing.costs[here]
            for step in steps:
                previous = here + step[0]
                rise = heights[here] - heights[previous]
                left = spent - uphill if rise > 0 else spent
                if left < 0 or previous < offset or not -climb <= rise <= climb:
                    continue
                if within[left] >> previous - offset & 1:
                    break
            here, spent, steps = previous, left, (step, *footing.grid.steps)
            path.append(path[-1] + step[1])
        return tuple(path[::-1])


def reach(footing: Footing, origin: Pos, budget: int, blocked: Bits = 0) -> Reach:
    """Where a walker can get to. Only the columns that the budget could span are searched."""
    column = origin >> 8
    band = footing.band(column, budget)
    start = 1 << column * footing.grid.stride + (origin & 0xFF) - band.offset
    return _spread(footing, band, start, budget, blocked)


def flood(footing: Footing, origins: Bits, budget: int = 1 << 30, blocked: Bits = 0) -> Reach:
    """Where walkers can get to from any of several tiles, over the whole map."""
    return _spread(footing, footing.whole, origins, budget, blocked)


def _spread(footing: Footing, band: Band, tiles: Bits, budget: int, blocked: Bits) -> Reach:
    """A tile of price p costs at most n if it is a step from one that costs at most n - p."""
    offset, lane, rising, prices = band.offset, band.plain, band.rising, band.prices
    stride, dearest = footing.grid.stride, footing.dearest
    if closed := blocked and blocked >> offset & band.inside:
        prices = [(ago, priced & ~closed) for ago, priced in prices]
    # By cost: the tiles that cost no more, and (after some padding) those a step from them.
    within, fronts = [tiles], [0] * dearest
    for spent in range(budget):
        if lane is None:
            # One diagonal shift turns the steps south and east into those west and north.
            front = tiles << 1 | tiles << stride
            front |= front >> stride + 1
        else:
            front = lane.entered_from(tiles, stride)
        if rising and spent >= footing.uphill:
            front |= rising.entered_from(within[spent - footing.uphill], stride)
        fronts.append(front)
        for ago, priced in prices:
            tiles |= fronts[ago] & priced
        if spent >= dearest and tiles == within[-dearest]:
            break
        within.append(tiles)
    return Reach(tiles << offset, footing, offset, within)
