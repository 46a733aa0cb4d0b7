"""Playing a turn out under the real rules, with the replies to it, and judging what comes of it."""

from engine.ai.errands import Errands
from engine.ai.routes import NO_WAY, routes_to
from engine.ai.tactician import Tactician
from engine.ai.worth import harm
from engine.rules.referee import apply
from engine.rules.status import Phase
from engine.rules.unit import Side, Team
from engine.rules.world import State

_WIN = 4000
"""Small enough that a win in one guess at the fog does not excuse a disaster in the next."""
_BEACON = 420
_POINT = 60
_ROUND_HELD = 600
_STEP = 14


def roll_out(guess: State, bot: Tactician, errands: Errands, seed: int) -> int:
    """How well the rest of this turn goes if `bot` plays it. `errands` measure its progress.

    The side that moved last always looks better than it is, so the match is judged twice: after
    the replies, and after the bot's own next turn.
    """
    state, team = guess.copy(), guess.setup.teams[bot.side]
    _play_turn(state, bot)
    worth = -2 * _STEP * _way_left(state, errands)
    while state.status.phase is Phase.BATTLE and _waits(state, bot.side):
        _play_turn(state, Tactician(state.status.side, seed, wary=False))
    worth += _standing(state, team)
    if state.status.awaited() == [bot.side]:
        _play_turn(state, Tactician(bot.side, seed, wary=False))
    return worth + _standing(state, team)


def _waits(state: State, side: Side) -> bool:
    return state.status.playing[side] and state.status.side != side


def _play_turn(state: State, bot: Tactician) -> None:
    team, this_round = state.setup.teams[bot.side], state.status.round
    while state.status.awaited() == [bot.side] and state.status.round == this_round:
        apply(state, bot.choose(state.view(team)))


def _standing(state: State, team: Team) -> int:
    status, objectives = state.status, state.setup.map.objectives
    signs = [1 if member == team else -1 for member in state.setup.teams]
    worth = sum(signs[unit.side] * harm(state, unit, unit.hp) for unit in state.units.values())
    for aim, rounds in zip(objectives, status.progress, strict=True):
        worth += signs[aim.side] * _ROUND_HELD * rounds
    if not objectives:
        worth += _BEACON * sum(signs[side] for side in status.holders if side is not None)
        worth += _POINT * sum(sign * n for sign, n in zip(signs, status.scores, strict=True))
    if status.outcome and status.outcome.winners:
        worth += _WIN * signs[status.outcome.winners[0]]
    return worth


def _way_left(state: State, errands: Errands) -> int:
    total = 0
    for key, errand in errands.items():
        if unit := state.units.get(key):
            way = routes_to(state.land, unit.kind, errand.goals).cost(unit.pos)
            total += max(way - errand.slack, 0) if way < NO_WAY else 0
    return total
