"""The two ways between the window and a table: events in, and commands out."""

from engine.play.match import Feed
from engine.play.record import HUMAN
from engine.play.sources import Inbox
from engine.play.table import Table
from engine.render.sprites.cast import Cast
from engine.rules.model.commands import Command
from engine.rules.model.unit import Side, Team
from engine.ui.battle.hud.names import is_bot
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.battle.turn_pacing import TurnPacer
from engine.ui.shell.app import App


class Watch:
    """One team's outlook, and the way by which its events reach it."""

    def __init__(self, app: App, table: Table, team: Team | None, own_sides: list[Side]) -> None:
        match = table.match
        cast = Cast(match.setup, match.record.seats, match.record.story)
        self.team = team
        self.own_sides = own_sides
        self.display = TeamDisplay(app, match.view(team), cast, own_sides)
        self._feed = Feed(match, team)
        teams = enumerate(match.setup.teams)
        hidden = [side for side, other in teams if team not in (None, other) and is_bot(cast, side)]
        self._pacer = TurnPacer(hidden, match.status)

    @property
    def is_current(self) -> bool:
        """Everything that the team has seen has been shown."""
        return not (self.display.playback.is_busy or self._pacer.is_down or self._feed.is_behind)

    def pull(self, seconds: float) -> None:
        self.display.playback.show(self._pacer.admit(self._feed.pull(), seconds))


def human_inboxes(table: Table) -> dict[Side, Inbox]:
    seats = table.match.record.seats
    return {
        side: source
        for side, source in table.sources.items()
        if isinstance(source, Inbox) and seats[side].control == HUMAN
    }


class Hands:
    """Sends the commands of the humans here, one at a time."""

    def __init__(self, table: Table) -> None:
        self.inboxes = human_inboxes(table)
        self._entries = table.match.record.entries
        self._sent: tuple[Side, int] | None = None

    @property
    def are_busy(self) -> bool:
        """A command has been sent, and neither played nor refused yet."""
        if self._sent:
            side, since = self._sent
            if any(entry.command.side == side for entry in self._entries[since:]):
                self._sent = None
        return self._sent is not None

    def send(self, command: Command) -> None:
        self._sent = command.side, len(self._entries)
        self.inboxes[command.side].waiting.append(command)

    def refusals(self) -> list[str]:
        reasons = []
        for inbox in self.inboxes.values():
            while inbox.refusals:
                reasons.append(str(inbox.refusals.popleft()))
                self._sent = None
        return reasons
