"""Reading and writing whole files, with limits and plain errors."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from engine.errors import FoglineError, InputError


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {_cause(error)}") from error
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit >> 20} MiB")
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all of its old content or all of the new, whatever goes wrong."""
    draft = path.parent / f".{secrets.token_hex(4)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FoglineError(f"{path}: cannot be written: {_cause(error)}") from error


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
