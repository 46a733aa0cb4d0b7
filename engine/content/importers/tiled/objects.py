"""The objects that mark spawns, beacons and minefields."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.importers.tiled.cells import Cell
from engine.content.importers.tiled.parsing import Files
from engine.content.importers.tiled.project import PropertyReader, Types, class_of
from engine.content.importers.tiled.schema import Described, Layer, Map, Object, Template, Tileset
from engine.content.importers.tiled.shapes import Outline
from engine.content.importers.tiled.tilesets import Tilesets
from engine.errors import InputError
from engine.grid.position import MAX_SIZE
from engine.rules.model.gamemap import MAX_SIDES

ROLES = ("spawn", "beacon", "minefield")
MAX_MARKED = MAX_SIZE**2
"""Cells that all of a map's markers may cover between them."""
MAX_OBJECTS = 16_384

_INHERITED = ("name", "width", "height", "gid", "polygon", "polyline", "ellipse", "capsule")


class MarkedArea(NamedTuple):
    role: str
    properties: PropertyReader
    cells: list[Cell]
    side: int = 0


class _Marker(NamedTuple):
    role: str
    properties: PropertyReader
    item: Object
    tileset: Tileset


class Markers:
    """Whatever looks meant as a marker, and does not become one, is added to `warnings`."""

    def __init__(
        self, path: Path, source: Map, files: Files, types: Types, warnings: list[str]
    ) -> None:
        self._path, self._source, self._files, self._types = path, source, files, types
        self._warnings = warnings
        self._weight = 0

    def read(self, layers: Sequence[Layer], tilesets: Tilesets) -> list[MarkedArea]:
        if sum(len(layer.objects) for layer in layers) > MAX_OBJECTS:
            raise InputError(f"{self._path}: has more than the limit of {MAX_OBJECTS} objects")
        found = [self._marker(item, layer, tilesets) for layer in layers for item in layer.objects]
        markers = [marker for marker in found if marker]
        return [
            *self._zones([marker for marker in markers if marker.role == "spawn"]),
            *(self._area(marker) for marker in markers if marker.role != "spawn"),
        ]

    def _marker(self, item: Object, layer: Layer, tilesets: Tilesets) -> _Marker | None:
        # An object takes what it does not say itself from its template, and then from its tile.
        lineage: list[Described] = [item]
        if item.template:
            template = self._files.beside(self._path, item.template, Template)
            lineage.append(model := template.object)
            if template.tileset and not item.gid:
                owner = self._path.parent / item.template.replace("\\", "/")
                tilesets = Tilesets(owner, [template.tileset], self._files)
            item = replace(
                item,
                rotation=model.rotation if item.rotation is None else item.rotation,
                **{name: getattr(item, name) or getattr(model, name) for name in _INHERITED},
            )
        tileset, tile = tilesets.find(item.gid)
        lineage.append(tile)
        kind = class_of(lineage)[:60]
        named = f" named {item.name[:60]!r}" if item.name else ""
        if (role := kind.casefold()) in ROLES:
            properties = self._types.properties(f"the {role}{named} with id {item.id}", lineage)
            return _Marker(role, properties, item, tileset)
        clues = [kind] if kind else [item.name, layer.class_name, layer.name]
        if meant := next(filter(None, (_likely_role(clue[:60]) for clue in clues)), None):
            has = f"its class is {kind!r}" if kind else "it has no class"
            self._warnings.append(
                f"the object{named} with id {item.id} was left out, as {has}; "
                f"did you mean the class '{meant}'?"
            )
        return None

    def _zones(self, spawns: Iterable[_Marker]) -> Iterator[MarkedArea]:
        """Other games have a class called spawn too, so one with no side is never a fault."""
        sideless, sides = [], set()
        for spawn in spawns:
            try:
                side = spawn.properties.number("side", MAX_SIDES - 1)
            except InputError as error:
                self._warnings.append(f"{error}, so it was left out")
                continue
            if side is None:
                sideless.append(spawn)
            else:
                sides.add(side)
                yield self._area(spawn, side)
        # Tiled saves no property that is at its class's default, and that is usually 0.
        first_is_missing = bool(sides) and 0 not in sides
        for spawn in sideless:
            fate = "taken as side 0" if first_is_missing else "left out"
            self._warnings.append(
                f"{spawn.properties.label} has no 'side', so it was {fate}; "
                f"give it one from 0 to {MAX_SIDES - 1}"
            )
            if first_is_missing:
                yield self._area(spawn)

    def _area(self, marker: _Marker, side: int = 0) -> MarkedArea:
        if marker.item.polyline is not None:
            problem = "is a line, which has no inside; close it into a polygon"
            raise InputError(f"{self._path}: {marker.properties.label} {problem}")
        outline = Outline(self._source, marker.item, marker.tileset)
        self._weight += outline.weight()
        if self._weight > MAX_MARKED:
            raise InputError(f"{self._path}: its objects mark more than {MAX_MARKED} tiles")
        return MarkedArea(marker.role, marker.properties, outline.cells(), side)


@lru_cache(maxsize=256)
def _likely_role(text: str) -> str | None:
    """The role that some text holds or nearly spells."""
    folded = text.casefold()
    held = [role for role in ROLES if role in folded or folded.rstrip("s") == role[:4]]
    return next(iter(held or get_close_matches(folded, ROLES, n=1, cutoff=0.75)), None)
