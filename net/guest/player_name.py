"""The player's name. It is kept, because seat tokens are filed under it."""

import getpass
from contextlib import suppress
from pathlib import Path

from engine.content.squad import MAX_NAME
from engine.disk import write_atomically
from engine.errors import FoglineError
from engine.folders import home
from engine.text_file import read_text
from net.protocol.text import plain


def usual_name() -> str:
    """The last one remembered, or else the account's, if it has one."""
    with suppress(FoglineError):
        return plain(read_text(_path()), MAX_NAME)
    with suppress(KeyError, OSError, ImportError):
        return plain(getpass.getuser().capitalize(), MAX_NAME)
    return ""


def remember_name(name: str) -> None:
    with suppress(FoglineError):
        write_atomically(_path(), name.encode())


def _path() -> Path:
    return home() / "name.txt"
