"""Packs pictures into indexed PNG sheets and writes the index that the game reads."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame

from assets.art import effects, logo, markers
from assets.art.figures import unit_frames
from assets.art.figures.classes import CLASSES
from assets.art.glyphs import pixel_glyphs
from assets.art.raster.picture import Picture, Pictures, Pixels
from assets.art.scenery import cliffs, ground, houses, litter, masonry, plants, walls, wayside
from engine.render.colour.palette import Tint, colours
from engine.render.sprites.atlas import INDEX_NAME, SpriteEntry

SHEET_WIDTH = 640
SOURCES: dict[str, Callable[[], Pictures]] = {
    "ground": ground.pictures,
    "cliffs": cliffs.pictures,
    "plants": plants.pictures,
    "litter": litter.pictures,
    "masonry": masonry.pictures,
    "markers": markers.pictures,
    "effects": effects.pictures,
    "glyphs": pixel_glyphs.pictures,
    "logo": logo.pictures,
    "busts": unit_frames.busts,
    "houses": houses.pictures,
    "walls": walls.pictures,
    "wayside": wayside.pictures,
    **{name: partial(unit_frames.pictures, name) for name in CLASSES},
    **{f"{name}_racks": partial(unit_frames.racks, name) for name in CLASSES},
}


def bake(folder: Path) -> None:
    """Moves the files in together at the end, so that the game can be run during a bake."""
    with TemporaryDirectory(dir=folder) as scratch:
        _write(Path(scratch))
        for path in list(Path(scratch).iterdir()):
            path.replace(folder / path.name)


def _write(folder: Path) -> None:
    entries: dict[str, SpriteEntry] = {}
    for sheet, source in SOURCES.items():
        pixels, placed = pack(sheet, dict(source()))
        _save(pixels, folder / f"{sheet}.png")
        entries |= placed
    # One sprite a line keeps the diffs readable.
    lines = ",\n".join(f'"{name}": {json.dumps(entry)}' for name, entry in entries.items())
    (folder / INDEX_NAME).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


def pack(sheet: str, pictures: dict[str, Picture]) -> tuple[Pixels, dict[str, SpriteEntry]]:
    """Lays the pictures out in rows, in order, so that a sheet can be read by eye."""
    entries = {}
    left = top = bottom = 0
    span = max(SHEET_WIDTH, *(picture.pixels.shape[1] for picture in pictures.values()))
    for name, picture in pictures.items():
        height, width = picture.pixels.shape
        if left + width > span:
            left, top = 0, bottom + 1
        entries[name] = SpriteEntry(sheet, left, top, width, height, *picture.anchor)
        left, bottom = left + width + 1, max(bottom, top + height)
    pixels = np.zeros((bottom, span), np.uint8)
    for name, at in entries.items():
        pixels[at.top : at.top + at.height, at.left : at.left + at.width] = pictures[name].pixels
    return pixels, entries


def _save(pixels: Pixels, path: Path) -> None:
    height, width = pixels.shape
    surface = pygame.image.frombytes(pixels.tobytes(), (width, height), "P")
    surface.set_palette(colours(Tint()))
    surface.set_colorkey(0)
    pygame.image.save(surface, path)
