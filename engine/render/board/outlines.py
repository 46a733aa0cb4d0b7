"""The outlines of units that the scenery hides, found by comparing the board with each sprite."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from engine.render.board.draw_list import DrawList
from engine.render.colour.palette import RGB, side_colour
from engine.render.sprites.unit_sprites import Posed

_HIDDEN_SHARE = 0.2

_mask = lru_cache(maxsize=128)(pygame.mask.from_surface)


class Outlines:
    """Each is kept until the board under it is drawn again."""

    def __init__(self) -> None:
        self._kept: dict[object, Surface | None] = {}

    def draw(
        self,
        canvas: Surface,
        draw_list: DrawList,
        redrawn: list[Rect],
        undrawn: Sequence[Rect] = (),
    ) -> None:
        frame, everyone = draw_list.frame, draw_list.posed
        old, self._kept = self._kept, {}
        stamps = []
        for posed in everyone:
            figure, image, box, feet = posed
            if not figure.gauge or figure.opacity < 255 or not frame.contains(box):
                continue
            if box.collidelist(undrawn) >= 0:
                continue
            key, spot = (image, feet), box.move(-frame.x, -frame.y)
            if key in old and box.collidelist(redrawn) < 0:
                outline = old[key]
            else:
                colour = side_colour(figure.colour, draw_list.tint.mode)
                outline = _outline(posed, canvas.subsurface(spot), everyone, colour)
            self._kept[key] = outline
            if outline is not None:
                stamps.append((outline, spot.topleft))
        canvas.fblits(stamps)


def _outline(posed: Posed, drawn: Surface, everyone: list[Posed], colour: RGB) -> Surface | None:
    """None if little is hidden. What the units in front cover does not count."""
    whole = _mask(posed.image)
    hidden = pygame.mask.from_surface(posed.image)  # `Mask.copy` leaks, as of pygame-ce 2.5.
    hidden.erase(pygame.mask.from_threshold(drawn, 0, (1, 1, 1, 255), posed.image), (0, 0))
    for _, image, box, feet in everyone:
        if feet[1] > posed.feet[1] and box.colliderect(posed.box):
            hidden.erase(_mask(image), (box.x - posed.box.x, box.y - posed.box.y))
    if hidden.count() < whole.count() * _HIDDEN_SHARE:
        return None
    outline = hidden.to_surface(setcolor=(*colour, 80), unsetcolor=(0, 0, 0, 0))
    for point in filter(hidden.get_at, whole.outline()):
        outline.set_at(point, colour)
    return outline
