"""Drawing units: the sprite and its health."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.render.board.decals import INK
from engine.render.board.projection import Projection
from engine.render.colour.palette import Mode, nearest, side_colour
from engine.render.scene import Figure, Gauge
from engine.render.sprites.recolour import Paints, Stamp

_GAUGE_WIDTH, _GAUGE_LIFT = 14, 42
_EMPTY, _LOSS, _GAIN = (70, 66, 96), (255, 246, 224), (126, 240, 140)
# The sides' emblems, small enough to stand in a crowd.
_BADGES = (
    (".##.", "####", "####", ".##."),
    ("..#..", ".###.", ".###.", "#####"),
    ("####", "#..#", "#..#", "####"),
    ("#...#", ".###.", ".###.", "#...#"),
)


class Posed(NamedTuple):
    figure: Figure
    image: Surface
    box: Rect
    """In pixels of art."""
    feet: tuple[int, int]

    def covers(self, point: tuple[int, int]) -> bool:
        if not self.box.collidepoint(point):
            return False
        pixel = self.image.get_at((point[0] - self.box.x, point[1] - self.box.y))
        return tuple(pixel) != self.image.get_colorkey()


def pose(paints: Paints, projection: Projection, figure: Figure) -> Posed:
    clip = f"{figure.pose}/{projection.shown(figure.facing).name.lower()}"
    name = paints.frame(f"unit/{known_look(paints, figure.look)}/{clip}", figure.frame)
    tint = paints.tint(projection.land.map.biome, figure.colour, figure.light)
    image, dx, dy = paints.stamp(name, tint, figure.looks)
    if figure.opacity < 255:
        image = image.copy()
        image.set_alpha(figure.opacity)
    x, y = projection.point(figure.place)
    return Posed(figure, image, Rect((x + dx, y + dy), image.size), (x, y))


def known_look(paints: Paints, look: str) -> str:
    """A class of the player's own that names no art is drawn as a Guard."""
    return look if paints.frames(f"unit/{look}/idle/south") else "guard"


@lru_cache(maxsize=256)
def gauge_stamp(gauge: Gauge, colour: int, mode: Mode, blink: bool) -> Stamp:
    """A unit's health beside its side's emblem. What is at stake blinks."""
    image = Surface((_GAUGE_WIDTH + 9, 6), pygame.SRCALPHA)
    ink, full = nearest(INK, mode), side_colour(colour, mode)
    badge = [(x, y) for y, row in enumerate(_BADGES[colour]) for x, c in enumerate(row) if c == "#"]
    for x, y in badge:
        image.fill(ink, (x, y, 3, 3))
    for x, y in badge:
        image.set_at((x + 1, y + 1), full)
    image.fill(ink, (6, 1, _GAUGE_WIDTH + 2, 4))
    now, then = (-(-hp * _GAUGE_WIDTH // gauge.most) for hp in (gauge.hp, gauge.hp + gauge.change))
    image.fill(nearest(_EMPTY, mode), (7, 2, _GAUGE_WIDTH, 2))
    image.fill(full, (7, 2, now, 2))
    if blink:
        at_stake = nearest(_LOSS if then < now else _GAIN, mode)
        image.fill(at_stake, (7 + min(now, then), 2, abs(now - then), 2))
    return Stamp(image, -image.width // 2, -_GAUGE_LIFT)
