"""Finding maps by name: the built-in ones, and files."""

from pathlib import Path

from engine.content.maps.map_reader import read_map
from engine.content.maps.problems import problems
from engine.errors import InputError, unknown
from engine.folders import ASSETS, home
from engine.rules.model.catalog import CLASSIC, STANDARD, Catalog
from engine.rules.model.gamemap import GameMap

DEFAULT_MAP = "millford"

_FOLDERS = {CLASSIC: ASSETS / "maps", STANDARD: ASSETS / "maps" / STANDARD}


def skirmish_maps(rules: str = CLASSIC) -> dict[str, Path]:
    """The built-in maps that were made for a rule set."""
    return _maps_in(_FOLDERS[rules])


def mission_maps() -> dict[str, Path]:
    """The built-in maps that are won by an objective."""
    return _maps_in(ASSETS / "missions")


def built_in_maps(rules: str) -> dict[str, Path]:
    """Every map that a rule set knows by name. Its own hides a classic one of the same name."""
    return skirmish_maps(CLASSIC) | mission_maps() | skirmish_maps(rules)


def user_folder() -> Path:
    """Where the editor saves. It may not exist yet."""
    return home() / "maps"


def user_maps() -> dict[str, Path]:
    """The player's own maps. Being anyone's files, they may not read or be playable."""
    return _maps_in(user_folder())


def open_map(name: str, catalog: Catalog) -> GameMap:
    """The name of a built-in map, of a file, or of one of the player's maps, in that order."""
    built_in, saved = built_in_maps(catalog.rules), user_maps()
    path = built_in.get(name.casefold(), Path(name))
    if name in saved and not path.is_file():
        path = saved[name]
    if not path.suffix and len(path.parts) < 2 and not path.is_file():
        raise InputError(unknown("map", name, built_in | saved))
    return read_map(path, catalog)


def open_playable_map(name: str, catalog: Catalog) -> GameMap:
    gamemap = open_map(name, catalog)
    if found := problems(gamemap, catalog):
        raise InputError("\n  ".join([f"{name}: cannot be played:", *found[:8]]))
    return gamemap


def _maps_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}
