"""Keeping a session's match, in whatever storage the platform has."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from engine.play.match import Match
from engine.play.storage.match_files import SAVE, write_save
from engine.play.storage.saved_games import Autosaver, new_path
from engine.play.table import Table


class Autosaving(Protocol):
    """What `Autosaver` does, wherever it is done."""

    @property
    def autosave(self) -> Path | None: ...

    @property
    def replay(self) -> Path | None: ...

    @property
    def trouble(self) -> str | None: ...

    def __call__(self, match: Match) -> None: ...


class Storage(NamedTuple):
    save: Callable[[Match], Path]
    """Raises FoglineError if it cannot."""
    autosaver: Callable[[Path | None], Autosaving] | None
    """It is given the save that the match was resumed from. With none, nothing is autosaved."""


def _save_to_disk(match: Match) -> Path:
    write_save(path := new_path(SAVE), match)
    return path


DISK = Storage(_save_to_disk, Autosaver)


class TableSaves:
    """Implements `Saves`."""

    can_save = True

    def __init__(self, table: Table, storage: Storage, resumed_from: Path | None) -> None:
        self._table = table
        self._storage = storage
        self._autosaver = storage.autosaver(resumed_from) if storage.autosaver else None
        if self._autosaver:
            table.after_command.append(self._autosaver)

    @property
    def autosave(self) -> Path | None:
        return self._autosaver.autosave if self._autosaver else None

    @property
    def replay(self) -> Path | None:
        return self._autosaver.replay if self._autosaver else None

    @property
    def trouble(self) -> str | None:
        return self._autosaver.trouble if self._autosaver else None

    def save(self) -> Path:
        return self._storage.save(self._table.match)
