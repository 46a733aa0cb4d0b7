"""What is behind the board and the menus."""

from functools import lru_cache

import pygame
from pygame import Surface

from engine.render.colour.palette import Mode, nearest

_GLOW, _DEEP = (38, 42, 78), (15, 15, 30)


def paint_sky(size: tuple[int, int], mode: Mode) -> Surface:
    """A night sky that brightens behind the board."""
    glow = Surface((16, 9), depth=32)
    for x in range(16):
        for y in range(9):
            away = min(pygame.Vector2((x - 7.5) / 9, (y - 3.5) / 6).length(), 1)
            glow.set_at((x, y), pygame.Color(_GLOW).lerp(_DEEP, away))
    image = pygame.transform.smoothscale(glow, size)
    if nearest(_DEEP, mode) != _DEEP:
        image.fill(nearest(_DEEP, mode))
    return image


sky = lru_cache(maxsize=4)(paint_sky)
"""The same, shared between callers."""
