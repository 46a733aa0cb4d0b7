"""What each step on a map costs one kind of walker."""

from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from engine.grid.bitboard import Bits, Grid
from engine.grid.position import FACINGS, MAX_SIZE, Pos

MAX_HEIGHT = 7


class Lane(Struct, frozen=True):
    """The tiles that one kind of step can enter, by the direction of travel."""

    north: Bits
    east: Bits
    south: Bits
    west: Bits

    def entered_from(self, tiles: Bits, stride: int) -> Bits:
        along = tiles >> 1 & self.north | tiles << 1 & self.south
        return along | tiles << stride & self.east | tiles >> stride & self.west


class Band(Struct, frozen=True):
    """A run of columns as masks, shifted down by `offset` so that the ints stay short."""

    offset: int
    inside: Bits
    plain: Lane | None
    """None where heights make no difference to any step, as on most ground."""
    rising: Lane | None
    """The steps that cost `uphill` more, if any do."""
    prices: list[tuple[int, Bits]]
    """The tiles of each cost. The cost is negated, to index a list from its end."""


class Footing:
    """A step costs what the tile entered costs, plus `uphill` if it rises.

    `costs` and `heights` are layers of the grid, and a cost of zero cannot be entered. No step
    rises or drops by more than `climb`, and none may cost more than 255.
    """

    def __init__(
        self, grid: Grid, costs: bytes, heights: bytes, climb: int, uphill: int = 0
    ) -> None:
        self.grid = grid
        self.costs = costs
        self.heights = heights
        self.climb = climb
        self.uphill = uphill
        prices = [(-cost, grid.where(costs, {cost})) for cost in sorted(set(costs) - {0})]
        self.passable: Bits = sum(tiles for _, tiles in prices)
        self.dearest = max(costs) + uphill
        """No step costs more."""
        plain = self._lane(range(-climb, 1 if uphill else climb + 1))
        rising = self._lane(range(1, climb + 1)) if uphill else None
        self._uneven: Bits = 0
        for facing, entered in zip(FACINGS, astuple(plain), strict=True):
            self._uneven |= grid.shift(grid.everywhere, facing) & self.passable & ~entered
        self.whole = Band(0, grid.everywhere, plain if self._uneven else None, rising, prices)
        self.band = lru_cache(maxsize=MAX_SIZE)(self._band)

    def step_cost(self, here: Pos, there: Pos) -> int | None:
        """The cost of a step between neighbours, or None if it cannot be made."""
        origin, target = self.grid.index(here), self.grid.index(there)
        rise = self.heights[target] - self.heights[origin]
        if not self.costs[target] or abs(rise) > self.climb:
            return None
        return self.costs[target] + (self.uphill if rise > 0 else 0)

    @cached_property
    def exits(self) -> tuple[bytes, ...]:
        """By facing, a layer of the `step_cost` from each tile, with zero for None."""
        return tuple(self._exits(step) for step, _ in self.grid.steps)

    def _exits(self, step: int) -> bytes:
        # A layer read as one int is worked on all at once, as no tile's sum carries into the next.
        size, levels = len(self.costs), range(MAX_HEIGHT + 1)
        costs, ahead = (layer[step:] + layer[:step] for layer in (self.costs, self.heights))
        slopes = (int.from_bytes(self.heights) * len(levels) + int.from_bytes(ahead)).to_bytes(size)
        rises = [there - here for here in levels for there in levels]

        def looked_up(layer: bytes, table: list[int]) -> int:
            return int.from_bytes(layer.translate(bytes(table).ljust(256, b"\0")))

        total = int.from_bytes(costs) + looked_up(slopes, [self.uphill * (r > 0) for r in rises])
        gentle = looked_up(slopes, [0xFF * (abs(rise) <= self.climb) for rise in rises])
        return (total & gentle & looked_up(costs, [0] + [0xFF] * 255)).to_bytes(size)

    def _lane(self, rises: range) -> Lane:
        grid = self.grid
        entries = [0, 0, 0, 0]
        for height in sorted(set(self.heights)):
            level = grid.where(self.heights, {height})
            within = grid.where(self.heights, {height + rise for rise in rises})
            for facing in FACINGS:
                entries[facing] |= grid.shift(level, facing) & within & self.passable
        return Lane(*entries)

    def _band(self, column: int, steps: int) -> Band:
        """The columns within so many steps of one."""
        first, last = max(column - steps, 0), min(column + steps, self.grid.width - 1)
        offset = first * self.grid.stride
        inside = (1 << (last - first + 1) * self.grid.stride) - 1

        def cut(lane: Lane | None) -> Lane | None:
            if lane is None or not self._uneven >> offset & inside:
                return None
            return Lane(*(tiles >> offset & inside for tiles in astuple(lane)))

        whole = self.whole
        prices = [(ago, part) for ago, tiles in whole.prices if (part := tiles >> offset & inside)]
        return Band(offset, inside, cut(whole.plain), cut(whole.rising), prices)
