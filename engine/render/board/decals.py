"""The marks that lie flat on tiles, drawn pixel by pixel in the tile's own shape."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations
from math import hypot

import pygame
from pygame import Mask, Surface

from engine.grid.position import FACINGS, Facing
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, in_diamond
from engine.render.colour.palette import RGB
from engine.render.scene import Pattern, Wash
from engine.render.sprites.recolour import Stamp

INK = (20, 18, 38)


class _Ink(Enum):
    BODY = auto()
    FAINT = auto()
    LINE = auto()
    SHADE = auto()


def _pixels() -> Iterator[tuple[int, int, float, float]]:
    """Each pixel of a tile's top, and where it is along the two axes, from -1 to 1."""
    for dx in range(-HALF_WIDTH, HALF_WIDTH):
        for dy in range(-HALF_HEIGHT, HALF_HEIGHT):
            if in_diamond(dx, dy):
                across, down = (dx + 0.5) / HALF_WIDTH, (dy + 0.5) / HALF_HEIGHT
                yield dx + HALF_WIDTH, dy + HALF_HEIGHT, down + across, down - across


TOP = tuple(_pixels())


def blank() -> Stamp:
    """A clear stamp of the size of a tile's top."""
    image = Surface((2 * HALF_WIDTH, 2 * HALF_HEIGHT), pygame.SRCALPHA)
    return Stamp(image, -HALF_WIDTH, -HALF_HEIGHT)


def prepare() -> None:
    """Works out the shapes that would otherwise hold up the frame in which each is first seen."""
    for facing in FACINGS:
        _base_shapes(facing)
    for pattern in Pattern:
        _stencils(pattern, ())
    for count in range(1, len(FACINGS) + 1):
        for edges in combinations(FACINGS, count):
            _stencils(Pattern.FILL, edges)


def _along(facing: Facing, u: float, v: float) -> tuple[float, float]:
    """How far a pixel is towards one edge, and how far to the side of the line there."""
    dx, dy = facing.offset
    return u * dx + v * dy, abs(u * dy + v * dx)


@lru_cache(maxsize=512)
def wash(style: Wash, edges: tuple[Facing, ...]) -> Stamp:
    """`edges` are those on the outside of the set."""
    stamp = blank()
    pale = pygame.Color(style.colour).lerp((255, 255, 255), 0.45)
    inks = {
        _Ink.BODY: (*style.colour, style.fill),
        _Ink.FAINT: (*style.colour, style.fill // 2),
        _Ink.LINE: (pale.r, pale.g, pale.b, style.edge),
        _Ink.SHADE: (*INK, max(style.fill, style.edge) * 3 // 5),
    }
    for ink, stencil in _stencils(style.pattern, edges if style.edge else ()).items():
        stencil.to_surface(stamp.image, setcolor=inks[ink], unsetcolor=None)
    return stamp


@cache
def _stencils(pattern: Pattern, edges: tuple[Facing, ...]) -> dict[_Ink, Mask]:
    """Working out a shape takes milliseconds, so every colour shares it."""
    stencils = {ink: Mask(blank().image.size) for ink in _Ink}
    for x, y, u, v in TOP:
        if (ink := _ink(pattern, edges, x, y, u, v)) is not None:
            stencils[ink].set_at((x, y))
    return stencils


def _ink(
    pattern: Pattern, edges: tuple[Facing, ...], x: int, y: int, u: float, v: float
) -> _Ink | None:
    """Every line has a dark one beside it, so that it shows on snow as it does on grass."""
    outward = max(abs(u), abs(v))
    match pattern:
        case Pattern.FILL | Pattern.CHECKS:
            beyond = max((_along(edge, u, v)[0] for edge in edges), default=0)
            if beyond > 0.9:
                return _Ink.LINE
            is_gap = u * v < 0 if pattern is Pattern.CHECKS else outward > 0.92
            return _Ink.FAINT if is_gap else _Ink.BODY
        case Pattern.TILES:
            return _band(outward, (0.8, _Ink.BODY), (0.88, _Ink.LINE), (0.96, _Ink.SHADE))
        case Pattern.STRIPES:
            # A gap round each tile lets them be counted, like the covered cells of Minesweeper.
            stripe = _Ink.BODY if (x + y) % 6 < 2 else _Ink.SHADE
            return _band(outward, (0.63, stripe), (0.72, _Ink.BODY))
        case Pattern.DASHES:
            dash = _Ink.LINE if min(abs(u), abs(v)) > 0.2 else _Ink.BODY
            return _band(outward, (0.5, _Ink.BODY), (0.63, dash), (0.71, _Ink.SHADE))
        case Pattern.DOTS:
            return _Ink.BODY if outward < 0.8 and (x + y // 2 % 2 * 2) % 4 == y % 2 == 0 else None
        case _:
            return _symbol(pattern, u, v)


def _symbol(pattern: Pattern, u: float, v: float) -> _Ink | None:
    """The patterns that are one small figure on each tile."""
    outward = max(abs(u), abs(v))
    match pattern:
        case Pattern.CROSSES:
            arms = (0.06, _Ink.LINE), (0.16, _Ink.BODY), (0.24, _Ink.SHADE)
            return _band(min(abs(u), abs(v)), *arms) if outward < 0.72 else None
        case Pattern.EYES:
            lids = (0.36, _Ink.LINE), (0.58, _Ink.BODY), (0.7, _Ink.SHADE)
            is_pupil = hypot((u - v) * 2, u + v) < 0.5
            return _Ink.SHADE if is_pupil else _band(abs(u + v) * 0.8 + (u - v) ** 2 * 0.5, *lids)
        case Pattern.RINGS:
            rings = (0.12, _Ink.BODY), (0.28, _Ink.LINE), (0.46, _Ink.BODY), (0.56, _Ink.SHADE)
            return _band(hypot(u, v), *rings)
    bracket = (0.58, None), (0.75, _Ink.BODY), (0.8, _Ink.SHADE)
    return _band(outward, *bracket) if abs(u - v) > 0.6 else None


def _band(distance: float, *bands: tuple[float, _Ink | None]) -> _Ink | None:
    """The ink of the first band whose limit is beyond the distance."""
    return next((ink for limit, ink in bands if distance < limit), None)


@lru_cache(maxsize=64)
def trail(colour: RGB, come: Facing | None, go: Facing | None) -> Stamp:
    """One tile of a path, between two of its edges. With no way on, it ends in an arrow."""
    stamp = blank()
    for x, y, u, v in TOP:
        gap = 9.0
        for edge in (come, go):
            if edge is not None:
                ahead, aside = _along(edge, u, v)
                gap = min(gap, max(aside, -ahead) - 0.14)
        if go is None and come is not None:
            ahead, aside = _along(come.opposite, u, v)
            gap = min(gap, max(-0.2 - ahead, (aside + ahead - 0.4) * 0.7))
        if gap < 0.09:
            stamp.image.set_at((x, y), colour if gap < 0 else (*INK, 190))
    return stamp


@lru_cache(maxsize=8)
def cursor(colour: RGB, alpha: int) -> Stamp:
    stamp = blank()
    for x, y, u, v in TOP:
        if (outward := max(abs(u), abs(v))) > 0.76:
            stamp.image.set_at((x, y), (*colour, alpha) if outward > 0.85 else (*INK, alpha // 2))
    return stamp


@lru_cache(maxsize=64)
def unit_base(colour: RGB, facing: Facing) -> Stamp:
    """A unit's base, in its side's colour. It comes to a point the way that the unit faces."""
    shadow, ring = _base_shapes(facing)
    return shadow._replace(
        image=ring.to_surface(shadow.image.copy(), setcolor=colour, unsetcolor=None)
    )


@cache
def _base_shapes(facing: Facing) -> tuple[Stamp, Mask]:
    stamp, ring = blank(), Mask(blank().image.size)
    for x, y, u, v in TOP:
        ahead, aside = _along(facing, u, v)
        disc, point = hypot(u, v) - 0.64, max(0.4 - ahead, (aside + ahead - 1.02) * 0.7)
        if point < 0 < disc + 0.14 or -0.14 < disc < 0:
            ring.set_at((x, y))
        elif min(disc, point) < 0.09:
            stamp.image.set_at((x, y), (*INK, 130 if disc < 0 else 220))
    return stamp, ring
