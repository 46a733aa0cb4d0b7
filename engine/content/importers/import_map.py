"""Maps from other tools, whichever tool it was."""

from collections.abc import Mapping
from pathlib import Path

from engine.content.importers.auto_place import with_zones_and_beacons
from engine.content.importers.movingai import read_movingai
from engine.content.importers.tiled import read_tiled
from engine.content.maps.problems import problems
from engine.errors import InputError
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap

_TILED = (".tmx", ".tmj", ".json", ".xml")
SUFFIXES = (".map", *_TILED)


def import_map(
    source: Path, catalog: Catalog, named: Mapping[int, str]
) -> tuple[GameMap, list[str]]:
    """The map and any warnings. `named` gives a terrain to Tiled's ids that have none."""
    suffix = source.suffix.casefold()
    if suffix not in SUFFIXES:
        kinds = "a Moving AI .map, or a Tiled .tmx, .tmj or .json"
        raise InputError(f"{source}: cannot be imported; it should be {kinds}")
    if suffix in _TILED:
        gamemap, warnings = read_tiled(source, catalog, named)
    elif named:
        raise InputError("--tile is for Tiled maps; a Moving AI map has no tile ids")
    else:
        gamemap, warnings = read_movingai(source), []
    settled = with_zones_and_beacons(gamemap, catalog)
    # Only Tiled has a way to mark them, so only there can their absence be a slip.
    if suffix in _TILED:
        if settled.camps != gamemap.camps:
            warnings.append("no spawn object gives a side its zone, so two zones were placed")
        if settled.beacons != gamemap.beacons:
            warnings.append(f"no object is a beacon, so {len(settled.beacons)} beacons were placed")
    return settled, warnings + [f"not playable: {fault}" for fault in problems(settled, catalog)]
