"""What a benchmark is made of.

Each file in `rows/` is one row, chosen by the file's name. Its docstring says what it measures, and
its `measure(options)` yields `Figure`s. It imports its peers at the top: if one is not installed,
the row is reported as not run.
"""

import time
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

_T = TypeVar("_T")

ROOT = Path(__file__).resolve().parents[2]
ROWS = sorted(path.stem for path in (ROOT / "tests" / "bench" / "rows").glob("*.py"))
MOVINGAI = ROOT.parent / "shared" / "data" / "movingai"


class UnavailableError(Exception):
    """A row cannot run here. The message says what it lacks."""


class DisagreementError(Exception):
    """Ours and the peer gave different answers, so their times mean nothing."""


class Options(NamedTuple):
    movingai: Path = MOVINGAI
    quick: bool = False
    """Do the least work that still runs every line. The figures then mean nothing."""

    def amount(self, full: _T, least: _T) -> _T:
        return least if self.quick else full


class Figure(Struct, frozen=True, omit_defaults=True):
    """One line of the report. The target applies to `value`, which is usually a ratio."""

    work: str
    value: float
    unit: str
    """Follows the value: "x as fast", "x as long", " MB"."""
    readings: dict[str, str]
    """What the value was worked out from, by who or what was measured."""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        """None for a figure that is only reported."""
        if self.at_least is not None:
            return self.value >= self.at_least
        return None if self.at_most is None else self.value <= self.at_most


class Lap(NamedTuple):
    seconds: float
    """The median over the rounds."""
    answer: Any
    """From the last round."""


def race(
    *runners: Callable[[], Any], rounds: int, clock: Callable[[], float] = time.process_time
) -> list[Lap]:
    """Times each runner once a round, so that a busy spell falls on all of them alike.

    The clock is this process's CPU time. Work in other processes needs `time.perf_counter`.
    """
    seconds: list[list[float]] = [[] for _ in runners]
    answers: list[Any] = [None] * len(runners)
    for _ in range(rounds):
        for number, runner in enumerate(runners):
            answers[number] = None
            began = clock()
            answers[number] = runner()
            # A coarse clock, as on Windows, may not move at all in a quick run.
            seconds[number].append(max(clock() - began, 1e-9))
    return [Lap(median(times), answer) for times, answer in zip(seconds, answers, strict=True)]


def agree(what: str, ours: Iterable[object], theirs: Iterable[object]) -> None:
    for number, (our, their) in enumerate(zip(ours, theirs, strict=True)):
        if our != their:
            raise DisagreementError(f"{what}, case {number}: {our!r:.200} against {their!r:.200}")


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} us"


def measure(row: str, options: Options) -> list[Figure]:
    """Raises UnavailableError or DisagreementError."""
    try:
        module = import_module(f"tests.bench.rows.{row}")
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] in ("engine", "net", "tests"):
            raise
        raise UnavailableError(f"needs {error.name}: pip install -e '.[bench]'") from error
    return list(module.measure(options))
