"""Movement range, as a wavefront of shifted bitboards."""

from engine.grid.bitboard import Bits
from engine.grid.footing import Band, Footing
from engine.grid.position import FACINGS, Pos, bearing


class Reach:
    """The tiles within a budget of some origins, and the cheapest way to each."""

    __slots__ = ("_footing", "_offset", "_rings", "tiles")

    def __init__(
        self, footing: Footing, band: Band, origins: Bits, budget: int, blocked: Bits
    ) -> None:
        stride = footing.grid.stride
        offset, inside, lanes, prices = band
        closed = blocked >> offset & inside
        reached = 0
        rings: dict[int, Bits] = {}
        arrivals = {0: origins >> offset}
        while arrivals and (spent := min(arrivals)) <= budget:
            ring = arrivals.pop(spent) & ~reached
            if not ring:
                continue
            rings[spent] = ring
            reached |= ring
            if spent == budget:
                break
            for surcharge, north, east, south, west in lanes:
                front = (
                    ring >> 1 & north | ring << stride & east | ring << 1 & south
                ) | ring >> stride & west
                front &= ~(reached | closed)
                for cost, tiles in prices:
                    if entered := front & tiles:
                        total = spent + cost + surcharge
                        arrivals[total] = arrivals.get(total, 0) | entered
        self._footing = footing
        self._offset = offset
        self._rings = rings
        self.tiles: Bits = reached << offset

    def cost(self, pos: Pos) -> int | None:
        """The least cost of getting to a tile, or None if it is out of reach."""
        bit = self._bit(pos)
        return next((spent for spent, ring in self._rings.items() if ring & bit), None)

    def path(self, goal: Pos) -> tuple[Pos, ...] | None:
        """A cheapest path with both its ends, with few turns."""
        spent = self.cost(goal)
        if spent is None:
            return None
        path = [goal]
        while spent:
            previous, spent = self._step_back(path, spent)
            path.append(previous)
        return tuple(reversed(path))

    def _step_back(self, path: list[Pos], spent: int) -> tuple[Pos, int]:
        here = path[-1]
        options = []
        for facing in FACINGS:
            previous = self._footing.grid.step(here, facing)
            cost = None if previous is None else self._footing.step_cost(previous, here)
            if previous is None or cost is None:
                continue
            if self._rings.get(spent - cost, 0) & self._bit(previous):
                if len(path) > 1 and facing is bearing(path[-2], here):
                    return previous, spent - cost
                options.append((previous, spent - cost))
        return options[0]

    def _bit(self, pos: Pos) -> Bits:
        index = self._footing.grid.index(pos) - self._offset
        return 1 << index if index >= 0 else 0


def reach(footing: Footing, origin: Pos, budget: int, blocked: Bits = 0) -> Reach:
    """Where a walker can get to. Only the columns that the budget could span are searched."""
    grid, x = footing.grid, origin >> 8
    band = footing.band(max(x - budget, 0), min(x + budget, grid.width - 1))
    return Reach(footing, band, grid.bit(origin), budget, blocked)


def flood(footing: Footing, origins: Bits, budget: int = 1 << 30, blocked: Bits = 0) -> Reach:
    """Where walkers can get to from any of several tiles, over the whole map."""
    return Reach(footing, footing.whole, origins, budget, blocked)
