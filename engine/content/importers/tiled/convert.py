"""From a Tiled map's layers and objects to a Fogline map."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from engine.content.importers.tiled.cells import Cell, cells, chunks
from engine.content.importers.tiled.objects import MarkedArea, read_markers, read_tiles
from engine.content.importers.tiled.parsing import MAX_NESTING, load, too_deep
from engine.content.importers.tiled.schema import Layer, Map
from engine.content.maps.layers import (
    BIOMES,
    DEFAULT_BUDGET,
    DEFAULT_SQUAD,
    MAX_MINEFIELDS,
    MAX_POINTS,
    bare_map,
    sown,
)
from engine.errors import InputError, unknown
from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import MAX_SIZE, Pos, pack
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import MAX_SIDES, Camp, GameMap, Minefield

MAX_CELLS = 32 * MAX_SIZE**2
"""In all of a map's layers together."""

_ORIENTATIONS = ("orthogonal", "isometric")


def read_tiled(path: Path, catalog: Catalog, named: Mapping[int, str]) -> tuple[GameMap, list[str]]:
    """The map and any warnings. `named` gives a terrain to tile ids that have none."""
    reader = _Reader(path, catalog, named)
    return reader.read(), reader.warnings()


class _Reader:
    def __init__(self, path: Path, catalog: Catalog, named: Mapping[int, str]) -> None:
        self._path = path
        self._source = source = load(path, Map)
        if source.orientation not in _ORIENTATIONS:
            kinds = " and ".join(_ORIENTATIONS)
            raise InputError(f"{path}: is {source.orientation[:20]!r}; only {kinds} maps import")
        if not source.infinite:
            self._check_size(source.width, source.height)
        self._layers = list(self._flatten(source.layers, 0))
        if sum(c.width * c.height for layer in self._layers for c in chunks(layer)) > MAX_CELLS:
            raise InputError(f"{path}: its layers hold more than the limit of {MAX_CELLS} cells")
        self._tiles = read_tiles(path, source.tilesets)
        self._terrains = [terrain.name for terrain in catalog.terrain]
        self._named = named
        self._meanings: dict[int, tuple[str | None, int | None]] = {}

    def read(self) -> GameMap:
        source = self._source
        terrain, heights = self._stack()
        objects = (item for layer in self._layers for item in layer.objects)
        markers = list(read_markers(self._path, source, objects, self._tiles))
        columns, rows = range(source.width), range(source.height)
        if source.infinite:
            columns, rows = self._bounds([*terrain, *(c for mark in markers for c in mark.cells)])
        elif any(x not in columns or y not in rows for x, y in terrain):
            raise InputError(f"{self._path}: has a layer that is larger than the map")

        settings = source.settings()
        biome = settings.get("biome", BIOMES[0]).casefold()
        if biome not in BIOMES:
            raise InputError(f"{self._path}: {unknown('biome', biome, BIOMES)}")
        ground = bare_map(
            settings.get("title", self._path.stem),
            [[terrain.get((x, y), "grass") for x in columns] for y in rows],
            [[heights.get((x, y), 0) for x in columns] for y in rows],
        )
        return _furnish(replace(ground, biome=biome), markers, columns, rows)

    def warnings(self) -> list[str]:
        found = []
        if blank := sorted(tile for tile, said in self._meanings.items() if said == (None, None)):
            found.append(
                f"these tile ids have no terrain and became grass, unless they lie over a tile "
                f"that has one (name them with --tile ID=TERRAIN): {', '.join(map(str, blank))}"
            )
        for tile, terrain in self._named.items():
            if tile not in self._meanings:
                found.append(f"--tile {tile} did nothing: no layer uses that id")
            elif (own := self._meanings[tile][0]) != terrain:
                found.append(f"--tile {tile} did nothing: its own property says {own}")
        return found

    def _flatten(self, layers: Iterable[Layer], depth: int) -> Iterator[Layer]:
        """From the bottom up."""
        for layer in layers:
            if depth >= MAX_NESTING:
                raise too_deep(self._path)
            yield layer
            yield from self._flatten(layer.layers, depth + 1)

    def _stack(self) -> tuple[dict[Cell, str], dict[Cell, int]]:
        """A cell takes its terrain, and its height, from the top tile that has one."""
        terrain: dict[Cell, str] = {}
        heights: dict[Cell, int] = {}
        for layer in self._layers:
            try:
                for cell, tile in cells(layer):
                    name, height = self._meanings.get(tile) or self._learn(tile)
                    terrain[cell] = name or terrain.get(cell, "grass")
                    if height is not None:
                        heights[cell] = height
                    if len(terrain) > MAX_SIZE**2:
                        raise ValueError(f"a map is at most {MAX_SIZE}x{MAX_SIZE} tiles")
            except ValueError as error:
                raise InputError(f"{self._path}, layer {layer.name[:60]!r}: {error}") from error
        return terrain, heights

    def _learn(self, tile: int) -> tuple[str | None, int | None]:
        settings = self._tiles[tile].settings() if tile in self._tiles else {}
        label = f"{self._path}: tile {tile}"
        name = settings.get("terrain", "").casefold() or self._named.get(tile)
        if name and name not in self._terrains:
            raise InputError(f"{label} has the {unknown('terrain', name, self._terrains)}")
        height = _number(label, settings, "height", MAX_HEIGHT) if "height" in settings else None
        self._meanings[tile] = name, height
        return name, height

    def _bounds(self, used: list[Cell]) -> tuple[range, range]:
        if not used:
            raise InputError(f"{self._path}: is an infinite map with nothing on it")
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*used, strict=True))
        self._check_size(columns.stop - columns.start, rows.stop - rows.start)
        return columns, rows

    def _check_size(self, width: int, height: int) -> None:
        if not (0 < width <= MAX_SIZE and 0 < height <= MAX_SIZE):
            limit = f"{MAX_SIZE}x{MAX_SIZE}"
            raise InputError(f"{self._path}: is {width}x{height}, and a map is 1x1 to {limit}")


def _furnish(ground: GameMap, markers: list[MarkedArea], columns: range, rows: range) -> GameMap:
    zones: list[set[Pos]] = []
    beacons: set[Pos] = set()
    fields: list[Minefield] = []
    for role, label, settings, covered in markers:
        inside = ((x, y) for x, y in covered if x in columns and y in rows)
        tiles = {pack(x - columns.start, y - rows.start) for x, y in inside}
        if not tiles:
            raise InputError(f"{label} is off the map")
        if role == "beacon":
            beacons |= tiles
        elif role == "spawn":
            side = _number(label, settings, "side", MAX_SIDES - 1)
            zones += [set() for _ in range(len(zones), side + 1)]
            zones[side] |= tiles
        elif len(fields) == MAX_MINEFIELDS:
            raise InputError(f"{label} is one more than the limit of {MAX_MINEFIELDS}")
        elif "mines" in settings:
            mines = _number(label, settings, "mines", min(len(tiles), MAX_POINTS))
            fields.append(Minefield(tuple(sorted(tiles)), mines))
        else:
            fields.append(sown(tiles))
    # Every side gets the same squad, so the smallest zone sets its size.
    squad = DEFAULT_SQUAD[: min((len(zone) for zone in zones if zone), default=0)]
    camps = tuple(
        Camp(tuple(sorted(zone)), squad if zone else (), DEFAULT_BUDGET) for zone in zones
    )
    return replace(ground, camps=camps, beacons=tuple(sorted(beacons)), minefields=tuple(fields))


def _number(label: str, settings: Mapping[str, str], name: str, most: int) -> int:
    text = settings.get(name, "").removesuffix(".0")
    if not (text.isdecimal() and len(text) < 9 and int(text) <= most):
        given = f", not {text[:20]!r}" if text else ""
        raise InputError(f"{label} needs a property '{name}' from 0 to {most}{given}")
    return int(text)
