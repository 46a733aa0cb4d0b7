"""A match of which every peer holds a whole copy."""

from collections.abc import Callable

from engine.play.lan.interface import RoomState
from engine.play.lan.lobby import LanMatch
from engine.play.match import Match
from engine.play.session.saving import Storage
from engine.play.session.table_session import TableSession
from engine.play.storage.saved_games import lan_autosave
from engine.play.table import Table
from engine.rules.model.unit import Side, Team


class LockstepSession(TableSession):
    """Implements `Session`. `pump` drives the network, which plays the host's orders on `table`."""

    def __init__(
        self, table: Table, room: RoomState, pump: Callable[[], bool], storage: Storage
    ) -> None:
        match, autosave = table.match, None
        if isinstance(match, LanMatch):
            autosave = lan_autosave(match.hosting.game, room.sides)
        super().__init__(table, storage, autosave, _watched_team(table, room))
        self._pump = pump
        self._turn = _turn_of(match)
        table.after_command.append(self._keep_up)

    def pump(self) -> bool:
        return self._pump()

    def _keep_up(self, match: Match) -> None:
        # After a mismatch or a long absence, the table goes on from the host's copy.
        if match is not self._match:
            self._match, self._sent = match, None
            self.revision += 1
        before, self._turn = self._turn, _turn_of(match)
        if before != self._turn:
            for inbox in self._inboxes.values():
                if inbox.drop_orders():
                    self._sent = None


def _turn_of(match: Match) -> tuple[int, Side]:
    return match.status.round, match.status.side


def _watched_team(table: Table, room: RoomState) -> Team | None:
    """Whoever lets a bot play for them sees what it sees."""
    if room.sides:
        return table.match.setup.teams[room.sides[0]]
    return room.lobby.terms.watched if room.lobby and room.lobby.terms.spectators else None
