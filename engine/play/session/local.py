"""A match that is played at this window alone."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from engine.play.bots.link import BotRunner
from engine.play.bots.process_source import remote_bot_source
from engine.play.lineup import fresh_seed
from engine.play.match import Match
from engine.play.record import HUMAN, Record
from engine.play.session.saving import Storage
from engine.play.session.table_session import TableSession
from engine.play.sources import Inbox
from engine.play.table import Table


class LocalSession(TableSession):
    """Implements `Session` and `Solo`. `seat` makes the table, for this match and those after."""

    def __init__(
        self,
        match: Match,
        seat: Callable[[Match], Table],
        storage: Storage,
        resumed_from: Path | None = None,
    ) -> None:
        super().__init__(seat(match), storage, resumed_from)
        self.history: Record = match.record
        self._seat = seat
        self._storage = storage

    @property
    def solo(self) -> Self:
        return self

    def rewind(self, commands: int) -> "LocalSession":
        return self._successor(Match.retold(self.history, commands), self.saves.autosave)

    def restart(self) -> "LocalSession":
        return self._successor(self._begin(self.history.seed), self.saves.autosave)

    def play_again(self) -> "LocalSession":
        return self._successor(self._begin(fresh_seed()), None)

    def _begin(self, seed: int) -> Match:
        return Match.begin(self.setup, seed, self.seats, self.story)

    def _successor(self, match: Match, autosave: Path | None) -> "LocalSession":
        return LocalSession(match, self._seat, self._storage, autosave)


def window_table(match: Match, run_bot: BotRunner) -> Table:
    """Every seat but a human's is a bot that `run_bot` starts."""
    return Table(
        match,
        {
            side: Inbox() if seat.control == HUMAN else remote_bot_source(match, side, run=run_bot)
            for side, seat in enumerate(match.record.seats)
        },
    )
