"""Where the sides start, and so where they will meet."""

from typing import NamedTuple

from engine.content.maps.symmetry import Symmetry
from engine.grid.bitboard import Grid, diamond
from engine.grid.position import Pos, distance, pack, unpack
from engine.rules.rng import Rng

_ROOMY = 14
"""The width from which zones have tiles to spare and stand back from the edge."""


class StartAreas(NamedTuple):
    symmetry: Symmetry
    arena: list[Pos]
    """The part of the map that holds the zones, beacons and minefields."""
    homes: tuple[Pos, ...]
    zones: tuple[tuple[Pos, ...], ...]

    def lead(self, pos: Pos) -> int:
        """How much nearer a tile is to one side than to any other."""
        nearest, second, *_ = sorted(distance(pos, home) for home in self.homes)
        return second - nearest

    def march(self) -> int:
        """The steps between the two sides that start closest."""
        return min(distance(a, b) for a in self.homes for b in self.homes if a != b)


def choose_start_areas(grid: Grid, sides: int, rng: Rng, widest: int) -> StartAreas:
    """On a map that is wider than `widest`, the sides start round the middle, so that they meet."""
    # More than two sides are equally far apart only on a square.
    span = widest if sides == 2 else min(grid.width, grid.height, widest)
    left, top = (max(extent - span, 0) // 2 for extent in (grid.width, grid.height))
    right, bottom = grid.width - 1 - left, grid.height - 1 - top
    arena = [pack(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
    width, height = right - left + 1, bottom - top + 1
    inset = min(width, height) // _ROOMY
    size = 8 if inset or sides == 2 else 6
    # Side 0 starts nearest the camera.
    corner = pack(right - inset, bottom - inset)

    if sides == 2:
        options = [(Symmetry.HALF_TURN, corner)]
        if height >= max(width, _ROOMY - 1):
            edge = pack(grid.width // 2, bottom - height // 16)
            options += [(Symmetry.HALF_TURN, edge), (Symmetry.MIRROR_Y, edge)]
        elif width >= _ROOMY - 1:
            edge = pack(right - width // 16, grid.height // 2)
            options += [(Symmetry.HALF_TURN, edge), (Symmetry.MIRROR_X, edge)]
        if width == height:
            options += [(Symmetry.DIAGONAL, pack(left + inset, bottom - inset))]
        symmetry, home = rng.choice(options)
        if not symmetry.suits(grid):
            # The arena is square and the map is not.
            symmetry, home = options[0]
    elif sides == 3:
        symmetry, home = Symmetry.MIRROR_X, pack(right, bottom - height // 7)
    else:
        square = Symmetry.QUARTER_TURN.suits(grid)
        symmetry, home = Symmetry.QUARTER_TURN if square else Symmetry.FOUR_MIRRORS, corner

    homes = symmetry.images(grid, home)
    images = [symmetry.images(grid, pos) for pos in _zone_at(grid, home, size)]
    zones = tuple(tuple(sorted(zone)) for zone in zip(*images, strict=True))
    if sides == 3:
        # A square has no threefold symmetry, so the third side starts on the mirror's axis.
        third = pack(grid.width // 2, top)
        zone = {
            image for pos in _zone_at(grid, third, size) for image in symmetry.images(grid, pos)
        }
        homes, zones = (*homes, third), (*zones, tuple(sorted(zone)))
    return StartAreas(symmetry, arena, homes, zones)


def _zone_at(grid: Grid, home: Pos, size: int) -> list[Pos]:
    """The tiles closest round one, preferring those away from the middle of the map."""
    home_x, home_y = unpack(home)
    middle = pack(grid.width // 2, grid.height // 2)

    def remoteness(pos: Pos) -> tuple[int, int]:
        x, y = unpack(pos)
        return (x - home_x) ** 2 + (y - home_y) ** 2, -distance(pos, middle)

    return sorted(grid.around(home, diamond(0, 4)), key=remoteness)[:size]
