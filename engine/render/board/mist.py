"""Fog as mist: streaks that lie on unseen ground, and a bank that rolls along its edge.

The tint of each tile is what says exactly where sight ends. The mist only softens that.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from math import sin, tau

import pygame
from pygame import Rect, Surface

from engine.grid.bitboard import Bits
from engine.grid.position import FACINGS, Facing, Pos, unpack
from engine.render.board.decals import TOP, blank
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, Projection, bits_in
from engine.render.colour.palette import RGB, Hour, Tint, nearest
from engine.render.scene import BEATS_A_LOOP
from engine.render.sprites.recolour import Stamp

_BEATS_TO_A_PHASE = 3
"""Moving the bank redraws most of the board, so a board at rest does it less often."""
PHASES = BEATS_A_LOOP // _BEATS_TO_A_PHASE
_WEAVE = 6
"""The streaks run on unbroken from tile to tile, and repeat after this many."""
_DASH = 6
_BLOCK = 6
_COLOURS = {Hour.DAY: (214, 226, 246), Hour.DUSK: (206, 176, 212), Hour.NIGHT: (138, 152, 208)}
_STREAK_ALPHAS = 26, 44, 64, 86
_PUFFS_TO_AN_EDGE = 3
_HEADROOM = 10
_WHITE = 255, 255, 255


def streaks(u: int, v: int, tint: Tint) -> Stamp:
    """The mist that lies on the top of one fogged cell."""
    return _streaks(u % _WEAVE, v % _WEAVE, _colour(tint))


def bank(
    projection: Projection, fog: Bits, near: Rect, tint: Tint, beat: int
) -> Mapping[Pos, tuple[Stamp, ...]]:
    """The puffs on each fogged tile that borders a clear one, for at least a box of tiles."""
    # Whole blocks, so that the answer stays the same while the camera moves a little.
    low = near.left // _BLOCK * _BLOCK, near.top // _BLOCK * _BLOCK
    high = (near.right // _BLOCK + 1) * _BLOCK, (near.bottom // _BLOCK + 1) * _BLOCK
    return _bank(projection, fog, low, high, _colour(tint), beat // _BEATS_TO_A_PHASE % PHASES)


def _colour(tint: Tint) -> RGB:
    return nearest(_COLOURS[tint.hour], tint.mode)


@lru_cache(maxsize=2)
def _bank(
    projection: Projection,
    fog: Bits,
    low: tuple[int, int],
    high: tuple[int, int],
    colour: RGB,
    phase: int,
) -> Mapping[Pos, tuple[Stamp, ...]]:
    return {
        pos: (_puffs(edges, (phase + lag) % PHASES, colour).at(*centre),)
        for pos, edges, lag, centre in _border(projection, fog, low, high)
    }


@lru_cache(maxsize=2)
def _border(
    projection: Projection, fog: Bits, low: tuple[int, int], high: tuple[int, int]
) -> list[tuple[Pos, tuple[Facing, ...], int, tuple[int, int]]]:
    """Each tile, its edges that face clear ground, how far behind it moves, and its centre."""
    grid, found = projection.land.grid, []
    box = bits_in(grid, Rect(low, (high[0] - low[0], high[1] - low[1])))
    clear = grid.everywhere & ~fog
    edges: dict[Pos, list[Facing]] = defaultdict(list)
    for shown in FACINGS:
        for pos in grid.positions(grid.shift(clear, projection.meant(shown).opposite) & fog & box):
            edges[pos].append(shown)
    for pos, ways in edges.items():
        x, y = unpack(pos)
        found.append((pos, tuple(ways), 5 * x + 7 * y, projection.centre(pos)))
    return found


@lru_cache(maxsize=2 * _WEAVE**2)
def _streaks(column: int, row: int, colour: RGB) -> Stamp:
    return _dyed(_white_streaks(column, row), colour)


@lru_cache(maxsize=2 * 15 * PHASES)
def _puffs(edges: tuple[Facing, ...], phase: int, colour: RGB) -> Stamp:
    return _dyed(_white_puffs(edges, phase), colour)


def _dyed(white: Stamp, colour: RGB) -> Stamp:
    """Far quicker than drawing it again when the palette changes."""
    image = white.image.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return white._replace(image=image)


@cache
def _white_streaks(column: int, row: int) -> Stamp:
    stamp = blank()
    for x, y, u, v, length in _dashes():
        a, b = (column + u / 2) * tau / _WEAVE, (row + v / 2) * tau / _WEAVE
        thickness = sin(2 * (a + b) + 1.6 * sin(a - b) + sin(2 * b)) + 0.7 * sin(a + 2 * sin(b))
        dither = 0.12 if y % 2 else -0.12
        level = min(max(int(thickness * 1.2 + 1.7 + dither), 0), len(_STREAK_ALPHAS) - 1)
        stamp.image.fill((*_WHITE, _STREAK_ALPHAS[level]), (x, y, length, 1))
    return stamp


@cache
def _dashes() -> list[tuple[int, int, float, float, int]]:
    """A tile's top as short runs of pixels. Pixel by pixel, mist was a sixth of the launch."""
    runs = defaultdict(list)
    for pixel in TOP:
        runs[pixel[0] // _DASH, pixel[1]].append(pixel)
    return [(*run[0], len(run)) for run in runs.values()]


@cache
def _white_puffs(edges: tuple[Facing, ...], phase: int) -> Stamp:
    middle = HALF_WIDTH + 4, HALF_HEIGHT + _HEADROOM
    image = Surface((2 * middle[0], middle[1] + HALF_HEIGHT + 2), pygame.SRCALPHA)
    puffs = []
    for edge in edges:
        dx, dy = edge.offset
        for number in range(_PUFFS_TO_AN_EDGE):
            angle = tau * (phase / PHASES + number * 0.37 + edge * 0.21)
            along = (number - 1) * 0.62 + 0.09 * sin(angle + 1.5)
            out = 0.46 + 0.05 * sin(angle + 3)
            u, v = dx * out - dy * along, dy * out + dx * along
            centre = middle[0] + (u - v) * HALF_WIDTH / 2, middle[1] + (u + v) * HALF_HEIGHT / 2
            puffs.append((centre, 5.8 + 1.1 * sin(angle)))
    # From a wide faint skirt up to a small lit crown. Each layer replaces the last.
    for scale, rise, alpha in ((1.6, 1, 40), (1.25, 2, 84), (0.95, 3.5, 128), (0.55, 5.5, 170)):
        for (x, y), radius in puffs:
            oval = Rect(0, 0, round(2.3 * radius * scale), round(1.25 * radius * scale))
            pygame.draw.ellipse(image, (*_WHITE, alpha), oval.move_to(center=(x, y - rise)))
    return Stamp(image, -middle[0], -middle[1])
