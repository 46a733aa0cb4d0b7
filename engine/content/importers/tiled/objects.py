"""The objects that mark spawns, beacons and minefields, and the cells they cover."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.importers.tiled.cells import Cell
from engine.content.importers.tiled.parsing import load_beside
from engine.content.importers.tiled.schema import (
    ID_MASK,
    Described,
    Map,
    Object,
    Template,
    Tileset,
    TilesetTile,
)
from engine.errors import InputError
from engine.grid.position import MAX_SIZE

ROLES = ("spawn", "beacon", "minefield")
MAX_MARKED = MAX_SIZE**2
"""Cells that all of a map's markers may cover between them."""


class MarkedArea(NamedTuple):
    role: str
    label: str
    """How an error names it."""
    settings: dict[str, str]
    cells: list[Cell]


def read_tiles(owner: Path, tilesets: Iterable[Tileset]) -> dict[int, TilesetTile]:
    """The tiles that have a class or properties, by the id that layers and objects use."""
    tiles: dict[int, TilesetTile] = {}
    for entry in tilesets:
        tileset = load_beside(owner, entry.source, Tileset) if entry.source else entry
        tiles |= {entry.firstgid + tile.id: tile for tile in tileset.tiles}
    return tiles


def read_markers(
    path: Path, source: Map, objects: Iterable[Object], tiles: Mapping[int, TilesetTile]
) -> Iterator[MarkedArea]:
    @cache
    def template(name: str) -> tuple[Object, TilesetTile | None]:
        found = load_beside(path, name, Template)
        own = read_tiles(path.parent / name, [found.tileset] if found.tileset else [])
        return found.object, own.get(found.object.gid & ID_MASK)

    marked = 0
    for item in objects:
        # An object takes what it does not say itself from its template, and then from its tile.
        lineage: list[Described | None] = [item, tiles.get(item.gid & ID_MASK)]
        if item.template:
            model, tile = template(item.template)
            lineage[1:] = [model, lineage[1] or tile]
            unsaid = ("width", "height", "gid", "rotation", "polygon", "polyline")
            item = replace(item, **{k: getattr(item, k) or getattr(model, k) for k in unsaid})
        known = [part for part in lineage if part]
        role = next((part.role() for part in known if part.role()), "")
        if role not in ROLES:
            continue
        label = f"{path}: the {role} with id {item.id}"
        if item.rotation or item.polygon or item.polyline:
            raise InputError(f"{label} must be a point, a tile or an upright rectangle")
        columns, rows = _span(source, item)
        if (marked := marked + len(columns) * len(rows)) > MAX_MARKED:
            raise InputError(f"{path}: its objects mark more than {MAX_MARKED} tiles")
        settings = {k: v for part in reversed(known) for k, v in part.settings().items()}
        yield MarkedArea(role, label, settings, [(x, y) for x in columns for y in rows])


def _span(source: Map, item: Object) -> tuple[range, range]:
    isometric = source.orientation == "isometric"
    # An isometric map measures both of an object's axes in tile heights.
    across, down = source.tileheight if isometric else source.tilewidth, source.tileheight
    x, y, width, height = item.x / across, item.y / down, item.width / across, item.height / down
    if not item.gid:
        return _covered(x, width), _covered(y, height)
    # A tile object stands on its anchor, however large its picture is.
    column, row = ceil(x) - 1 if isometric else floor(x + width / 2), ceil(y) - 1
    return range(column, column + 1), range(row, row + 1)


def _covered(start: float, length: float) -> range:
    """The cells whose middles lie in a span, or else the one that holds the span's own middle."""
    middle = floor(start + length / 2)
    return range(ceil(start - 0.5), ceil(start + length - 0.5)) or range(middle, middle + 1)
