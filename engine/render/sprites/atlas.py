"""The baked sprites, by name."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import NamedTuple

import msgspec
import pygame

from engine.folders import ASSETS

SHEETS = ASSETS / "sheets"
INDEX_NAME = "atlas.json"


class SpriteEntry(NamedTuple):
    """Where a sprite lies on its sheet."""

    sheet: str
    left: int
    top: int
    width: int
    height: int
    anchor_x: int
    anchor_y: int


@dataclass(frozen=True, slots=True)
class Sprite:
    image: pygame.Surface
    """Eight bits a pixel, with index 0 transparent."""
    anchor: tuple[int, int]
    """The pixel that goes on the tile's centre. It may lie outside the image."""


class Atlas:
    """Reads each sheet when it is first needed. Works without a display."""

    def __init__(self) -> None:
        self._entries = msgspec.json.decode(
            (SHEETS / INDEX_NAME).read_bytes(), type=dict[str, SpriteEntry]
        )
        self._sheets: dict[str, pygame.Surface] = {}
        self._sprites: dict[str, Sprite] = {}

    def names(self) -> tuple[str, ...]:
        return tuple(self._entries)

    def sprite(self, name: str) -> Sprite:
        """The sprite of that name, shared between callers. Raises KeyError if there is none."""
        if name not in self._sprites:
            self._sprites[name] = self._cut(self._entries[name])
        return self._sprites[name]

    def frames(self, prefix: str) -> tuple[str, ...]:
        """The names prefix/0, prefix/1 and so on; empty if there are none."""
        return tuple(takewhile(self._entries.__contains__, (f"{prefix}/{n}" for n in count())))

    def _cut(self, entry: SpriteEntry) -> Sprite:
        if entry.sheet not in self._sheets:
            self._sheets[entry.sheet] = pygame.image.load(SHEETS / f"{entry.sheet}.png")
        area = (entry.left, entry.top, entry.width, entry.height)
        image = self._sheets[entry.sheet].subsurface(area).copy()
        image.set_colorkey(0)
        return Sprite(image, (entry.anchor_x, entry.anchor_y))
