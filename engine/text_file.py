"""Text files, as any common editor saves them."""

import logging
from functools import cache
from pathlib import Path

from engine.disk import read_bytes
from engine.errors import InputError

MAX_TEXT_BYTES = 4 << 20

log = logging.getLogger(__name__)
"""Tells of a guessed encoding. While it has no handler, Python prints that to standard error."""


def read_text(path: Path) -> str:
    """With plain newlines and plain spaces."""
    from charset_normalizer import from_bytes

    # An empty sample turns off the test for natural prose, which a map's rows would fail.
    match = from_bytes(
        read_bytes(path, MAX_TEXT_BYTES),
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
        steps=1,
        chunk_size=0,
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{path}: is not a text file; if it should be one, save it as UTF-8")
    if match.encoding == "cp1252":
        _warn_once(path.resolve())
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


@cache
def _warn_once(path: Path) -> None:
    log.warning(
        "warning: %s",
        f"{path}: is not UTF-8, so it was read as Windows-1252 (cp1252). That is a guess, "
        "and some letters may be wrong; save it as UTF-8",
    )
