"""The host's copy of the match: it puts commands in order, runs the bots and keeps the clock."""

from collections.abc import Iterable

from engine.play.match import Match
from engine.play.record import STAND_IN
from engine.play.table import seat_source
from engine.rules.model.commands import Command, EndTurn, Flag, Undo
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from net.peer_table import PeerTable, source_for
from net.protocol.messages import MatchProgress, Order, Position, Propose


class Sequencer(PeerTable):
    """Its sources are the host's bots. Everyone else proposes."""

    def __init__(
        self, match: Match, bots: Iterable[Side], clock: int, pace: float, in_window: bool
    ) -> None:
        super().__init__(match, bots, in_window)
        self.seconds_left: float | None = None
        """None unless the turn clock is running."""
        self._clock = clock
        self._pace = pace
        self._opening_hash = Match.retold(match.record, 0).hash()
        self._turn = self.turn
        self._turn_age = 0.0
        self._command_age = 0.0

    def hash_after(self, number: int) -> bytes:
        return self.match.record.entries[number - 1].hash if number else self._opening_hash

    def order(self, number: int) -> Order:
        entry = self.match.record.entries[number - 1]
        return Order(number, entry.command, entry.hash)

    def position(self) -> Position:
        return Position(self.match.record, self.match.snapshot())

    def has_passed_through(self, progress: MatchProgress) -> bool:
        return (
            progress.seed == self.match.record.seed
            and progress.played <= self.played
            and progress.hash == self.hash_after(progress.played)
        )

    def consider(self, proposal: Propose) -> bool:
        """Plays it, unless it is illegal or its side has acted since it was chosen.

        That second test is what makes it safe to propose again after a lost connection.
        """
        command = proposal.command
        since = (entry.command for entry in self.match.record.entries[proposal.seen :])
        is_stale = any(c.side == command.side and not isinstance(c, Flag) for c in since)
        return not is_stale and proposal.seen <= self.played and self.attempt(command)

    def attempt(self, command: Command) -> bool:
        """Plays it if it is legal."""
        if isinstance(command, Undo):
            return False
        try:
            self.submit(command)
        except RefusedError:
            return False
        return True

    def submit(self, command: Command) -> None:
        super().submit(command)
        self._command_age = 0.0
        if self._turn != self.turn:
            self._turn, self._turn_age = self.turn, 0.0

    def cover(self, side: Side) -> None:
        """Has a bot play a seat, until `release`."""
        self.sources[side] = source_for(self.match, side, self.in_window, STAND_IN)

    def play_bots(self, elapsed: float) -> bool:
        self._command_age += elapsed
        return self._command_age >= self._pace and self.tick()

    def run_clock(self, elapsed: float, present: Iterable[Side]) -> Side | None:
        """Plays for a side that has run out of time, and returns it.

        The clock stands still for those who are not present, so a bad network costs no turn.
        """
        timed = [side for side in present if side in self.match.status.awaited()]
        if not self._clock or not timed:
            self.seconds_left = None
            return None
        self._turn_age += elapsed
        self.seconds_left = max(self._clock - self._turn_age, 0.0)
        if self.seconds_left:
            return None
        self.submit(self.default_command(timed[0]))
        return timed[0]

    def default_command(self, side: Side) -> Command:
        """For a side that has run out of time."""
        if self.match.status.phase is Phase.DEPLOY:
            view = self.match.view(self.match.setup.teams[side])
            if deployment := seat_source(self.match, side, STAND_IN).poll(view, ()):
                return deployment
        return EndTurn(side)

    @property
    def turn(self) -> tuple[int, Side]:
        return self.match.status.round, self.match.status.side
