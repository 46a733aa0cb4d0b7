"""What local and lockstep sessions share: the whole match is on this machine, at a table."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.play.bots.process_source import RemoteBotSource
from engine.play.match import Feed
from engine.play.record import HUMAN, Record, Seat
from engine.play.session.interface import Solo
from engine.play.session.saving import Storage, TableSaves
from engine.play.sources import Inbox
from engine.play.table import Table
from engine.rules.model.commands import Command
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Status
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import View


class TableSession:
    """Implements `Session`. With no human in a seat, it watches as the team `spectate`."""

    def __init__(
        self,
        table: Table,
        storage: Storage,
        resumed_from: Path | None = None,
        spectate: Team | None = None,
    ) -> None:
        record = table.match.record
        self.table = table
        self.setup = record.setup
        self.story = record.story
        self.saves = TableSaves(table, storage, resumed_from)
        self._inboxes = {
            side: source
            for side, source in table.sources.items()
            if isinstance(source, Inbox) and record.seats[side].control == HUMAN
        }
        self.humans = list(self._inboxes)
        own_teams = dict.fromkeys(self.setup.teams[side] for side in self.humans)
        self.teams: Sequence[Team | None] = [*own_teams] or [spectate]
        self.revision = 0
        self._match = table.match
        self._sent: tuple[Side, int] | None = None
        """The side of an unanswered command, and how many had been played when it was sent."""

    @property
    def seats(self) -> Sequence[Seat]:
        return self._match.record.seats

    @property
    def status(self) -> Status:
        return self._match.status

    @property
    def is_sending(self) -> bool:
        if self._sent:
            side, since = self._sent
            if any(entry.command.side == side for entry in self._match.record.entries[since:]):
                self._sent = None
        return self._sent is not None and not self._match.is_over

    @property
    def forfeits(self) -> Mapping[Side, str]:
        return {
            side: source.forfeit
            for side, source in self.table.sources.items()
            if isinstance(source, RemoteBotSource) and source.forfeit
        }

    @property
    def record(self) -> Record | None:
        return self._match.record if self._match.is_over else None

    @property
    def solo(self) -> Solo | None:
        return None

    def pump(self) -> bool:
        return self.table.tick()

    def view(self, team: Team | None) -> View:
        return self._match.view(team)

    def seen_events(self, team: Team | None) -> Feed:
        return Feed(self._match, team)

    def send(self, command: Command) -> None:
        self._sent = command.side, len(self._match.record.entries)
        self._inboxes[command.side].waiting.append(command)

    def refusals(self) -> list[RefusedError]:
        refusals = [error for inbox in self._inboxes.values() for error in inbox.take_refusals()]
        if refusals:
            self._sent = None
        return refusals

    def close(self) -> None:
        self.table.close()
