"""Splitting tiles into the groups that hang together."""

from collections.abc import Iterable, Iterator

from engine.grid.bitboard import Bits, Grid
from engine.grid.footing import Footing
from engine.grid.position import Pos
from engine.grid.reach import flood


def regions(footing: Footing, tiles: Bits) -> Iterator[Bits]:
    """Each stretch of ground that a walker can roam from one of the tiles."""
    while tiles:
        region = flood(footing, tiles & -tiles).tiles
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
