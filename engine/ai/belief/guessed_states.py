"""Whole matches that a view could be part of, for a bot to try things out in."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate, starmap
from typing import TypeVar

from msgspec.structs import replace

from engine.ai.belief.hidden_enemies import hidden_enemies, last_known, sighted_at
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.belief.whereabouts import clues, company, odds
from engine.ai.evaluate.situation import Situation
from engine.grid.position import Pos, bearing, distance
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.state import State
from engine.rules.model.unit import Unit
from engine.rules.queries.forecast import suppose
from engine.rules.rng import Rng

_T = TypeVar("_T")
_SCALE = 1 << 20
_NEGLIGIBLE = _SCALE // 4000


def unseen_enemies(situation: Situation) -> list[Unit]:
    """Each at a first guess. The freshest trails come first, and the rest keep near those."""
    view, memory = situation.view, situation.memory
    found = hidden_enemies(view, memory.roster.missing(view), situation.allies)
    units = [one.guess(view) or last_known(view, key) for key, one in found.items()]
    return sorted(units, key=lambda unit: memory.trails.trail(view, unit.id).moves)


class Guesser:
    """Fills the fog with enemies and mines, each as often as it is likely to be there."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._places: dict[Unit, dict[Pos, int]] = {}
        for unit in unseen_enemies(situation):
            found = clues(situation.view, situation.memory.trails, unit)
            self._places[unit] = _shares({pos: odds(signs) for pos, signs in found.items()})

    def guess(self, rng: Rng) -> State:
        situation = self._situation
        state = suppose(situation.view, starmap(self._posted, self._scatter(rng).items()))
        state.setup = replace(state.setup, undo=False)
        for pos, chance in situation.odds.items():
            if rng.below(CERTAIN) < chance:
                state.mines.setdefault(pos, NEUTRAL)
        return state

    def _scatter(self, rng: Rng) -> dict[Pos, Unit]:
        situation, left = self._situation, dict(self._places)
        placed: dict[Pos, Unit] = {}
        # The enemy that took a beacon unseen is one of those missing, not one more.
        for claimant in (c.unit for c in situation.contacts if c.belief == CERTAIN and not c.seen):
            takers = {
                unit: places.get(claimant.pos, 0) + 1
                for unit, places in left.items()
                if unit.side == claimant.side and not situation.view.stats(unit).flies
            }
            if takers:
                placed[claimant.pos] = taker = _draw(takers, rng)
                del left[taker]
        for unit, places in left.items():
            known = (*((foe.pos, foe) for foe in situation.foes), *placed.items())
            friends = [pos for pos, other in known if other.side == unit.side]
            free = {
                pos: share * odds(company(pos, friends))
                for pos, share in places.items()
                if pos not in placed
            }
            if free:
                placed[_draw(free, rng)] = unit
        return placed

    def _posted(self, pos: Pos, unit: Unit) -> Unit:
        """It faces the team, and having stayed unseen, has most likely not acted."""
        situation = self._situation
        nearest = min((ally.pos for ally in situation.allies), key=lambda at: distance(at, pos))
        waiting = situation.view.stats(unit).is_armed and situation.view.land.tuning.lie_in_wait
        return replace(sighted_at(unit, pos, bearing(pos, nearest)), waiting=waiting)


def _shares(weights: Mapping[Pos, int]) -> dict[Pos, int]:
    total = sum(weights.values())
    shares = {pos: _SCALE * weight // total for pos, weight in weights.items()}
    return {pos: share for pos, share in shares.items() if share > _NEGLIGIBLE}


def _draw(weights: Mapping[_T, int], rng: Rng) -> _T:
    sums = list(accumulate(weights.values()))
    return list(weights)[bisect_right(sums, rng.below(sums[-1]))]
