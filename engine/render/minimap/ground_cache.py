"""The minimap's ground with its fog and washes, painted a block at a time as it comes into view."""

from functools import lru_cache
from itertools import product
from time import process_time

from pygame import Color, Rect, Surface, draw

from engine.grid.bitboard import Bits
from engine.grid.position import unpack
from engine.render.board.decals import INK
from engine.render.board.projection import Projection, bits_in
from engine.render.colour.palette import Light, Tint, terrain_colour
from engine.render.scene import Pattern, Wash

SMALLEST_CELL = 8
"""The least size in pixels at which a tile can be told apart and pointed at."""

_LADDER_CELL = 18
_BLOCK, _BLOCKS_KEPT = 6, 400
_EDGE_SHADES = 0.18, 0.7, 1.0
_SHARES = {
    Pattern.TILES: 0.76,
    Pattern.STRIPES: 0.7,
    Pattern.DASHES: 0.6,
    Pattern.CROSSES: 0.8,
    Pattern.EYES: 0.56,
    Pattern.RINGS: 0.5,
    Pattern.BRACKETS: 0.36,
}
"""How much of a square's width each pattern takes, so that those above leave the rest in view."""

_Block = tuple[int, int]
_Washes = tuple[tuple[Bits, Wash], ...]


class GroundCache:
    """`size` is the side of a tile in pixels."""

    def __init__(
        self, projection: Projection, size: int, tint: Tint, lit: Bits, washes: _Washes
    ) -> None:
        self._size = size
        all_lit = lit == projection.land.grid.everywhere
        self._day = _ground(projection, size, tint)
        self._base = self._day if all_lit else _ground(projection, size, _fogged(tint))
        self._projection = projection
        self._lit = 0 if all_lit else lit
        self._washes = [
            (bits, _wash_square(size, style))
            for bits, style in sorted(washes, key=lambda wash: wash[1].pattern)
        ]
        self._blocks: dict[_Block, Surface] = {}
        self._cells, self._picture = Rect(), Surface((0, 0))
        self._missing: list[_Block] = []
        """The blocks that `_picture` still lacks, with the next to be drawn last."""

    def draw(self, window: Surface, corner: tuple[int, int], cells: Rect, allowance: float) -> bool:
        """Draws these cells, with the first at `corner`.

        False if some were left out, because painting them took more than `allowance` seconds.
        """
        size, deadline = self._size, process_time() + allowance
        if cells != self._cells:
            self._cells = cells
            self._picture = Surface((cells.width * size, cells.height * size), depth=32)
            self._missing = [
                (column, row)
                for row in range(cells.top // _BLOCK, (cells.bottom - 1) // _BLOCK + 1)
                for column in range(cells.left // _BLOCK, (cells.right - 1) // _BLOCK + 1)
            ][::-1]
            self._blocks = {key: self._blocks[key] for key in self._blocks.keys() & self._missing}
            self._missing.sort(key=self._blocks.__contains__)
        while self._missing:
            column, row = block = self._missing.pop()
            if is_new := block not in self._blocks:
                self._blocks[block] = self._paint(block)
            spot = (column * _BLOCK - cells.x) * size, (row * _BLOCK - cells.y) * size
            self._picture.blit(self._blocks[block], spot)
            if is_new and process_time() > deadline:
                break
        window.blit(self._picture, corner)
        return not self._missing

    def _paint(self, block: _Block) -> Surface:
        size, image, projection = self._size, self._base.block(block), self._projection
        bits = _bits_of(projection, block)
        if not (bits & self._lit or any(bits & tiles for tiles, _ in self._washes)):
            return image

        def corners(tiles: Bits) -> list[tuple[int, int]]:
            cells = (
                projection.cell(*unpack(p)) for p in projection.land.grid.positions(tiles & bits)
            )
            return [(u % _BLOCK * size, v % _BLOCK * size) for u, v in cells]

        image = image.copy()
        for corner in corners(self._lit):
            image.blit(self._day.block(block), corner, (corner, (size, size)))
        for tiles, square in self._washes:
            inset = size // 2 - square.width // 2
            image.fblits([(square, (x + inset, y + inset)) for x, y in corners(tiles)])
        return image


class _Ground:
    """Bare ground in one light."""

    def __init__(self, projection: Projection, size: int, tint: Tint) -> None:
        self._projection = projection
        self._size = size
        self._tint = tint
        # Only a whole map is shown with cells too small to point at, and it needs every block.
        self.block = lru_cache(_BLOCKS_KEPT if size >= SMALLEST_CELL else None)(self._paint)

    def _paint(self, block: _Block) -> Surface:
        land, size = self._projection.land, self._size
        left, top = block[0] * _BLOCK, block[1] * _BLOCK
        image, tile = Surface((_BLOCK * size, _BLOCK * size), depth=32), self._projection.tile
        for u, v in product(range(_BLOCK), repeat=2):
            if (pos := tile(left + u, top + v)) is None:
                continue
            height, right, below = land.height(pos), 0, 0
            if size >= SMALLEST_CELL:
                beside = tile(left + u + 1, top + v), tile(left + u, top + v + 1)
                right, below = (0 if p is None else abs(land.height(p) - height) for p in beside)
            square = _square(size, self._tint, land.terrain(pos).look, height, right, below)
            image.blit(square, (u * size, v * size))
        return image


@lru_cache(maxsize=1024)
def _square(size: int, tint: Tint, look: str, height: int, right: int, below: int) -> Surface:
    """Higher ground is paler and, where there is room, lines and rungs mark its height."""
    square = Surface((size, size), depth=32)
    colour = Color(terrain_colour(tint, look)).lerp(INK, 0.35 - 0.05 * height)
    square.fill(colour)
    if size >= SMALLEST_CELL:
        for step, (across, down) in ((right, (1, 0)), (below, (0, 1))):
            thick = max(min(step, 2) * size // 16, 1)
            edge = across * (size - thick), down * (size - thick), size, size
            square.fill(colour.lerp(INK, _EDGE_SHADES[min(step, 2)]), edge)
    if size >= _LADDER_CELL:
        # Rungs, since a figure would be taken for a mine number.
        pitch = max(size // 12, 2)
        for rung in range(height):
            bar = Rect(2, size - pitch * (rung + 2), pitch + 2, pitch - pitch // 2)
            square.fill(colour.lerp((255, 255, 255), 0.6), bar)
    return square


shared_ground_cache = lru_cache(maxsize=2)(GroundCache)
_ground = lru_cache(maxsize=4)(_Ground)


def _fogged(tint: Tint) -> Tint:
    return tint._replace(light=Light.FOG)


def _wash_square(size: int, style: Wash) -> Surface:
    side = round(size * _SHARES.get(style.pattern, 0)) or max(size - 1, 1)
    square = Surface((side, side))
    square.fill(style.colour)
    for start in range(-side, side, 6) if style.pattern is Pattern.STRIPES else ():
        draw.line(square, INK, (start, side), (start + side, 0), 3)
    if style.pattern is Pattern.CROSSES:
        draw.lines(square, INK, False, [(0, 0), (side, side), (side, 0), (0, side)], side // 8 + 1)
    elif style.pattern is Pattern.EYES:
        draw.circle(square, INK, square.get_rect().center, side / 4)
    square.set_alpha(min(style.fill, 190))
    return square


def _bits_of(projection: Projection, block: _Block) -> Bits:
    cells = Rect(block[0] * _BLOCK, block[1] * _BLOCK, _BLOCK, _BLOCK)
    return bits_in(projection.land.grid, projection.tiles_of(cells))
