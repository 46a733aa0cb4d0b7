"""Movement range, as a wavefront of shifted bitboards."""

from bisect import bisect_left

from engine.grid.bitboard import Bits
from engine.grid.footing import Band, Footing
from engine.grid.position import Pos


class Reach:
    """The tiles within a budget of some origins, and the cheapest way to each."""

    __slots__ = ("_footing", "_offset", "_within", "tiles")

    def __init__(
        self, footing: Footing, band: Band, tiles: Bits, budget: int, blocked: Bits
    ) -> None:
        """A tile of price p costs at most n if it is a step from one that costs at most n - p."""
        offset, lane, rising, prices = band.offset, band.plain, band.rising, band.prices
        stride, dearest = footing.grid.stride, footing.dearest
        if closed := blocked and blocked >> offset & band.inside:
            prices = [(ago, priced & ~closed) for ago, priced in prices]
        # By cost: the tiles that cost no more, and (after some padding) those a step from them.
        within, fronts = [tiles], [0] * dearest
        for spent in range(budget):
            if lane is None:
                front = tiles >> 1 | tiles << 1 | tiles << stride | tiles >> stride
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
        self._footing = footing
        self._offset = offset
        self._within = within
        self.tiles: Bits = tiles << offset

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
    band = footing.band(origin >> 8, budget)
    start = 1 << (origin >> 8) * footing.grid.stride + (origin & 0xFF) - band.offset
    return Reach(footing, band, start, budget, blocked)


def flood(footing: Footing, origins: Bits, budget: int = 1 << 30, blocked: Bits = 0) -> Reach:
    """Where walkers can get to from any of several tiles, over the whole map."""
    return Reach(footing, footing.whole, origins, budget, blocked)
