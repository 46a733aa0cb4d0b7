"""The player's saved squads, as the menus offer them."""

from itertools import count
from pathlib import Path

from engine.content.squad import Squad, read_squad
from engine.errors import InputError
from engine.folders import home
from engine.rules.model.catalog import Catalog
from engine.ui.i18n.translate import tr_message


def saved_squads(catalog: Catalog) -> tuple[dict[Path, Squad], list[str]]:
    """With the reason for each file that could not be read."""
    squads, faults = {}, []
    for path in sorted((home() / "squads").glob("*.toml")):
        try:
            squads[path] = read_squad(path, catalog)
        except InputError as error:
            faults.append(tr_message(error))
    return squads, faults


def new_squad_path() -> Path:
    """Never made from the squad's name, which could be anything."""
    paths = (home() / "squads" / f"squad-{number}.toml" for number in count(1))
    return next(path for path in paths if not path.exists())
