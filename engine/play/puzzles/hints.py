"""What to do next, from wherever a player has got to."""

from collections.abc import Sequence

from engine.grid.position import Pos
from engine.play.puzzles.minefields.crossing import Deduction, Reasoner, ways
from engine.play.puzzles.tactics.search import command_key, has_lost_a_unit, is_rout
from engine.rules.model.commands import Act, Command, Move
from engine.rules.model.refusal import RefusedError
from engine.rules.model.world import View
from engine.rules.queries.deduction import suspects
from engine.rules.queries.forecast import forecast


def next_order(view: View, given: Sequence[Command], line: Sequence[Command]) -> list[Move | Act]:
    """One unit's next move, action or both. Empty if the rest of the line would no longer win."""
    done = {command_key(command) for command in given if isinstance(command, Move | Act)}
    rest = [c for c in line if isinstance(c, Move | Act) and command_key(c) not in done]
    try:
        after = forecast(view, *rest).view
    except RefusedError:
        return []
    if not is_rout(after) or has_lost_a_unit(after):
        return []
    is_pair = len(rest) > 1 and rest[0].unit == rest[1].unit
    return rest[:2] if is_pair else rest[:1]


def next_step(view: View) -> Deduction | Pos | None:
    """A tile that is plainly safe to go to, or else the first thing proved that is not yet marked.

    A wrong flag is put right before anything else. None if it has come to a guess.
    """
    reasoner, grid, flags = Reasoner(), view.land.grid, view.chart.flags
    move, doubtful = reasoner.next_move(view), suspects(view)
    for one in reasoner.deductions:
        if wrong := {pos: False for pos, mined in one.mined.items() if pos in flags and not mined}:
            return one._replace(mined=wrong)
    if move and grid.has(ways(view, doubtful).tiles, move.path[-1]):
        return move.path[-1]
    for one in reasoner.deductions:
        news = {
            pos: mined
            for pos, mined in one.mined.items()
            if (pos not in flags if mined else grid.has(doubtful, pos) and _lies_ahead(move, pos))
        }
        if news:
            return one._replace(mined=news)
    return move.path[-1] if move else None


def _lies_ahead(move: Move | None, pos: Pos) -> bool:
    """A tile that the board does not show to be clear is only worth naming if it is on the way."""
    return move is not None and pos in move.path
