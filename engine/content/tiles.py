"""Tiles as people write them: "3,4" for one, "3,4:5,6" for a rectangle."""

import re
from collections.abc import Iterable

from engine.grid.bitboard import Grid
from engine.grid.position import Pos, pack, spell, unpack

_TILE = re.compile(r"\s*\(?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)?\s*", re.ASCII)


def parse_tile(text: str, grid: Grid) -> Pos:
    """Raises ValueError for what is not a tile of the grid."""
    if not (found := _TILE.fullmatch(text)):
        raise ValueError(f"{text[:40]!r} is not a tile; write it as X,Y")
    x, y = int(found[1]), int(found[2])
    if x >= grid.width or y >= grid.height:
        raise ValueError(
            f"{x},{y} is off the map, which runs from 0,0 to {grid.width - 1},{grid.height - 1}"
        )
    return pack(x, y)


def parse_area(texts: Iterable[str], grid: Grid) -> tuple[Pos, ...]:
    """The tiles of several tiles and rectangles, in order and once each."""
    bits = 0
    for text in texts:
        first, colon, last = text.partition(":")
        corners = (
            unpack(parse_tile(first, grid)),
            unpack(parse_tile(last if colon else first, grid)),
        )
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
        column = (1 << bottom + 1) - (1 << top)
        for x in range(left, right + 1):
            bits |= column << x * grid.stride
    return tuple(grid.positions(bits))


def spell_area(tiles: Iterable[Pos]) -> list[str]:
    """A few rectangles that `parse_area` reads back as the same tiles."""
    left, texts = set(tiles), []
    for first in sorted(left):
        if first not in left:
            continue
        height = width = 1
        while (first & 0xFF) + height < 256 and first + height in left:
            height += 1
        while all(first + (width << 8) + dy in left for dy in range(height)):
            width += 1
        left -= {first + (dx << 8) + dy for dx in range(width) for dy in range(height)}
        last = first + (width - 1 << 8) + height - 1
        texts.append(spell(first) if first == last else f"{spell(first)}:{spell(last)}")
    return texts
