"""Playing a turn out under the real rules, with the replies to it, and judging what comes of it."""

from collections.abc import Callable

from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.assignment import Assignments
from engine.ai.evaluate.position_score import Stakes, standing
from engine.ai.strategy.distances import NO_WAY, distances_to
from engine.rules.model.commands import EndTurn
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.referee import apply


def roll_out(
    guess: State,
    bot: Tactician,
    assignments: Assignments,
    stakes: Stakes,
    replier: Callable[[Side], Tactician],
) -> tuple[int, int]:
    """How well the rest of this turn goes if `bot` plays it, and the work of finding that out.

    `assignments` measure its progress, and `replier` makes a bot for each later turn. The side that
    moved last always looks better than it is, so the match is judged twice: after the replies, and
    after the bot's own next turn.
    """
    state, team = guess.copy(), guess.setup.teams[bot.side]
    work = _play_turn(state, bot)
    worth = -stakes.step * _way_left(state, assignments)
    while state.status.phase is Phase.BATTLE and _waits(state, bot.side):
        work += _play_turn(state, replier(state.status.side))
    worth += standing(state, team, stakes)
    if state.status.awaited() == [bot.side]:
        work += _play_turn(state, replier(bot.side))
    return worth + standing(state, team, stakes), work


def _waits(state: State, side: Side) -> bool:
    return state.status.playing[side] and state.status.side != side


def _play_turn(state: State, bot: Tactician) -> int:
    """Returns the work that it took."""
    team, this_round = state.setup.teams[bot.side], state.status.round
    bot.memory.hasty, bot.memory.work = True, 0
    while state.status.awaited() == [bot.side] and state.status.round == this_round:
        # Where a guess leaves out the last of a side's units, nothing has ended the match.
        has_units = any(unit.side == bot.side and not unit.decoy for unit in state.units.values())
        apply(state, bot.choose(state.view(team)) if has_units else EndTurn(bot.side))
    return bot.memory.work


def _way_left(state: State, assignments: Assignments) -> int:
    total = 0
    for key, assignment in assignments.items():
        if unit := state.units.get(key):
            way = distances_to(state.land, state.land.stats(unit), assignment.goals).cost(unit.pos)
            total += max(way - assignment.slack, 0) if way < NO_WAY else 0
    return total
