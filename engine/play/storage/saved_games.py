"""The player's own saves and replays."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Timer
from typing import NamedTuple

from engine.disk import patiently
from engine.errors import FoglineError, InputError
from engine.folders import home, stamp
from engine.play.match import Match
from engine.play.storage.envelope import read_label
from engine.play.storage.match_files import (
    LAN_MARK,
    REPLAY,
    SAVE,
    SUFFIXES,
    save_point,
    write_replay,
)
from engine.play.storage.save_file import SaveFile, SavePoint
from engine.play.storage.writer import WRITER

_AUTO = "auto-"
_SYNC_SECONDS = 1.0


class SavedGame(NamedTuple):
    path: Path
    written: datetime

    @property
    def is_autosave(self) -> bool:
        return _is_autosave(self.path)

    def label(self) -> str:
        WRITER.finish()
        try:
            return read_label(self.path)
        except InputError:
            return f"{self.path.name} (cannot be read)"


def saved_games(kind: str) -> list[SavedGame]:
    """Saves or replays, newest first."""
    WRITER.finish()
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

    Each match has its own autosave, so starting one never costs another. The writing is done on
    another thread. A disk that fails is reported in `trouble` and never stops the match.
    """

    def __init__(self, resumed_from: Path | None = None, at: Path | None = None) -> None:
        """`at` is for a match that is kept apart from the player's other saves."""
        self.autosave = at or new_path(SAVE, _AUTO)
        if resumed_from and _is_own_autosave(resumed_from):
            self.autosave = resumed_from
        self.trouble: str | None = None
        """Why the latest write to have ended failed, if it did."""
        self._file = SaveFile(self.autosave)
        self._replay: Path | None = None
        self._sync: Timer | None = None

    @property
    def replay(self) -> Path | None:
        """Where the finished match is kept. It waits for the writing to end."""
        WRITER.finish()
        return self._replay

    def __call__(self, match: Match) -> None:
        if match.is_over:
            job = partial(self._finish, match, self.replay or new_path(REPLAY))
        else:
            job = partial(self._save, save_point(match))
        WRITER.submit(partial(self._attempt, job))

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except FoglineError as error:
            self.trouble = str(error)
        else:
            self.trouble = None

    def _save(self, point: SavePoint) -> None:
        self._file.write(point)
        # Syncing is slow, so it is done for many commands at once, and none of them waits for it.
        if self._sync is None:
            self._sync = Timer(_SYNC_SECONDS, self._sync_now)
            self._sync.daemon = True
            with suppress(RuntimeError):  # Python starts no thread once it is exiting.
                self._sync.start()

    def _sync_now(self) -> None:
        self._sync = None
        self._file.sync()

    def _finish(self, match: Match, path: Path) -> None:
        write_replay(path, match)
        self._replay = path
        with suppress(OSError):
            patiently(self.autosave.unlink)


def _folder(kind: str) -> Path:
    return home() / f"{kind}s"


def _is_own_autosave(path: Path) -> bool:
    """The same folder can be named by a relative path, or through a link."""
    return _is_autosave(path) and path.parent.resolve() == _folder(SAVE).resolve()


def _is_autosave(path: Path) -> bool:
    return path.name.startswith(_AUTO)
