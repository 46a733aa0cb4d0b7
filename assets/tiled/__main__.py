"""Bakes the tileset from the game's own art.

Each terrain has a row, so that a new one renumbers no tile in anybody's map.
"""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from engine.content.unit_data import built_in_catalog
from engine.grid.footing import MAX_HEIGHT
from engine.render.colour.palette import Tint, colours
from engine.render.scenery.neighbourhood import FLOOR
from engine.render.scenery.tile_sprites import STEP, dress
from engine.render.sprites.atlas import Atlas
from engine.rules.model.catalog import CLASSIC

FOLDER = Path(__file__).parent
WIDTH, DEPTH, TALLEST = 48, 24, 128
BASE = -FLOOR * STEP
"""Pixels of cliff below a tile at height 0."""


def block(atlas: Atlas, look: str, height: int) -> pygame.Surface:
    image = pygame.Surface((WIDTH, TALLEST), pygame.SRCALPHA)
    centre = pygame.Vector2(WIDTH // 2, TALLEST - BASE - DEPTH // 2 - height * STEP)
    ground, props = dress(0, 0, lambda x, y: (look, height) if x == y == 0 else None)
    for piece in (*ground, *props):
        sprite = atlas.sprite(piece.sprite)
        sprite.image.set_palette(colours(Tint()))
        image.blit(sprite.image, centre + pygame.Vector2(piece.dx, piece.dy) - sprite.anchor)
    return image


def node(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def bake() -> None:
    atlas, terrains, heights = Atlas(), built_in_catalog(CLASSIC).terrain, range(MAX_HEIGHT + 1)
    sheet = pygame.Surface((WIDTH * len(heights), TALLEST * len(terrains)), pygame.SRCALPHA)
    tileset = Element("tileset", version="1.10", name="fogline", columns=str(len(heights)))
    tileset.attrib.update(
        tilewidth=str(WIDTH), tileheight=str(TALLEST), tilecount=str(len(terrains) * len(heights))
    )
    node(tileset, "tileoffset", x=0, y=BASE)
    node(tileset, "grid", orientation="isometric", width=WIDTH, height=DEPTH)
    node(tileset, "image", source="fogline.png", width=sheet.width, height=sheet.height)
    for number, (terrain, height) in enumerate(product(terrains, heights)):
        spot = height * WIDTH, number // len(heights) * TALLEST
        sheet.blit(block(atlas, terrain.look, height), spot)
        properties = node(node(tileset, "tile", id=number), "properties")
        node(properties, "property", name="height", type="int", value=height)
        node(properties, "property", name="terrain", value=terrain.name)
    ElementTree.indent(tileset, " ")
    (FOLDER / "fogline.tsx").write_bytes(
        ElementTree.tostring(tileset, "UTF-8", xml_declaration=True)
    )
    pygame.image.save(sheet, FOLDER / "fogline.png")


if __name__ == "__main__":
    bake()
