"""Chance that varies smoothly from tile to tile."""

from bisect import bisect_left

from engine.content.generator.sketch import Sketch
from engine.grid.bitboard import Grid
from engine.grid.position import Pos, unpack
from engine.rules.rng import Rng

_PEAK = 256


def rolling(sketch: Sketch, scale: int, tilt: int = 0) -> dict[Pos, int]:
    """Each tile's percentile in a symmetric field with humps about `scale` tiles apart.

    `tilt` raises the back of the map, as far as the symmetry lets it.
    """
    grid = sketch.grid
    broad, fine = (_octave(grid, sketch.rng, size) for size in (scale, max(scale // 2, 2)))
    span = grid.width + grid.height
    raw = {
        pos: 3 * broad[pos] + fine[pos] - tilt * _PEAK * sum(unpack(pos)) // span for pos in broad
    }
    field = {pos: sum(map(raw.__getitem__, images)) for pos, images in sketch.images.items()}
    ranked = sorted(field.values())
    return {pos: 100 * bisect_left(ranked, value) // len(ranked) for pos, value in field.items()}


def _octave(grid: Grid, rng: Rng, scale: int) -> dict[Pos, int]:
    """Chance values on a coarse lattice, blended in between."""
    lattice = [
        [rng.below(_PEAK) for _ in range(grid.height // scale + 2)]
        for _ in range(grid.width // scale + 2)
    ]
    values = {}
    for x in range(grid.width):
        cell, part = divmod(x, scale)
        pairs = zip(lattice[cell], lattice[cell + 1], strict=True)
        column = [west * (scale - part) + east * part for west, east in pairs]
        for y in range(grid.height):
            cell, part = divmod(y, scale)
            blend = column[cell] * (scale - part) + column[cell + 1] * part
            values[x << 8 | y] = blend // scale**2
    return values
