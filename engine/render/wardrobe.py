"""Dresses a unit's sprites and portrait in the looks that its player chose."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from engine.render.atlas import Atlas, Sprite
from engine.render.palette import SHADES, index

_HAIRS = ("hair", "hair", "fair_hair", "dark_hair", "grey_hair", "fire", "magic", "life")
CHOICES: dict[str, tuple[str, ...]] = {
    "skin": ("Default", "Pale", "Olive", "Tan", "Brown", "Dark"),
    "hair": ("Default", "Brown", "Blond", "Black", "Silver", "Ginger", "Teal", "Rose"),
    "headgear": ("Default", "Bare", "Bandana", "Hood", "Horned helm", "Beret", "Wreath"),
    "accessory": ("Default", "Beard", "Moustache", "Eyepatch", "Spectacles", "Scarf", "War paint"),
}


class Looks(NamedTuple):
    skin: int = 0
    hair: int = 0
    headgear: int = 0
    accessory: int = 0


class Wardrobe:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._dressed = lru_cache(1024)(self._dress)

    def sprite(self, name: str, looks: Looks) -> Sprite:
        return self._dressed(name, looks)

    def _dress(self, name: str, looks: Looks) -> Sprite:
        plain = self._atlas.sprite(name)
        hair = looks.hair % len(_HAIRS)
        if not hair:
            return plain
        start, end = index("hair", 0), index(_HAIRS[hair], 0)
        table = bytes.maketrans(
            bytes(range(start, start + SHADES)), bytes(range(end, end + SHADES))
        )
        pixels = pygame.image.tobytes(plain.image, "P").translate(table)
        image = pygame.image.frombytes(pixels, plain.image.get_size(), "P")
        image.set_palette(plain.image.get_palette())
        image.set_colorkey(0)
        return Sprite(image, plain.anchor)
