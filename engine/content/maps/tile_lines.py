"""Unbroken four-way lines of tiles."""

from engine.grid.bitboard import Grid
from engine.grid.position import Pos, distance, pack, unpack
from engine.rules.rng import Rng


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
