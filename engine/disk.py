"""Reading and writing whole files, with limits and plain errors."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from engine.errors import FoglineError, InputError

_T = TypeVar("_T")

_RETRY_PAUSES = 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4
_DRAFT_SECONDS = 60
"""A draft that is older was left by a killed process."""


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {_cause(error)}") from error


def read_bytes(path: Path, limit: int) -> bytes:
    data = read_start(path, limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit >> 20} MiB")
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all of its old content or all of the new, whatever goes wrong."""
    _sweep_drafts(path.parent, int(time.time() / _DRAFT_SECONDS))
    draft = path.parent / f".{secrets.token_hex(4)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Gives a damaged file a name that nothing will be written to, and returns that."""
    spares = (path.with_suffix(f".broken-{number}") for number in count(1))
    try:
        spare = next(spare for spare in spares if not spare.exists())
        return patiently(lambda: path.rename(spare))
    except OSError as error:
        raise unwritable(path, error) from error


def patiently(change: Callable[[], _T]) -> _T:
    """Windows refuses to move or delete a file while a virus scanner or an indexer has it open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return change()
        time.sleep(pause)
    return change()


def unwritable(path: Path, error: OSError) -> FoglineError:
    return FoglineError(f"{path}: cannot be written: {_cause(error)}")


@lru_cache(maxsize=16)
def _sweep_drafts(folder: Path, period: int) -> None:
    """Cached by the period, so that writing many files does not list their folder for each."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 8}.part"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
