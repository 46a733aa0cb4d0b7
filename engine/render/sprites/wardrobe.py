"""Dresses a unit's sprites and portrait in the looks that its player chose.

Skin and hair are a change of index. The rest comes from the sprite's rack, `rack/<name>`, a grid
with a column for each option and three rows: the figure in that headgear, that accessory, and where
the accessory shows. In the last row, bit n of a pixel is set if it shows under headgear n.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from engine.render.colour.palette import SHADES, index
from engine.render.sprites.atlas import Atlas, Sprite

SKINS = {
    "Fair": "skin",
    "Olive": "olive_skin",
    "Tan": "tan_skin",
    "Brown": "brown_skin",
    "Dark": "dark_skin",
}
HAIRS = {
    "Brown": "hair",
    "Blond": "fair_hair",
    "Black": "dark_hair",
    "Silver": "grey_hair",
    "Ginger": "red_hair",
    "Rose": "rose_hair",
}
OWN = "Default"
CHOICES: dict[str, tuple[str, ...]] = {
    "skin": (OWN, *SKINS),
    "hair": (OWN, *HAIRS),
    "headgear": (OWN, "Bare", "Bandana", "Hood", "Horned helm", "Beret", "Wreath"),
    "accessory": (OWN, "Beard", "Moustache", "Eyepatch", "Spectacles", "Scarf", "War paint"),
}
RACK_COLUMNS = max(len(CHOICES["headgear"]), len(CHOICES["accessory"]))
RACK_ROWS = 3
CACHED_SPRITES = 2048


class Looks(NamedTuple):
    """An option from each of `CHOICES`. Zero is the class's own, and numbers wrap round."""

    skin: int = 0
    hair: int = 0
    headgear: int = 0
    accessory: int = 0


class Wardrobe:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._dressed = lru_cache(CACHED_SPRITES)(self._dress)

    def sprite(self, name: str, looks: Looks) -> Sprite:
        """A `unit/`, `portrait/` or `bust/` sprite in those looks, shared between callers."""
        wrapped = Looks(*(n % len(CHOICES[part]) for part, n in looks._asdict().items()))
        return self._dressed(name, wrapped) if any(wrapped) else self._atlas.sprite(name)

    def _dress(self, name: str, looks: Looks) -> Sprite:
        if looks.headgear or looks.accessory:
            figure = _assembled(self._atlas.sprite(f"rack/{name}"), looks)
        else:
            figure = self._atlas.sprite(name)
        skin = SKINS.get(CHOICES["skin"][looks.skin])
        hair = HAIRS.get(CHOICES["hair"][looks.hair])
        pixels = pygame.image.tobytes(figure.image, "P").translate(dye(skin, hair))
        dyed = Sprite(_image(pixels, figure.image), figure.anchor)
        # A portrait keeps its frame. A unit is trimmed, so that its box still says how tall it is.
        return _trimmed(dyed) if name.startswith("unit/") else dyed


@cache
def dye(skin: str | None, hair: str | None) -> bytes:
    """A table that turns any skin and any hair into these materials. None leaves one as it is."""
    table = bytearray(range(256))
    for wanted, family in ((skin, SKINS), (hair, HAIRS)):
        for material in family.values():
            start = index(wanted or material, 0)
            table[index(material, 0) : index(material, SHADES)] = range(start, start + SHADES)
    return bytes(table)


def _assembled(rack: Sprite, looks: Looks) -> Sprite:
    width, height = rack.image.get_width() // RACK_COLUMNS, rack.image.get_height() // RACK_ROWS
    cells = [
        rack.image.subsurface(column * width, row * height, width, height)
        for row, column in enumerate((looks.headgear, looks.accessory, looks.accessory))
    ]
    layers = zip(*(pygame.image.tobytes(cell, "P") for cell in cells), strict=True)
    bit = 1 << looks.headgear
    pixels = bytes([accessory if shows & bit else figure for figure, accessory, shows in layers])
    return Sprite(_image(pixels, cells[0]), rack.anchor)


def _image(pixels: bytes, like: pygame.Surface) -> pygame.Surface:
    image = pygame.image.frombytes(pixels, like.get_size(), "P")
    image.set_palette(like.get_palette())
    image.set_colorkey(0)
    return image


def _trimmed(sprite: Sprite) -> Sprite:
    box, (x, y) = sprite.image.get_bounding_rect(), sprite.anchor
    return Sprite(sprite.image.subsurface(box).copy(), (x - box.left, y - box.top))
