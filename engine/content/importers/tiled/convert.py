"""From a Tiled map's layers and objects to a Fogline map."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from engine.content.importers.tiled.cells import Cell, cells, chunks
from engine.content.importers.tiled.objects import ROLES, MarkedArea, Markers
from engine.content.importers.tiled.parsing import MAX_NESTING, Files, too_deep
from engine.content.importers.tiled.project import PropertyReader, Types
from engine.content.importers.tiled.schema import Layer, Map
from engine.content.importers.tiled.tilesets import Tilesets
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
from engine.rules.model.gamemap import Camp, GameMap, Minefield

MAX_CELLS = 32 * MAX_SIZE**2
"""The most in all of a map's layers together."""

MAX_IDS = MAX_SIZE**2
"""Different tiles in use."""
MAX_LAYERS = 4096
MAX_WARNINGS = 50

_SPELLINGS_CHECKED = 4096
_ORIENTATIONS = ("orthogonal", "isometric")


def read_tiled(path: Path, catalog: Catalog, named: Mapping[int, str]) -> tuple[GameMap, list[str]]:
    """The map and any warnings. `named` gives a terrain to tile ids that have none."""
    reader = _Reader(path, catalog, named)
    return reader.read(), reader.warnings()


class _Reader:
    def __init__(self, path: Path, catalog: Catalog, named: Mapping[int, str]) -> None:
        self._path = path
        self._warnings: list[str] = []
        files = Files()
        self._source = source = files.load(path, Map)
        if source.orientation not in _ORIENTATIONS:
            kinds = " and ".join(_ORIENTATIONS)
            raise InputError(f"{path}: is {source.orientation[:20]!r}; only {kinds} maps import")
        if not source.infinite:
            self._check_size(source.width, source.height)
        self._layers = list(islice(self._flatten(source.layers, 0), MAX_LAYERS + 1))
        if len(self._layers) > MAX_LAYERS:
            raise InputError(f"{path}: has more than the limit of {MAX_LAYERS} layers")
        if sum(c.width * c.height for layer in self._layers for c in chunks(layer)) > MAX_CELLS:
            raise InputError(f"{path}: its layers hold more than the limit of {MAX_CELLS} cells")
        self._tilesets = Tilesets(path, source.tilesets, files)
        self._types = Types(path, files, self._warnings)
        self._markers = Markers(path, source, files, self._types, self._warnings)
        self._terrains = [terrain.name for terrain in catalog.terrain]
        self._named = named
        self._spellings = 0
        self._meanings: dict[int, tuple[str | None, int | None]] = {}

    def read(self) -> GameMap:
        source = self._source
        terrain, heights = self._stack()
        markers = self._markers.read(self._layers, self._tilesets)
        columns, rows = range(source.width), range(source.height)
        if source.infinite:
            columns, rows = self._bounds([*terrain, *(c for mark in markers for c in mark.cells)])
        elif any(x not in columns or y not in rows for x, y in terrain):
            raise InputError(f"{self._path}: has a layer that is larger than the map")

        properties = self._types.properties(f"{self._path}: the map", [source])
        self._check_spelling("the map", properties, ("biome",))
        biome = properties.word("biome").casefold() or BIOMES[0]
        if biome not in BIOMES:
            raise InputError(f"{self._path}: {unknown('biome', biome, BIOMES)}")
        ground = bare_map(
            properties.word("title") or self._path.stem,
            [[terrain.get((x, y), "grass") for x in columns] for y in rows],
            [[heights.get((x, y), 0) for x in columns] for y in rows],
        )
        try:
            return self._furnish(replace(ground, biome=biome), markers, columns, rows)
        except InputError as error:
            raise InputError(f"{self._path}: {error}") from error

    def warnings(self) -> list[str]:
        found = self._warnings[:MAX_WARNINGS]
        if unsaid := len(self._warnings) - len(found):
            found.append(f"{unsaid} more warnings like those are not shown")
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
            if (layer.offsetx or layer.offsety) and (
                chunks(layer) or layer.objects or layer.layers
            ):
                self._warnings.append(
                    f"the layer {layer.name[:60]!r} has an offset of {layer.offsetx:g},"
                    f"{layer.offsety:g} pixels, which was ignored"
                )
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
        """Works out the terrain and the height that a tile id gives, and keeps them."""
        if len(self._meanings) == MAX_IDS:
            raise InputError(f"{self._path}: uses more than the limit of {MAX_IDS} different tiles")
        _, described = self._tilesets.find(tile)
        properties = self._types.properties(label := f"{self._path}: tile {tile}", [described])
        self._check_spelling(f"tile {tile}", properties, ("terrain", "height"))
        if (role := described.class_name.casefold()) in ROLES:
            self._warnings.append(
                f"tile {tile} has the class '{role}', but marks nothing where it is painted on a "
                "tile layer; place it on an object layer"
            )
        name = properties.word("terrain").casefold() or self._named.get(tile)
        if name and name not in self._terrains:
            raise InputError(f"{label} has the {unknown('terrain', name, self._terrains)}")
        height = properties.number("height", MAX_HEIGHT)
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

    def _check_spelling(
        self, label: str, properties: PropertyReader, names: tuple[str, ...]
    ) -> None:
        missing = tuple(name for name in names if name not in properties.given)
        if not missing or self._spellings == _SPELLINGS_CHECKED:
            return
        for given in islice(properties.given, _SPELLINGS_CHECKED - self._spellings):
            self._spellings += 1
            if meant := get_close_matches(given[:60], missing, n=1, cutoff=0.8):
                self._warnings.append(
                    f"{label} has a property {given[:60]!r}, which was ignored; "
                    f"did you mean '{meant[0]}'?"
                )

    def _furnish(
        self, ground: GameMap, markers: list[MarkedArea], columns: range, rows: range
    ) -> GameMap:
        zones: list[set[Pos]] = []
        beacons: set[Pos] = set()
        fields: list[Minefield] = []
        for role, properties, covered, side in markers:
            inside = ((x, y) for x, y in covered if x in columns and y in rows)
            tiles = {pack(x - columns.start, y - rows.start) for x, y in inside}
            if not tiles:
                raise InputError(f"{properties.label} is off the map")
            if lost := len(covered) - len(tiles):
                self._warnings.append(f"{properties.label} lost {lost} of its tiles off the map")
            if role == "beacon":
                beacons |= tiles
            elif role == "spawn":
                zones += [set() for _ in range(len(zones), side + 1)]
                zones[side] |= tiles
            elif len(fields) == MAX_MINEFIELDS:
                raise InputError(
                    f"{properties.label} is one more than the limit of {MAX_MINEFIELDS}"
                )
            else:
                self._check_spelling(properties.label, properties, ("mines",))
                mines = properties.number("mines", min(len(tiles), MAX_POINTS))
                fields.append(
                    sown(tiles) if mines is None else Minefield(tuple(sorted(tiles)), mines)
                )
        # Every side gets the same squad, so the smallest zone sets its size.
        squad = DEFAULT_SQUAD[: min((len(zone) for zone in zones if zone), default=0)]
        camps = tuple(
            Camp(tuple(sorted(zone)), squad if zone else (), DEFAULT_BUDGET) for zone in zones
        )
        return replace(
            ground, camps=camps, beacons=tuple(sorted(beacons)), minefields=tuple(fields)
        )
