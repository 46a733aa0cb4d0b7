"""The marks that lie flat on tiles, drawn pixel by pixel in the tile's own shape."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from engine.grid.position import Facing
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, in_diamond
from engine.render.colour.palette import RGB
from engine.render.scene import Wash
from engine.render.sprites.recolour import Stamp

INK = (20, 18, 38)


def _pixels() -> Iterator[tuple[int, int, float, float]]:
    """Each pixel of a tile's top, and where it is along the two axes, from -1 to 1."""
    for dx in range(-HALF_WIDTH, HALF_WIDTH):
        for dy in range(-HALF_HEIGHT, HALF_HEIGHT):
            if in_diamond(dx, dy):
                across, down = (dx + 0.5) / HALF_WIDTH, (dy + 0.5) / HALF_HEIGHT
                yield dx + HALF_WIDTH, dy + HALF_HEIGHT, down + across, down - across


_TOP = tuple(_pixels())


def _blank() -> Stamp:
    image = Surface((2 * HALF_WIDTH, 2 * HALF_HEIGHT), pygame.SRCALPHA)
    return Stamp(image, -HALF_WIDTH, -HALF_HEIGHT)


def _along(facing: Facing, u: float, v: float) -> tuple[float, float]:
    """How far a pixel is towards one edge, and how far to the side of the line there."""
    dx, dy = facing.offset
    return u * dx + v * dy, abs(u * dy + v * dx)


@lru_cache(maxsize=512)
def wash(style: Wash, edges: tuple[Facing, ...]) -> Stamp:
    stamp = _blank()
    rim = pygame.Color(style.colour).lerp((255, 255, 255), 0.45)
    for x, y, u, v in _TOP:
        outward = max(abs(u), abs(v))
        if style.inset:
            beyond = outward - style.inset
            alpha = 0 if beyond > 0 else style.edge if beyond > -0.08 else style.fill
            # The dark line outside keeps a pale mark visible on snow.
            shadowed = 0 < beyond < 0.08
            stamp.image.set_at(
                (x, y), (*INK, style.edge // 3) if shadowed else (*style.colour, alpha)
            )
        elif style.edge and any(_along(edge, u, v)[0] > 0.9 for edge in edges):
            stamp.image.set_at((x, y), (rim.r, rim.g, rim.b, style.edge))
        elif style.hatched:
            # A gap round each tile lets them be counted, like the covered cells of Minesweeper.
            stripe = outward > 0.76 or (x + y) % 6 < 2
            colour, alpha = (style.colour, style.fill) if stripe else (INK, style.fill // 2)
            stamp.image.set_at((x, y), (*colour, alpha if outward < 0.85 else 0))
        else:
            stamp.image.set_at((x, y), (*style.colour, style.fill // (1 if outward < 0.92 else 2)))
    return stamp


@lru_cache(maxsize=64)
def trail(colour: RGB, come: Facing | None, go: Facing | None) -> Stamp:
    """One tile of a path, between two of its edges. With no way on, it ends in an arrow."""
    stamp = _blank()
    for x, y, u, v in _TOP:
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
    stamp = _blank()
    for x, y, u, v in _TOP:
        outer, inner = max(abs(u), abs(v)), min(abs(u), abs(v))
        if outer > 0.72 and inner > 0.36:
            stamp.image.set_at((x, y), (*colour, alpha) if outer > 0.81 else (*INK, alpha // 2))
    return stamp


@lru_cache(maxsize=64)
def footing(colour: RGB | None, facing: Facing) -> Stamp:
    """A unit's shadow and, in its side's colour, a point that shows which way it faces."""
    stamp = _blank()
    for x, y, u, v in _TOP:
        ahead, aside = _along(facing, u, v)
        gap = max(0.52 - ahead, aside * 0.9 + ahead - 0.9)
        if colour and gap < 0.08:
            stamp.image.set_at((x, y), colour if gap < 0 else (*INK, 220))
        elif u * u + v * v < 0.36:
            stamp.image.set_at((x, y), (*INK, 90))
    return stamp
