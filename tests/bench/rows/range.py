"""Movement range, six points over mixed costs, beside tcod's Dijkstra on a window round the unit.

Each side's answer is left in its own form: a bitboard for each cost, or an array of costs.
"""

from collections.abc import Iterator

import numpy as np
import tcod.path

from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.grid.footing import Footing
from engine.grid.position import Pos, pack, unpack
from engine.grid.reach import reach
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.land import land_of
from engine.rules.rng import Rng
from tests.bench.harness import Figure, Options, agree, duration, race

BUDGET = 6
KIND = "guard"
_FAR = np.iinfo(np.int32).max


def measure(options: Options) -> Iterator[Figure]:
    yield _figure(16, 5, options)
    yield _figure(options.amount(256, 20), 2, options)


def _figure(size: int, target: float, options: Options) -> Figure:
    catalog = built_in_catalog(CLASSIC)
    land = land_of(generate(size, size, 1, 2, catalog), catalog)
    real = land.footing(land.classes[KIND])
    grid, costs = land.grid, real.costs
    # tcod prices the tile entered and knows no cliffs, so both sides get the map levelled.
    footing = Footing(grid, costs, bytes(len(costs)), climb=0)
    prices = np.frombuffer(costs, np.uint8, size * grid.stride).reshape(size, -1)[:, :size].copy()
    rng, ground = Rng(1), grid.positions(footing.passable)
    origins = [rng.choice(ground) for _ in range(options.amount(1000, 5))]
    ours, theirs, hilly = race(
        lambda: [reach(footing, origin, BUDGET) for origin in origins],
        lambda: [_dijkstra(prices, origin) for origin in origins],
        lambda: [reach(real, origin, BUDGET) for origin in origins],
        rounds=options.amount(25, 1),
    )
    agree(
        "the cost of each tile in range",
        ({pos: found.cost(pos) for pos in grid.positions(found.tiles)} for found in ours.answer),
        (_in_range(*window) for window in theirs.answer),
    )
    laps = {"ours": ours, "tcod": theirs, "ours with the cliffs left in": hilly}
    readings = {name: duration(lap.seconds / len(origins)) for name, lap in laps.items()}
    ratio = theirs.seconds / ours.seconds
    return Figure(f"range on {size}x{size}", ratio, "x as fast", readings, at_least=target)


def _dijkstra(prices: np.ndarray, origin: Pos) -> tuple[int, int, np.ndarray]:
    x, y = unpack(origin)
    left, top = max(x - BUDGET, 0), max(y - BUDGET, 0)
    window = prices[left : x + BUDGET + 1, top : y + BUDGET + 1]
    spent = np.full(window.shape, _FAR, np.int32)
    spent[x - left, y - top] = 0
    tcod.path.dijkstra2d(spent, window, 1, None, out=spent)
    return left, top, spent


def _in_range(left: int, top: int, spent: np.ndarray) -> dict[Pos, int]:
    tiles = np.argwhere(spent <= BUDGET).tolist()
    return {pack(left + x, top + y): int(spent[x, y]) for x, y in tiles}
