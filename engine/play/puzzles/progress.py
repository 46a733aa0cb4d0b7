"""The puzzles that a player has solved, and the puzzle of the day."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine.content.puzzles.puzzle import Kind
from engine.content.toml_file import Document, quote
from engine.disk import write_atomically
from engine.folders import home
from engine.play.storage.own_files import read_own

FORMAT = 1


class Solved(Struct):
    """The field names are the file's keys."""

    unaided: set[str] = set()
    helped: set[str] = set()
    """Each holds the names of shipped puzzles."""
    days: set[date] = set()
    """The days whose daily puzzle was solved."""
    others: Annotated[int, Meta(ge=0)] = 0
    """How many were solved that were made on demand, or opened from a file."""

    @classmethod
    def read(cls) -> "Solved":
        """Raises FoglineError if the file is damaged and cannot be set aside."""

        def parse(doc: Document) -> Solved:
            return doc.read(cls, doc.data)

        return read_own(solved_path(), FORMAT, parse) or cls()

    def keep(self) -> None:
        lines = [
            f"format = {FORMAT}",
            f"others = {self.others}",
            _list("days", map(str, self.days)),
            _list("unaided", map(quote, self.unaided)),
            _list("helped", map(quote, self.helped - self.unaided)),
        ]
        write_atomically(solved_path(), "\n".join([*lines, ""]).encode())

    def has(self, name: str) -> bool:
        return name in self.unaided or name in self.helped

    def streak(self, today: date) -> int:
        """Days in a row. One that ended yesterday is still alive."""
        return self._streak_ending(today) or self._streak_ending(today - timedelta(1))

    @property
    def best_streak(self) -> int:
        return max(map(self._streak_ending, self.days), default=0)

    def _streak_ending(self, last: date) -> int:
        days = {day.toordinal() for day in self.days}
        return next(back for back in count() if last.toordinal() - back not in days)


def note_solved(source: str | date | None, is_unaided: bool) -> Solved:
    """`source` is a shipped puzzle's name, a daily one's date, or None for any other.

    The file is read afresh, so that what other windows wrote is kept.
    """
    solved = Solved.read()
    if isinstance(source, str):
        (solved.unaided if is_unaided else solved.helped).add(source)
    elif source:
        solved.days.add(source)
    else:
        solved.others += 1
    solved.keep()
    return solved


def daily(day: date) -> tuple[Kind, int]:
    """The kind and the seed of a day's puzzle. Every third is a minefield."""
    return Kind.TACTIC if day.toordinal() % 3 else Kind.MINEFIELD, int(f"{day:%Y%m%d}")


def solved_path() -> Path:
    return home() / "puzzles.toml"


def _list(key: str, items: Iterable[str]) -> str:
    return f"{key} = [" + "".join(f"\n    {item}," for item in sorted(items)) + "\n]"
