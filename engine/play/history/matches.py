"""The file that lists a player's finished matches. It outlasts their replays."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.content.toml_file import Document, quote, quote_list
from engine.disk import write_atomically
from engine.folders import home
from engine.play.record import Record
from engine.play.storage.own_files import read_own
from engine.rules.model.status import Status
from engine.rules.model.unit import Side

FORMAT = 1
_QUOTED_KEYS = "map", "rules", "commander", "result", "replay"
_BARE_KEYS = "rounds", "seed", "rated"


class Fate(StrEnum):
    WON = auto()
    DRAWN = auto()
    LOST = auto()

    @property
    def score(self) -> float:
        return {Fate.WON: 1, Fate.DRAWN: 0.5, Fate.LOST: 0}[self]


class PastMatch(Struct, frozen=True):
    """The field names are the file's keys."""

    ended: datetime
    map: str
    against: tuple[str, ...]
    """Who had each enemy seat: a bot's name, or `remote`."""
    result: Fate
    rules: str = ""
    commander: str = ""
    rounds: int = 0
    seed: int = 0
    rated: bool = False
    replay: str = ""
    """The name of its file."""


class _HistoryFile(Struct):
    studied: set[int] = set()
    match: list[Any] = []


class MatchHistory(Struct):
    matches: list[PastMatch] = []
    """Oldest first."""
    studied: set[int] = set()
    """The seeds of replays that the player has taken over, whose secrets are known."""

    @classmethod
    def read(cls) -> "MatchHistory":
        """Raises FoglineError if the file is damaged and cannot be set aside."""

        def parse(doc: Document) -> MatchHistory:
            file = doc.read(_HistoryFile, doc.data)
            tables = enumerate(file.match)
            return cls(
                [doc.read(PastMatch, table, ("match", n)) for n, table in tables], file.studied
            )

        return read_own(history_path(), FORMAT, parse) or cls()

    def keep(self) -> None:
        lines = [f"format = {FORMAT}", f"studied = {sorted(self.studied)}"]
        for one in self.matches:
            lines += ["", "[[match]]", f"ended = {one.ended.isoformat(timespec='seconds')}"]
            lines += [f"{key} = {quote(getattr(one, key))}" for key in _QUOTED_KEYS]
            lines.append(f"against = {quote_list(one.against)}")
            lines += [f"{key} = {str(getattr(one, key)).lower()}" for key in _BARE_KEYS]
        write_atomically(history_path(), "\n".join([*lines, ""]).encode())

    def add(
        self, record: Record, status: Status, own: Sequence[Side], replay: Path, is_fair: bool
    ) -> None:
        """It is rated if it is a duel in the fog, on a seed that the player has not met before."""
        setup, side = record.setup, own[0]
        winners = status.outcome.winners if status.outcome else ()
        pairs = zip(record.seats, setup.teams, strict=True)
        is_new = record.seed not in {*self.studied, *(one.seed for one in self.matches)}
        played = PastMatch(
            datetime.now(),
            setup.map.title,
            tuple(seat.control for seat, team in pairs if team != setup.teams[side]),
            Fate.WON if side in winners else Fate.LOST if winners else Fate.DRAWN,
            setup.catalog.rules,
            commander.name if (commander := setup.commander(side)) else "",
            status.round,
            record.seed,
            is_fair and is_new and setup.fog and len(record.seats) == 2,
            replay.name,
        )
        # A match on a server ends again each time that it is opened.
        if not any(_is_same(played, one) for one in self.matches):
            self.matches.append(played)


def _is_same(one: PastMatch, other: PastMatch) -> bool:
    return replace(one, ended=other.ended, rated=other.rated, replay=other.replay) == other


def history_path() -> Path:
    return home() / "record.toml"
