"""The timber and brass that panels and buttons are made of. `grain` is the size of their pixel."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Color, Rect, Surface

from engine.render.colour.palette import RGB
from engine.ui.toolkit import theme

_CORNER = (
    "kkkkkkkkk.",
    "kWYYYYYYyk",
    "kYyyyyyook",
    "kYyWokkkk.",
    "kYyook....",
    "kYykk.....",
    "kYyk......",
    "kYok......",
    "kyok......",
    ".kk.......",
)
_BRASS = {
    "k": theme.INK,
    "W": (255, 240, 190),
    "Y": (226, 184, 96),
    "y": (184, 136, 62),
    "o": (122, 82, 42),
}
_WHITE = 255, 244, 220


@lru_cache(maxsize=96)
def plate(
    size: tuple[int, int], grain: int, face: RGB, edge: RGB, alpha: int, bevel: bool
) -> Surface:
    """Notched at the corners. With a bevel it is a plank, and without one a plain inlay."""
    image = Surface(size, pygame.SRCALPHA)
    _notched(image, 0, grain, Color(*theme.INK, 200))
    _notched(image, grain // 2, grain, Color(edge))
    inside = _notched(image, grain * 3 // 2, grain, colour := Color(*face, alpha))
    if bevel:
        _figure(image, inside.inflate(-2 * grain, -2 * grain), grain, colour)
        strip = Rect(inside.x + grain, inside.y, inside.width - 2 * grain, grain)
        image.fill(colour.lerp((*_WHITE, alpha), 0.2), strip)
        image.fill(colour.lerp((*theme.INK, alpha), 0.4), strip.move_to(bottom=inside.bottom))
    return image


@lru_cache(maxsize=24)
def panel(size: tuple[int, int], grain: int, edge: RGB) -> Surface:
    """A slate in a timber frame, with brass at the corners."""
    image = Surface(size, depth=32)
    box, timber = image.get_rect(), Color(edge)
    image.fill(theme.INK)
    for inset, colour in enumerate((timber, timber.lerp(theme.INK, 0.42), Color(theme.INK))):
        image.fill(colour, box.inflate(-grain * (2 * inset + 1), -grain * (2 * inset + 1)))
    slate = box.inflate(-6 * grain, -6 * grain)
    image.fill(face := Color(theme.PANEL), slate)
    for step in range(6):
        band = Rect(slate.x, slate.y, slate.width, (6 - step) * 5 * grain).clip(slate)
        image.fill(face.lerp(theme.MIST, 0.014 * (step + 1)), band)
    corner = _corner(grain)
    for right in (False, True):
        for below in (False, True):
            spot = right * (box.width - corner.width), below * (box.height - corner.height)
            image.blit(pygame.transform.flip(corner, right, below), spot)
    return image


def _notched(image: Surface, inset: int, grain: int, colour: Color) -> Rect:
    layer = image.get_rect().inflate(-2 * inset, -2 * inset)
    image.fill(colour, layer.inflate(-2 * grain, 0))
    image.fill(colour, layer.inflate(0, -2 * grain))
    return layer


def _figure(image: Surface, room: Rect, grain: int, colour: Color) -> None:
    """Streaks along the wood, the same for every plank of one size."""
    random = Random(room.width)
    tones = colour.lerp((*theme.INK, colour.a), 0.08), colour.lerp((*_WHITE, colour.a), 0.045)
    for y in range(room.top + grain, room.bottom - grain, 2 * grain):
        x = room.left - grain * random.randrange(30)
        while x < room.right:
            length = grain * random.randrange(6, 34)
            image.fill(random.choice(tones), Rect(x, y, length, grain).clip(room))
            x += length + grain * random.randrange(10, 60)


def _corner(grain: int) -> Surface:
    image = Surface((len(_CORNER), len(_CORNER)), pygame.SRCALPHA)
    for y, row in enumerate(_CORNER):
        for x, mark in enumerate(row):
            image.set_at((x, y), _BRASS.get(mark, (0, 0, 0, 0)))
    return pygame.transform.scale_by(image, grain)
