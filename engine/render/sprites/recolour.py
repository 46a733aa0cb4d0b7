"""Indexed sprites in their colours, ready to blit."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from engine.render.colour.palette import Hour, Light, Mode, Tint, colours, cycles
from engine.render.scene import Item
from engine.render.scenery.neighbourhood import Piece
from engine.render.sprites.atlas import Atlas, Sprite
from engine.render.sprites.wardrobe import Looks, Wardrobe

_CLEAR = (255, 0, 255)


class Stamp(NamedTuple):
    """A picture, and where its corner goes from the point it stands on."""

    image: Surface
    dx: int
    dy: int

    def at(self, x: int, y: int) -> "Stamp":
        return Stamp(self.image, self.dx + x, self.dy + y)


class Flattened(NamedTuple):
    """Several pieces as one indexed sprite."""

    sprite: Sprite
    box: Rect
    """From the point it stands on."""
    cycles: bool


class Paints:
    """Tints on first use and keeps what is used often. Needs no display."""

    def __init__(self) -> None:
        self.atlas = Atlas()
        self.hour = Hour.DAY
        self.mode = Mode.FULL
        self._wardrobe = Wardrobe(self.atlas)
        self.frames = lru_cache(maxsize=None)(self.atlas.frames)
        self.stamp = lru_cache(maxsize=1024)(self._stamp)
        self.item = lru_cache(maxsize=256)(self._item)
        self.layered = lru_cache(maxsize=8192)(self._layered)
        self.flatten = lru_cache(maxsize=4096)(self._flatten)
        self.enlarged = lru_cache(maxsize=128)(self._enlarged)

    def tint(
        self, biome: str = "meadow", colour: int | None = None, light: Light = Light.DAY
    ) -> Tint:
        return Tint(biome, colour, light, 0, self.hour, self.mode)

    def frame(self, prefix: str, number: int) -> str:
        """One frame of an animation, counting round and round."""
        frames = self.frames(prefix)
        return frames[number % len(frames)]

    @cached_property
    def _sheet_palette(self) -> list[Color]:
        """Every sheet has the same palette."""
        return self.atlas.sprite("top/grass/0").image.get_palette()

    def _stamp(self, name: str, tint: Tint, looks: Looks | None = None) -> Stamp:
        sprite = self._wardrobe.sprite(name, looks) if looks else self.atlas.sprite(name)
        return _tinted(sprite, tint)

    def _item(self, item: Item, setting: Tint, light: Light) -> Stamp:
        """An item's stamp: in its own light if it has one, and otherwise in the tile's."""
        tint = setting._replace(side=item.colour, light=item.light or light)
        return self.stamp(item.sprite, tint).at(item.dx, item.dy)

    def _layered(self, pieces: tuple[Piece, ...], tint: Tint) -> Stamp:
        stamp = _tinted(self.flatten(pieces).sprite, tint)
        # Scenery is only ever blitted, and run-length coding makes that twice as fast.
        stamp.image.set_colorkey(_CLEAR, pygame.RLEACCEL)
        return stamp

    def _flatten(self, pieces: tuple[Piece, ...]) -> Flattened:
        placed = []
        for piece in pieces:
            sprite = self.atlas.sprite(piece.sprite)
            corner = piece.dx - sprite.anchor[0], piece.dy - sprite.anchor[1]
            placed.append((sprite.image, Rect(corner, sprite.image.size)))
        box = placed[0][1].unionall([rect for _, rect in placed])
        flat = Surface(box.size, depth=8)
        # With the sheets' own palette, SDL copies indices and does not remap them.
        flat.set_palette(self._sheet_palette)
        flat.fblits([(image, (rect.x - box.x, rect.y - box.y)) for image, rect in placed])
        return Flattened(Sprite(flat, (-box.x, -box.y)), box, cycles(flat))

    def _enlarged(self, name: str, tint: Tint, factor: int, looks: Looks | None = None) -> Stamp:
        image, dx, dy = self.stamp(name, tint, looks)
        return Stamp(pygame.transform.scale_by(image, factor), dx * factor, dy * factor)


@lru_cache(maxsize=128)
def _palette(tint: Tint) -> list[Color]:
    """pygame reads these ten times as fast as tuples."""
    return [Color(colour) for colour in colours(tint)]


def _tinted(sprite: Sprite, tint: Tint) -> Stamp:
    indexed = sprite.image.copy()
    indexed.set_palette(_palette(tint))
    indexed.set_colorkey(0)
    image = Surface(indexed.size, depth=32)
    image.fill(_CLEAR)
    image.blit(indexed, (0, 0))
    image.set_colorkey(_CLEAR)
    return Stamp(image, -sprite.anchor[0], -sprite.anchor[1])
