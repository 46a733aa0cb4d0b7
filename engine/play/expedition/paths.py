"""Where expeditions are kept: the one under way, its battle, and those that are over."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.folders import home

SUFFIX = ".fogrun"


def run_path() -> Path:
    return _folder() / f"current{SUFFIX}"


def battle_path() -> Path:
    return _folder() / "battle.fogsave"


def finished_folder() -> Path:
    return _folder() / "finished"


def last_played() -> datetime | None:
    """When the expedition under way last took a step, if there is one."""
    times = []
    with suppress(OSError):
        for path in run_path(), battle_path():
            times.append(datetime.fromtimestamp(path.stat().st_mtime))
    return max(times, default=None)


def _folder() -> Path:
    return home() / "expeditions"
