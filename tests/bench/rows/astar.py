"""A* on the Moving AI Lab's routes, four ways, beside `pathfinding`, tcod and pyastar2d.

Every side builds its grid before the clock starts, and returns the whole path.
"""

from collections.abc import Callable, Iterator, Sized
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import TypeAlias

import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid as NodeGrid
from pathfinding.finder.a_star import AStarFinder

from engine.content.importers.movingai import read_movingai
from engine.content.maps.problems import WALKER
from engine.content.unit_data import built_in_catalog
from engine.grid.astar import find_route
from engine.grid.footing import Footing
from engine.grid.position import pack
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.land import land_of
from tests.bench.harness import Figure, Options, UnavailableError, agree, duration, race

Trip: TypeAlias = tuple[int, int, int, int]
Finder: TypeAlias = Callable[[int, int, int, int], Sized]

TARGETS = {"pathfinding": 8, "tcod": None, "pyastar2d": None}


def measure(options: Options) -> Iterator[Figure]:
    scenarios = sorted(options.movingai.glob("*.scen"))
    if not scenarios:
        raise UnavailableError(
            f"there are no .scen files in {options.movingai}; give --movingai a folder of maps"
            " and scenarios from the Moving AI Lab's path-finding benchmarks"
        )
    by_map = dict(_seconds_a_route(path, options) for path in scenarios)
    for peer, target in TARGETS.items():
        ratios = {name: times[peer] / times["ours"] for name, times in by_map.items()}
        readings = {
            side: duration(geometric_mean(times[side] for times in by_map.values()))
            for side in ("ours", peer)
        }
        readings |= {name: f"{ratio:.3g}x" for name, ratio in ratios.items()}
        mean = geometric_mean(ratios.values())
        yield Figure(f"A* beside {peer}", mean, "x as fast", readings, at_least=target)


def _seconds_a_route(scenario: Path, options: Options) -> tuple[str, dict[str, float]]:
    rows = [line.split() for line in scenario.read_text(encoding="utf-8").splitlines()[1:]]
    path = scenario.with_name(rows[0][1])
    if not path.is_file():
        raise UnavailableError(f"{scenario} needs {path.name} beside it")
    spacing = max(len(rows) // options.amount(50, 2), 1)
    trips = [tuple(map(int, row[4:8])) for row in rows[::spacing]]
    land = land_of(read_movingai(path), built_in_catalog(CLASSIC))
    finders = _finders(land.footing(land.classes[WALKER]))
    runners = (partial(_lengths, finder, trips) for finder in finders.values())
    laps = dict(zip(finders, race(*runners, rounds=options.amount(3, 1)), strict=True))
    for peer in TARGETS:
        agree(f"route lengths on {path.stem} beside {peer}", laps["ours"].answer, laps[peer].answer)
    return path.stem, {name: lap.seconds / len(trips) for name, lap in laps.items()}


def _lengths(finder: Finder, trips: list[Trip]) -> list[int]:
    return [len(finder(*trip)) for trip in trips]


def _finders(footing: Footing) -> dict[str, Finder]:
    grid = footing.grid
    layer = np.frombuffer(footing.costs, np.uint8, grid.width * grid.stride)
    costs = layer.reshape(grid.width, -1)[:, : grid.height].copy()
    nodes, searcher = NodeGrid(matrix=costs.T.tolist()), AStarFinder()
    native = tcod.path.AStar(costs, diagonal=0)
    weights = np.where(costs, costs, np.inf).astype(np.float32)
    return {
        "ours": lambda x, y, *goal: find_route(footing, pack(x, y), pack(*goal)).path,
        "pathfinding": lambda x, y, *goal: searcher.find_path(
            nodes.node(x, y), nodes.node(*goal), nodes
        )[0],
        "tcod": lambda x, y, *goal: [(x, y), *native.get_path(x, y, *goal)],
        "pyastar2d": lambda x, y, *goal: pyastar2d.astar_path(weights, (x, y), goal),
    }
