"""What is behind every page: wooded ridges in the fog."""

from functools import lru_cache
from math import sin
from random import Random

import pygame
from pygame import Color, Surface

from engine.render.sprites.recolour import Paints
from engine.ui.toolkit import theme

_HEIGHT = 360
"""In pixels of art, at the least."""
_ZENITH, _HAZE = Color(16, 18, 36), Color(74, 88, 116)
_RIDGES = (0.125, 0.4, 0.63, 0.83, 1.04)
"""How far down each lies, from the farthest."""
_FOG_DEPTH = 70


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], paints: Paints) -> Surface:
    zoom = max(size[1] // _HEIGHT, 1)
    art = Surface((-(-size[0] // zoom), -(-size[1] // zoom)), depth=32)
    _fade(art, 0, art.height // 7, _ZENITH, _HAZE)
    random = Random(4)
    for _ in range(art.width // 12):
        star = random.randrange(art.width), random.randrange(art.height // 18)
        art.set_at(star, _HAZE.lerp(theme.TEXT, random.random() / 2))
    for number, depth in enumerate(_RIDGES):
        _draw_ridge(art, paints, random, depth, number / (len(_RIDGES) - 1))
    return pygame.transform.scale_by(art, zoom)


def _draw_ridge(art: Surface, paints: Paints, random: Random, depth: float, near: float) -> None:
    level, phase = round(art.height * depth), random.random() * 9

    def crest(x: int) -> int:
        return round(level + 9 * sin(x / 83 + phase) + 4 * sin(x / 31 + 2 * phase))

    shape = pygame.Mask(art.size)
    column = pygame.Mask((1, art.height), fill=True)
    for x in range(art.width):
        shape.draw(column, (x, crest(x)))
    trees = [paints.atlas.sprite(name).image for name in paints.frames("tree/pine")]
    scale = 0.5 + near * 0.75
    outlines = [pygame.mask.from_surface(pygame.transform.scale_by(t, scale)) for t in trees]
    for x in range(-10, art.width, round(9 * scale)):
        if sin(x / 47 + phase * 3) + random.random() > 0:
            tree = random.choice(outlines)
            shape.draw(tree, (x, crest(x) - tree.get_size()[1] + random.randrange(5, 12)))
    dark = _HAZE.lerp(theme.INK, 0.42 + 0.5 * near)
    shades = Surface(art.size, depth=32)
    _fade(shades, level - 6, level + _FOG_DEPTH, dark, _HAZE.lerp(theme.INK, 0.12 + 0.3 * near))
    shape.to_surface(art, setsurface=shades, unsetcolor=None)


def _fade(image: Surface, top: int, bottom: int, above: Color, below: Color) -> None:
    """In bands, as the rest of the art is shaded."""
    image.fill(above)
    for y in range(top, min(bottom, image.height), 4):
        image.fill(above.lerp(below, (y - top) / (bottom - top)), (0, y, image.width, image.height))
