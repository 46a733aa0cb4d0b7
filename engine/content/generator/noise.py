"""Smooth chance: rolling fields and wandering lines."""

from bisect import bisect_left

from engine.content.generator.sketch import Sketch
from engine.grid.bitboard import Grid
from engine.grid.position import Pos, distance, pack, unpack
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


def wander(grid: Grid, rng: Rng, start: Pos, end: Pos) -> list[Pos]:
    """An unbroken line of tiles between two, bent again and again at its middle."""
    length = distance(start, end)
    if length < 4:
        return straight(start, end)
    (x1, y1), (x2, y2) = unpack(start), unpack(end)
    # Bending only across the line keeps it from doubling back.
    bend = rng.below(2 * (length // 4) + 1) - length // 4
    x = (x1 + x2 + 2 * bend * (y2 - y1) // length + 1) // 2
    y = (y1 + y2 - 2 * bend * (x2 - x1) // length + 1) // 2
    middle = pack(min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1))
    if max(distance(start, middle), distance(middle, end)) >= length:
        return straight(start, end)
    return wander(grid, rng, start, middle)[:-1] + wander(grid, rng, middle, end)


def straight(start: Pos, end: Pos) -> list[Pos]:
    """The most direct four-way line, with both ends."""
    (x, y), (last_x, last_y) = unpack(start), unpack(end)
    line = [start]
    while (x, y) != (last_x, last_y):
        if abs(last_x - x) >= abs(last_y - y):
            x += 1 if last_x > x else -1
        else:
            y += 1 if last_y > y else -1
        line.append(pack(x, y))
    return line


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
