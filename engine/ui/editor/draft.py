"""The map being edited: its history, its file, and the copy that outlives a crash."""

import json
import re
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from engine.content.importers.import_map import SUFFIXES, import_map
from engine.content.maps.library import built_in_maps, user_folder
from engine.content.maps.map_reader import is_classic, read_map
from engine.content.maps.map_writer import map_text, write_map
from engine.content.maps.terms import from_classic, with_usual_terms
from engine.content.unit_data import RULE_SETS
from engine.disk import write_atomically
from engine.errors import InputError
from engine.folders import ASSETS, home
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.text_file import read_text
from engine.ui.editor.terrain_edits import blank
from engine.ui.i18n.translate import tr, tr_message

NEW_SIZE = 13

_ORIGIN = "# Unsaved changes to "
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
"""Names that Windows does not allow a file."""


class Draft:
    """Maps never change, so the history is just the maps that there have been."""

    def __init__(self, gamemap: GameMap, catalog: Catalog, path: Path | None = None) -> None:
        self.map = gamemap
        self.catalog = catalog
        self.path = path
        self.past: list[GameMap] = []
        self.future: list[GameMap] = []
        self._saved: GameMap | None = gamemap
        self._backed_up = gamemap
        self._backup = _backups() / f"{secrets.token_hex(6)}.toml"

    @classmethod
    def open(cls, path: Path | None, catalog: Catalog) -> tuple[Self, list[str]]:
        """The draft and any warnings. A built-in or imported map is never saved over."""
        if path and path.suffix.casefold() in SUFFIXES:
            gamemap, warnings = import_map(path, catalog, {})
            return cls(from_classic(gamemap, catalog), catalog), [*map(tr_message, warnings)]
        if path and path.exists():
            gamemap = read_map(path, catalog)
            if path.resolve().is_relative_to(ASSETS):
                return cls(gamemap, catalog), []
            converts = bool(catalog.tuning.blaze_points) and is_classic(path)
            warning = tr("This is a classic map. Saving it makes it one for the standard rules.")
            return cls(gamemap, catalog, path), [warning] * converts
        empty = blank(path.stem if path else tr("Untitled"), NEW_SIZE)
        return cls(with_usual_terms(empty, catalog), catalog, path), []

    @classmethod
    def recover(cls, backup: Path, catalog: Catalog) -> Self:
        draft = cls(read_map(backup, catalog), catalog, _origin(backup))
        draft._saved, draft._backup = None, backup
        return draft

    @property
    def is_saved(self) -> bool:
        return self.map == self._saved

    def change(self, gamemap: GameMap) -> None:
        if gamemap != self.map:
            self.past.append(self.map)
            self.future.clear()
            self.map = gamemap

    def undo(self) -> None:
        self.future.append(self.map)
        self.map = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.map)
        self.map = self.future.pop()

    def save(self, path: Path) -> None:
        write_map(path, self.map, self.catalog)
        self.path = path
        self.let_go()

    def let_go(self) -> None:
        """The map as it stands needs keeping no longer."""
        self._saved = self._backed_up = self.map
        discard(self._backup)

    def back_up(self) -> bool:
        """Whether there was anything new. Raises FoglineError, once a change, if writing fails."""
        if self.map is self._backed_up:
            return False
        self._backed_up = self.map
        if self.is_saved:
            discard(self._backup)
        else:
            origin = json.dumps(str(self.path.resolve()) if self.path else "")
            text = f"{_ORIGIN}{origin}\n{map_text(self.map, self.catalog)}"
            write_atomically(self._backup, text.encode())
        return True


def unsaved_work(path: Path | None) -> Path | None:
    """The newest backup that an editor left behind: of this file, or of any if none is named."""
    with suppress(OSError):
        left = [b for b in _backups().glob("*.toml") if not path or _origin(b) == path.resolve()]
        return max(left, key=lambda backup: backup.stat().st_mtime, default=None)
    return None


def discard(backup: Path) -> None:
    with suppress(OSError):
        backup.unlink()


def unused_path(title: str) -> Path:
    """Among the player's maps, named after the title, and hiding or replacing no other."""
    stem = "-".join(re.findall(r"\w+", title.casefold()))[:40] or "map"
    taken = {name for rules in RULE_SETS for name in built_in_maps(rules)}
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (
        user_folder() / f"{n}.toml" for n in names if n not in taken and not _DEVICES.fullmatch(n)
    )
    return next(path for path in paths if not path.exists())


def _backups() -> Path:
    return home() / "drafts"


def _origin(backup: Path) -> Path | None:
    with suppress(ValueError, TypeError, InputError):
        origin = json.loads(read_text(backup).partition("\n")[0].removeprefix(_ORIGIN))
        return Path(origin) if origin else None
    return None
