"""Crossing a field by what its numbers prove. All of it is worked out from the walker's view."""

from itertools import permutations
from typing import NamedTuple

from engine.content.puzzles.puzzle import OPPONENT, SOLVER
from engine.grid.bitboard import Bits
from engine.grid.position import Pos, distance
from engine.grid.reach import Reach, flood
from engine.rules.model.commands import Command, EndTurn, Flag, Move
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.world import View
from engine.rules.queries.mine_solver import Clue, deduce, narrowed
from engine.rules.referee import apply

NEXT_TURN = EndTurn(SOLVER), EndTurn(OPPONENT)
"""What follows each move, since nobody else has anything to do."""


class Deduction(NamedTuple):
    numbers: tuple[Pos | None, ...]
    """The one or two tiles whose numbers prove it. None stands for the field's count of mines."""
    mined: dict[Pos, bool]
    """Each tile that it settles, and whether that has a mine."""

    @property
    def is_plain(self) -> bool:
        return len(self.numbers) == 1 and None not in self.numbers


class Crossing(NamedTuple):
    commands: tuple[Move | Flag, ...]
    deductions: list[Deduction]


class Reasoner:
    """It keeps what it has proved, and compares two numbers only when no single one will do."""

    def __init__(self) -> None:
        self.deductions: list[Deduction] = []
        self.mined: dict[Pos, bool] = {}

    def next_move(self, view: View) -> Move | None:
        """To the goal, or else to a number worth reading. None if that would take a guess."""
        field = frozenset(view.setup.map.minefields[0].tiles)
        clues = _clues(view, field)
        while True:
            while self._learn(clues, plainly=True):
                pass
            unknown = {p for p in field if p not in self.mined and not view.chart.is_swept(p)}
            shunned = view.land.grid.bits([*unknown, *(p for p in self.mined if self.mined[p])])
            if move := _best_move(view, ways(view, shunned), unknown):
                return move
            if not self._learn(clues, plainly=False):
                return None

    def _learn(self, read: dict[Pos | None, Clue], plainly: bool) -> bool:
        """Makes one deduction, if it can: `plainly`, from a single number."""
        left = ((source, narrowed(clue, self.mined)) for source, clue in read.items())
        clues = {source: clue for source, clue in left if clue.tiles}
        groups: list[tuple[Pos | None, ...]]
        if plainly:
            groups = [(pos,) for pos in clues if pos is not None]
        else:
            groups = [(None,)] if None in clues else []
            groups += [(a, b) for a, b in permutations(clues, 2) if clues[a].tiles < clues[b].tiles]
            # The field's count of mines is the last thing that a player would think of.
            groups.sort(key=lambda group: None in group)
        for group in groups:
            if mined := deduce([clues[source] for source in group]):
                self.deductions.append(Deduction(group, mined))
                self.mined |= mined
                return True
        return False


def cross(state: State) -> Crossing | None:
    """Plays on from a position, flagging each mine as it is proved. None if it comes to a guess."""
    state, reasoner = state.copy(), Reasoner()
    commands: list[Move | Flag] = []
    while state.status.phase is Phase.BATTLE:
        view = state.view(SOLVER)
        if (move := reasoner.next_move(view)) is None:
            return None
        proved = {pos for pos, is_mined in reasoner.mined.items() if is_mined}
        flags = [Flag(SOLVER, pos, True) for pos in sorted(proved - view.chart.flags.keys())]
        commands += [*flags, move]
        played: tuple[Command, ...] = (*flags, move, *NEXT_TURN)
        for command in played:
            if state.status.phase is Phase.BATTLE:
                apply(state, command)
    is_across = state.status.outcome and state.status.outcome.winners == (SOLVER,)
    return Crossing(tuple(commands), reasoner.deductions) if is_across else None


def ways(view: View, shunned: Bits) -> Reach:
    """Where the walker can get to, in any number of moves, without entering some tiles."""
    walker, grid = view.members(SOLVER)[0], view.land.grid
    blocked = shunned | grid.bits(other.pos for other in view.enemies(SOLVER))
    return flood(view.land.footing(view.stats(walker)), grid.bit(walker.pos), blocked=blocked)


def move_along(view: View, reach: Reach, goal: Pos) -> Move:
    """As far towards a tile that is within reach as one move goes."""
    walker = view.members(SOLVER)[0]
    path = (p for p in reach.path(goal) or () if (reach.cost(p) or 0) <= view.stats(walker).move)
    return Move(SOLVER, walker.id, tuple(path))


def lookouts(view: View, unknown: Bits) -> Bits:
    """The tiles at which the walker would read a new number that bears on some tiles."""
    grid, walker = view.land.grid, view.members(SOLVER)[0]
    telling = grid.positions(grid.surround(unknown) & view.land.walkable)
    unread = grid.bits(pos for pos in telling if view.chart.number(pos) is None)
    spots = grid.spread(unread) if view.stats(walker).reads_mines else unread
    return spots & ~grid.bit(walker.pos)


def _clues(view: View, field: frozenset[Pos]) -> dict[Pos | None, Clue]:
    chart, grid = view.chart, view.land.grid
    unswept = frozenset(pos for pos in field if not chart.is_swept(pos))
    clues: dict[Pos | None, Clue] = {
        pos: Clue(unswept.intersection(grid.ring(pos)), number)
        for pos in grid.positions(grid.surround(grid.bits(unswept)))
        if (number := chart.number(pos)) is not None
    }
    return clues | {None: Clue(unswept, view.setup.map.minefields[0].mines)}


def _best_move(view: View, reach: Reach, unknown: set[Pos]) -> Move | None:
    grid, goals = view.land.grid, view.setup.map.objectives[0].tiles
    tiles = reach.tiles & grid.bits(goals) or reach.tiles & lookouts(view, grid.bits(unknown))

    def detour(pos: Pos) -> int:
        return 2 * min(distance(pos, goal) for goal in goals) + (reach.cost(pos) or 0)

    return move_along(view, reach, min(grid.positions(tiles), key=detour)) if tiles else None
