"""Splitting tiles into the groups that hang together."""

from collections.abc import Iterable, Iterator

from engine.grid.bitboard import Bits, Grid
from engine.grid.footing import Footing
from engine.grid.position import Pos
from engine.grid.reach import flood

LONG_MARCH = 2048
"""The most that one flood may spend, since it keeps a copy of the map for each point."""


def roam(footing: Footing, origins: Bits) -> Bits:
    """Every tile that walkers can get to, however far."""
    while (further := flood(footing, origins, LONG_MARCH).tiles) != origins:
        origins = further
    return origins


class Roamer:
    """`roam` on one map, without walking the same ground again for each unit and objective."""

    def __init__(self) -> None:
        self._walks: dict[tuple[Bits, int], dict[Bits, Bits]] = {}

    def roam(self, footing: Footing, origins: Bits) -> Bits:
        # Where a walker can get to does not depend on what its steps cost.
        walks = self._walks.setdefault((footing.passable, footing.climb), {})
        if origins.bit_count() == 1:
            for start, region in walks.items():
                if origins & region and start.bit_count() == 1 and start & footing.passable:
                    return region
        if origins not in walks:
            walks[origins] = roam(footing, origins)
        return walks[origins]


def march_costs(
    footing: Footing, origins: Bits, goals: Iterable[Pos], most: int = LONG_MARCH
) -> list[int]:
    """What it costs to walk to each goal, or `most` if that is less."""
    ways = flood(footing, origins, most)
    return [most if (cost := ways.cost(pos)) is None else cost for pos in goals]


def regions(footing: Footing, tiles: Bits) -> Iterator[Bits]:
    """Each stretch of ground that a walker can roam from one of the tiles."""
    while tiles:
        region = roam(footing, tiles & -tiles)
        yield region
        tiles &= ~region


def patches(grid: Grid, tiles: Iterable[Pos]) -> list[tuple[Pos, ...]]:
    """The tiles, grouped with those they share an edge with."""
    left, found = set(tiles), []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        patch = [first]
        for pos in patch:
            touching = [tile for tile in grid.neighbours(pos) if tile in left]
            left.difference_update(touching)
            patch += touching
        found.append(tuple(sorted(patch)))
    return found
