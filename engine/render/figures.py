"""Drawing units: the sprite, its outline when something hides it, and its health."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.render.decals import INK
from engine.render.paints import Paints, Stamp
from engine.render.palette import Mode, nearest, side_colour
from engine.render.projection import Projection
from engine.render.scene import Figure, Gauge

_HIDDEN_SHARE = 0.2
_GAUGE_WIDTH, _GAUGE_LIFT = 14, 42
_EMPTY, _LOSS, _GAIN = (70, 66, 96), (255, 246, 224), (126, 240, 140)
# The sides' emblems, small enough to stand in a crowd.
_BADGES = (
    (".##.", "####", "####", ".##."),
    ("..#..", ".###.", ".###.", "#####"),
    ("####", "#..#", "#..#", "####"),
    ("#...#", ".###.", ".###.", "#...#"),
)

_mask = lru_cache(maxsize=128)(pygame.mask.from_surface)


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


def outline_hidden(canvas: Surface, paints: Paints, everyone: list[Posed], frame: Rect) -> None:
    """Outlines what the scenery covers, found by comparing the canvas with each sprite."""
    masks = [_mask(posed.image) for posed in everyone]
    boxes = [posed.box for posed in everyone]
    ghosts = []
    for posed, whole in zip(everyone, masks, strict=True):
        box = posed.box.move(-frame.x, -frame.y)
        if not posed.figure.gauge or posed.figure.opacity < 255 or not frame.contains(posed.box):
            continue
        hidden = whole.copy()
        same = pygame.mask.from_threshold(canvas.subsurface(box), 0, (1, 1, 1, 255), posed.image)
        hidden.erase(same, (0, 0))
        for other in posed.box.collidelistall(boxes):
            if everyone[other].feet[1] > posed.feet[1]:
                corner = boxes[other]
                hidden.erase(masks[other], (corner.x - posed.box.x, corner.y - posed.box.y))
        if hidden.count() >= whole.count() * _HIDDEN_SHARE:
            colour = side_colour(posed.figure.colour, paints.mode)
            ghost = hidden.to_surface(setcolor=(*colour, 80), unsetcolor=(0, 0, 0, 0))
            for point in filter(hidden.get_at, whole.outline()):
                ghost.set_at(point, colour)
            ghosts.append((ghost, box.topleft))
    canvas.fblits(ghosts)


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
