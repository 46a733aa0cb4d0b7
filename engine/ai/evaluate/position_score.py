"""What matters most at this point of a match, and by that, how well a team stands."""

from typing import NamedTuple

from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.worth import harm
from engine.ai.strategy.race import pressure
from engine.grid.position import Pos, distance
from engine.rules.mechanics.blaze import match_point
from engine.rules.model.state import State
from engine.rules.model.unit import Team, Unit

_WIN = 4000
"""Small enough that a win in one guess at the fog does not excuse a disaster in the next."""
_MATCH_POINT = 1500
_ROUND_HELD = 600
_FAR = 10


class Stakes(NamedTuple):
    beacon: int = 0
    point: int = 0
    step: int = 28
    """For each step that a unit has yet to go on its assignment."""
    zeal: int = 100
    """In per cent: what the enemy's losses are worth beside the team's own."""


def stakes_in(situation: Situation) -> Stakes:
    """Beacons count for little until the end is near, as in who wins between `normal`s.

    A team that would lose by waiting has more and more to gain from an even fight.
    """
    usual, gone = Stakes(), situation.progress
    if situation.view.setup.map.objectives:
        return usual
    need = gone if pressure(situation) else 0
    point = 40 + 200 * gone**2 // 100**2
    if situation.view.status.blaze is not None:
        # Points alone do not win here, so a squad kept whole is worth more than an early lead.
        beacon = 150 + 500 * gone**2 // 100**2 + 2 * need
        return Stakes(beacon, point, step=usual.step + need // 3, zeal=100 + need // 4)
    beacon = 350 + 650 * gone**2 // 100**2 + 4 * need
    return Stakes(beacon, point, step=usual.step + need * 2 // 3, zeal=105 + need * 2 // 3)


def standing(state: State, team: Team, stakes: Stakes) -> int:
    status, objectives = state.status, state.setup.map.objectives
    signs = [1 if member == team else -1 for member in state.setup.teams]
    ours, theirs = (
        sum(harm(state, unit, unit.hp) for unit in units if not unit.decoy)
        for units in (state.members(team), state.enemies(team))
    )
    worth = ours - theirs * stakes.zeal // 100
    for aim, rounds in zip(objectives, status.progress, strict=True):
        worth += signs[aim.side] * _ROUND_HELD * rounds
    for pos, side in zip(state.setup.map.beacons, status.holders, strict=True):
        worth += 0 if side is None else stakes.beacon * signs[side] * (1 + (pos == status.blaze))
    if (finisher := match_point(state)) is not None:
        worth += _MATCH_POINT * signs[finisher]
    if status.next_blaze is not None:
        ours, theirs = (
            _gap(state, units, status.next_blaze)
            for units in (state.members(team), state.enemies(team))
        )
        worth += stakes.point * (theirs - ours) // 2
    worth += stakes.point * sum(sign * n for sign, n in zip(signs, status.scores, strict=True))
    if status.outcome and status.outcome.winners:
        worth += _WIN * signs[status.outcome.winners[0]]
    return worth


def _gap(state: State, units: list[Unit], beacon: Pos) -> int:
    """How far the nearest two that could take a beacon are from it."""
    walkers = (unit for unit in units if not (unit.decoy or state.stats(unit).flies))
    return sum(sorted([*(distance(unit.pos, beacon) for unit in walkers), _FAR, _FAR])[:2])
