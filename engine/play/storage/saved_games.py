"""The player's own saves and replays."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from engine.errors import FoglineError, InputError
from engine.folders import home, stamp
from engine.play.match import Match
from engine.play.storage.envelope import unseal
from engine.play.storage.match_files import (
    LAN_MARK,
    REPLAY,
    SAVE,
    SUFFIXES,
    VERSIONS,
    write_replay,
    write_save,
)

_AUTO = "auto-"


class SavedGame(NamedTuple):
    path: Path
    written: datetime

    @property
    def is_autosave(self) -> bool:
        return _is_autosave(self.path)

    def label(self) -> str:
        try:
            return unseal(self.path, VERSIONS).label
        except InputError:
            return f"{self.path.name} (cannot be read)"


def saved_games(kind: str) -> list[SavedGame]:
    """Saves or replays, newest first."""
    found = []
    for path in _folder(kind).glob(f"*{SUFFIXES[kind]}"):
        with suppress(OSError):
            found.append(SavedGame(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda item: item.written, reverse=True)


def latest_autosave() -> SavedGame | None:
    """Of a match at this machine alone. One over the LAN is rejoined or hosted again instead."""
    autosaves = (item for item in saved_games(SAVE) if item.is_autosave)
    return next((item for item in autosaves if not item.label().startswith(LAN_MARK)), None)


def new_path(kind: str, prefix: str = "") -> Path:
    return _folder(kind) / f"{prefix}{stamp()}{SUFFIXES[kind]}"


def lan_autosave(game: bytes, sides: Sequence[int]) -> Path:
    """The same file however often its player rejoins, so that no stale copy is left behind."""
    seats = "".join(map(str, sides)) or "none"
    return _folder(SAVE) / f"{_AUTO}lan-{game.hex()}-{seats}{SUFFIXES[SAVE]}"


class Autosaver:
    """Autosaves a match after each command, and swaps the autosave for a replay at the end.

    Each match has its own autosave, so starting one never costs another. A disk that fails is
    reported in `trouble` and never stops the match.
    """

    def __init__(self, resumed_from: Path | None = None) -> None:
        self.autosave = new_path(SAVE, _AUTO)
        if resumed_from and _is_own_autosave(resumed_from):
            self.autosave = resumed_from
        self.replay: Path | None = None
        self.trouble: str | None = None

    def __call__(self, match: Match) -> None:
        try:
            if match.is_over:
                self._finish(match)
            else:
                write_save(self.autosave, match)
        except FoglineError as error:
            self.trouble = str(error)
        else:
            self.trouble = None

    def _finish(self, match: Match) -> None:
        path = self.replay or new_path(REPLAY)
        write_replay(path, match)
        self.replay = path
        with suppress(OSError):
            self.autosave.unlink()


def _folder(kind: str) -> Path:
    return home() / f"{kind}s"


def _is_own_autosave(path: Path) -> bool:
    """The same folder can be named by a relative path, or through a link."""
    return _is_autosave(path) and path.parent.resolve() == _folder(SAVE).resolve()


def _is_autosave(path: Path) -> bool:
    return path.name.startswith(_AUTO)
