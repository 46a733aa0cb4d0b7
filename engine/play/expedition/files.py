"""Writing an expedition to its file, and reading those that are under way or over."""

import zlib
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from engine.disk import unwritable, write_atomically
from engine.errors import InputError
from engine.play.expedition.paths import SUFFIX, finished_folder, run_path
from engine.play.expedition.run import Run
from engine.play.storage.envelope import EXPEDITION, VERSIONS, damaged, sealed, unseal
from engine.play.storage.writer import WRITER
from engine.rules.serial.codec import CodecError, decode, encode

MAX_BYTES = 1 << 20
"""The most that a file may unpack to."""


class Finished(NamedTuple):
    ended: datetime
    seed: int
    level: int
    commander: str
    won: bool
    battles: int
    region: str
    """Where it ended."""
    path: Path


def write_run(path: Path, run: Run) -> None:
    label = f"Expedition {run.seed}, level {run.level}"
    body = zlib.compress(encode(run))
    write_atomically(path, sealed(EXPEDITION, VERSIONS[EXPEDITION], label, body))


def read_run(path: Path) -> Run:
    body, inflater = unseal(path, EXPEDITION).body, zlib.decompressobj()
    try:
        plain = inflater.decompress(body, MAX_BYTES)
        if inflater.unconsumed_tail:
            raise InputError(f"{path}: is larger than the limit of {MAX_BYTES >> 20} MiB")
        run: Run = decode(plain, Run)
    except (zlib.error, CodecError) as error:
        raise damaged(path, str(error)) from error
    return run


def keep(run: Run) -> None:
    """Saves the run as the current one. One that is over also joins the finished ones."""
    if run.won is not None:
        # Named by its contents, so that keeping it again does not list it twice.
        name = blake2b(encode(run), digest_size=8).hexdigest()
        write_run(finished_folder() / f"{name}{SUFFIX}", run)
    write_run(run_path(), run)


def discard(path: Path) -> None:
    WRITER.finish()
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def finished_expeditions() -> list[Finished]:
    """Newest first. A file that cannot be read is passed over, and left as it is."""
    found = []
    for path in finished_folder().glob(f"*{SUFFIX}"):
        with suppress(InputError, OSError):
            run, ended = read_run(path), datetime.fromtimestamp(path.stat().st_mtime)
            facts = run.seed, run.level, run.commander, bool(run.won), run.battles
            found.append(Finished(ended, *facts, run.stretch.region.name, path))
    return sorted(found, reverse=True)


def highest_open_level(finished: list[Finished], levels: int) -> int:
    """A level is opened by a win at the one before."""
    won = {one.level for one in finished if one.won}
    return next((level for level in range(1, levels) if level not in won), levels)
