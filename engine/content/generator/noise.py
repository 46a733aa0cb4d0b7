"""Chance that varies smoothly from tile to tile."""

from bisect import bisect_left

from engine.content.generator.sketch import Sketch
from engine.grid.bitboard import Grid
from engine.grid.position import Pos
from engine.rules.rng import Rng

_PEAK = 256


def smooth_noise(sketch: Sketch, scale: int, tilt: int = 0) -> dict[Pos, int]:
    """Each tile's percentile in a symmetric field with humps about `scale` tiles apart.

    `tilt` raises the back of the map, as far as the symmetry lets it.
    """
    grid = sketch.grid
    broad, fine = (_octave(grid, sketch.rng, size) for size in (scale, max(scale // 2, 2)))
    span = grid.width + grid.height
    slope = [tilt * _PEAK * depth // span for depth in range(span)]
    fall = (drop for x in range(grid.width) for drop in slope[x : x + grid.height])
    raw = {
        pos: 3 * hump + ripple - drop
        for pos, hump, ripple, drop in zip(sketch.tiles, broad, fine, fall, strict=True)
    }
    copies = (map(raw.__getitem__, tiles) for tiles in sketch.copies)
    field = list(map(sum, zip(*copies, strict=True)))
    ranked = sorted(field)
    percentiles = {value: 100 * bisect_left(ranked, value) // len(ranked) for value in set(field)}
    return dict(zip(sketch.tiles, map(percentiles.__getitem__, field), strict=True))


def _octave(grid: Grid, rng: Rng, scale: int) -> list[int]:
    """Chance values on a coarse lattice, blended in between, column by column."""
    lattice = [
        [rng.below(_PEAK) for _ in range(grid.height // scale + 2)]
        for _ in range(grid.width // scale + 2)
    ]
    area, rows = scale**2, [divmod(y, scale) for y in range(grid.height)]
    values: list[int] = []
    for x in range(grid.width):
        cell, part = divmod(x, scale)
        pairs = zip(lattice[cell], lattice[cell + 1], strict=True)
        column = [west * (scale - part) + east * part for west, east in pairs]
        values += [(column[n] * (scale - on) + column[n + 1] * on) // area for n, on in rows]
    return values
