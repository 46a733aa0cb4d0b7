"""Reading a TOML file that the game keeps for the player, and goes on adding to."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.content.toml_file import Document
from engine.disk import set_aside
from engine.errors import InputError
from engine.text_file import log

_T = TypeVar("_T")


def read_own(path: Path, newest_format: int, read: Callable[[Document], _T]) -> _T | None:
    """None if there is no such file, or if it was damaged and has now been set aside.

    Raises FoglineError if it could not be set aside, so that nothing is written over it.
    """
    try:
        return read(Document(path, newest_format)) if path.exists() else None
    except (InputError, OSError) as error:
        log.warning("warning: %s", f"{error}. It is kept as {set_aside(path).name}")
        return None
