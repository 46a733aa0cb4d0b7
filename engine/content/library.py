"""Finding maps by name: the built-in ones, and files."""

from pathlib import Path

from engine.content.map_reader import read_map
from engine.content.problems import problems
from engine.errors import InputError, unknown
from engine.folders import ASSETS
from engine.rules.catalog import Catalog
from engine.rules.gamemap import GameMap

DEFAULT_MAP = "millford"


def skirmish_maps() -> dict[str, Path]:
    return _maps_in(ASSETS / "maps")


def mission_maps() -> dict[str, Path]:
    """The built-in maps that are won by an objective."""
    return _maps_in(ASSETS / "missions")


def open_map(name: str, catalog: Catalog) -> GameMap:
    """A built-in map's name, or else a file's."""
    built_in = skirmish_maps() | mission_maps()
    path = built_in.get(name.casefold(), Path(name))
    if not path.suffix and len(path.parts) < 2 and not path.is_file():
        raise InputError(unknown("map", name, built_in))
    return read_map(path, catalog)


def open_playable_map(name: str, catalog: Catalog) -> GameMap:
    gamemap = open_map(name, catalog)
    if found := problems(gamemap, catalog):
        raise InputError("\n  ".join([f"{name}: cannot be played:", *found[:8]]))
    return gamemap


def _maps_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}
