"""A puzzle as a session, in which the other side never plays."""

from collections.abc import Sequence
from enum import Enum, auto

from engine.content.puzzles.puzzle import OPPONENT, SOLVER, Kind, Puzzle
from engine.play.match import Feed, Match
from engine.play.puzzles.minefields.crossing import NEXT_TURN
from engine.play.puzzles.tactics.search import has_lost_a_unit
from engine.play.record import HUMAN, REMOTE, Seat
from engine.play.session.saving import Storage
from engine.play.session.table_session import TableSession
from engine.play.table import local_table
from engine.rules.model import events as ev
from engine.rules.model.commands import ORDERS, Act, Command, Move
from engine.rules.model.unit import Team


class PuzzleEnd(Enum):
    SOLVED = auto()
    UNIT_LOST = auto()
    MINE_TRODDEN = auto()
    OUT_OF_TIME = auto()


class PuzzleSession(TableSession):
    """Implements `Session`. It begins after the commands that are `given`, and is not autosaved."""

    def __init__(self, puzzle: Puzzle, storage: Storage, given: Sequence[Command] = ()) -> None:
        match = Match.begin(puzzle.setup, puzzle.seed, (Seat(HUMAN), Seat(REMOTE)))
        for command in given:
            match.play(command)
        super().__init__(local_table(match), storage._replace(autosaver=None))
        self._is_tactic = puzzle.kind is Kind.TACTIC

    @property
    def given(self) -> list[Command]:
        return [entry.command for entry in self._match.record.entries]

    @property
    def ended(self) -> PuzzleEnd | None:
        view, outcome = self.view(SOLVER), self.status.outcome
        if view.chart.craters:
            return PuzzleEnd.MINE_TRODDEN
        if has_lost_a_unit(view):
            return PuzzleEnd.UNIT_LOST
        if outcome and SOLVER in outcome.winners:
            return PuzzleEnd.SOLVED
        return PuzzleEnd.OUT_OF_TIME if outcome or view.status.side == OPPONENT else None

    def before_last_order(self) -> list[Command]:
        """The commands given before the last order. A move and its action count as one."""
        given = self.given
        while given and not isinstance(last := given.pop(), ORDERS):
            pass
        match given[-1:]:
            case [Move(unit=unit)] if isinstance(last, Act) and last.unit == unit:
                given.pop()
        return given

    def pump(self) -> bool:
        played = super().pump()
        has_moved = played and any(isinstance(last, Move) for last in self.given[-1:])
        if has_moved and not self._is_tactic:
            for command in NEXT_TURN:
                if not self._match.is_over and self.status.side == command.side:
                    self.table.submit(command)
        return played

    def seen_events(self, team: Team | None) -> Feed:
        untold = (ev.TurnBegan,) if self._is_tactic else (ev.TurnBegan, ev.Spent)
        return _OneTurn(self._match, team, untold)


class _OneTurn(Feed):
    """To its player a puzzle is all one turn, so it leaves out the passing of turns."""

    def __init__(self, match: Match, team: Team | None, untold: tuple[type, ...]) -> None:
        super().__init__(match, team)
        self._untold = untold

    def pull(self) -> list[ev.Event]:
        return [event for event in super().pull() if not isinstance(event, self._untold)]
