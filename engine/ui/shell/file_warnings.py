"""Warnings about files, kept for a player who has a window and no terminal."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from logging import LogRecord

from engine.text_file import log

UNTOLD: deque[str] = deque(maxlen=8)


@contextmanager
def kept() -> Iterator[None]:
    """Begin before the first file is read, which may be before there is a window."""
    log.addFilter(_keep)
    try:
        yield
    finally:
        log.removeFilter(_keep)
        UNTOLD.clear()


def _keep(record: LogRecord) -> bool:
    """A filter, since with a handler Python would stop printing them to standard error."""
    UNTOLD.append(record.getMessage().removeprefix("warning: "))
    return True
