"""Drawing units: the sprite, its outline when something hides it, and its health."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.render.decals import INK
from engine.render.paints import Paints
from engine.render.palette import RGB, nearest, side_colour
from engine.render.projection import Projection
from engine.render.scene import Figure, Gauge

_HIDDEN_SHARE = 0.2
_GAUGE_LIFT = 43
_PIP = 2
_LONGEST_GAUGE = 16
_EMPTY, _LOSS, _GAIN = (62, 60, 88), (255, 246, 224), (126, 240, 140)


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


def outline_if_hidden(canvas: Surface, paints: Paints, posed: Posed, box: Rect) -> None:
    """Finds what covers a unit by comparing the canvas with its sprite, so it is never wrong."""
    if not canvas.get_rect().contains(box):
        return
    hidden = pygame.mask.from_surface(posed.image)
    whole = hidden.copy()
    showing = pygame.mask.from_threshold(canvas.subsurface(box), 0, (1, 1, 1, 255), posed.image)
    hidden.erase(showing, (0, 0))
    if hidden.count() < whole.count() * _HIDDEN_SHARE:
        return
    colour = side_colour(posed.figure.colour, paints.mode)
    ghost = hidden.to_surface(setcolor=(*colour, 80), unsetcolor=(0, 0, 0, 0))
    for point in whole.outline():
        if hidden.get_at(point):
            ghost.set_at(point, colour)
    canvas.blit(ghost, box)


def draw_gauge(
    canvas: Surface, paints: Paints, colour: int, gauge: Gauge, feet: tuple[int, int], blink: bool
) -> None:
    """A pip for each hit point, beside the side's emblem. The pips at stake blink."""
    pips = min(gauge.most, _LONGEST_GAUGE)
    box = Rect(feet[0] - pips * _PIP // 2 + 3, feet[1] - _GAUGE_LIFT, pips * _PIP + 1, 5)
    canvas.fill(nearest(INK, paints.mode), box)
    now, then = (-(-hp * pips // gauge.most) for hp in (gauge.hp, gauge.hp + gauge.change))
    full = side_colour(colour, paints.mode)
    for pip in range(pips):
        shade: RGB = full if pip < now else _EMPTY
        if min(now, then) <= pip < max(now, then) and blink:
            shade = _LOSS if then < now else _GAIN
        width = _PIP if pip % 2 == 0 and pip + 1 < pips else _PIP - 1
        canvas.fill(nearest(shade, paints.mode), (box.x + 1 + pip * _PIP, box.y + 1, width, 3))
    image, dx, dy = paints.stamp(f"emblem/{colour}", paints.tint(colour=colour))
    canvas.blit(image, (box.x - 4 + dx, box.centery + dy))
