"""Tiles as people write them: "3,4" for one, "3,4:5,6" for a rectangle."""

import re
from collections.abc import Iterable

from engine.grid.bitboard import Grid
from engine.grid.position import MAX_SIZE, Pos, pack, spell, unpack

_TILE = re.compile(r"\s*\(?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)?\s*", re.ASCII)
_SIZE = re.compile(r"\s*(\d{1,9})\s*[xX*\u00d7]\s*(\d{1,9})\s*", re.ASCII)


def parse_size(text: str) -> tuple[int, int]:
    """Raises ValueError for what is not a width and a height."""
    if not (found := _SIZE.fullmatch(text)):
        raise ValueError(f"{text[:40]!r} is not a size; write it as WxH, such as 14x14")
    return int(found[1]), int(found[2])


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
    tiles: list[Pos] = []
    for text in texts:
        first, colon, last = text.partition(":")
        corners = (
            unpack(parse_tile(first, grid)),
            unpack(parse_tile(last if colon else first, grid)),
        )
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
        tiles += (x << 8 | y for x in range(left, right + 1) for y in range(top, bottom + 1))
        if len(tiles) > MAX_SIZE**2:
            raise ValueError(f"one list may name at most {MAX_SIZE**2} tiles")
    return tuple(sorted(set(tiles)))


def spell_area(tiles: Iterable[Pos]) -> list[str]:
    """A few rectangles that `parse_area` reads back as the same tiles."""
    left, texts = set(tiles), []
    for first in sorted(left):
        if first not in left:
            continue
        height = width = 1
        while (first & 0xFF) + height < MAX_SIZE and first + height in left:
            height += 1
        while all(first + (width << 8) + dy in left for dy in range(height)):
            width += 1
        left -= {first + (dx << 8) + dy for dx in range(width) for dy in range(height)}
        last = first + (width - 1 << 8) + height - 1
        texts.append(spell(first) if first == last else f"{spell(first)}:{spell(last)}")
    return texts
