"""What a tile is worth to a unit, leaving aside what it does there and what is done to it."""

from functools import lru_cache

from engine.ai.evaluate.assignment import Assignment
from engine.ai.evaluate.effort import effort
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.walks import Walk
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import VICTORY, harm
from engine.ai.strategy.distances import NO_WAY, distances_to
from engine.grid.position import Pos, distance
from engine.rules.model.gamemap import Goal
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit

_TAKING = 520
_KEEPING = 170
_HOLDING = 400
_BLAZE = 60
"""In per cent of a beacon's worth, for each point more that it scores."""
_COVER = 25
_HEIGHT = 10
_LOOKOUT_SIGHT = 5
"""A class that sees this far is moved with an eye to what it will uncover."""
_UNCOVERING = 2
_LOST_TURN = 120
_READING = 40
"""For each tile in doubt that the number on a tile not yet swept would bear on."""
_BURST = 30
"""The chance, in per cent, that an enemy shoots a known mine beside a unit."""
_AMBUSH = 150
"""For lying in wait, hidden, where the enemy must come for the blaze."""


class TileScorer:
    def __init__(
        self, situation: Situation, unit: Unit, assignment: Assignment, weights: Weights
    ) -> None:
        view = situation.view
        self._land = land = view.land
        self._stats = view.stats(unit)
        self._weights = weights
        self._slack = assignment.slack
        routes = distances_to(land, self._stats, assignment.goals)
        lost = routes.cost(unit.pos) >= NO_WAY
        self._routes = distances_to(land, self._stats, (unit.pos,)) if lost else routes
        self._bonuses = _prizes(situation, unit, weights.greed * assignment.greed // 100)
        is_lookout = self._stats.sight >= _LOOKOUT_SIGHT and effort(self._stats) == 1
        self._fog = ~view.visible if is_lookout else 0
        mine = harm(view, unit, land.tuning.mine_damage) + _LOST_TURN
        self._mine = mine * weights.care // assignment.nerve
        for pos, doubts in () if self._stats.flies else situation.readings.items():
            self._bonuses[pos] = self._bonuses.get(pos, 0) + _READING * doubts
        for pos in () if self._stats.flies else situation.beside_mines:
            self._bonuses[pos] = self._bonuses.get(pos, 0) - self._mine * _BURST // 100
        for pos in land.grid.positions(situation.flames):
            burn = harm(view, unit, land.tuning.fire_damage) * weights.care // 100
            self._bonuses[pos] = self._bonuses.get(pos, 0) - burn
        self.ambushes: dict[Pos, int] = {}
        """What more each tile is worth to a unit that does not act."""
        if land.tuning.lie_in_wait and self._stats.is_armed:
            near = land.grid.spread(land.grid.bits(situation.blazes), self._stats.reach[1] + 1)
            self.ambushes = dict.fromkeys(land.grid.positions(near & land.concealing), _AMBUSH)

    def worth(self, walk: Walk) -> int:
        pos, land, weights = walk.path[-1], self._land, self._weights
        worth = self._bonuses.get(pos, 0) + _shelter(land, pos) * weights.shelter // 100
        if walk.risk:
            worth -= self._mine * walk.risk // 100
        if (steps := self._routes.cost(pos) - self._slack) > 0:
            worth -= weights.drive * steps
        if self._fog:
            worth += _UNCOVERING * (land.sight(self._stats, pos) & self._fog).bit_count()
        return worth


@lru_cache(maxsize=4096)
def _shelter(land: Land, pos: Pos) -> int:
    return _COVER * land.terrain(pos).cover + _HEIGHT * land.height(pos)


def _prizes(situation: Situation, unit: Unit, greed: int) -> dict[Pos, int]:
    """The tiles that are worth something just to end a turn on."""
    view = situation.view
    on_foot, prizes = not view.stats(unit).flies, {}
    for beacon in () if view.setup.map.objectives else view.setup.map.beacons:
        wish = greed * (100 + _BLAZE * (situation.beacon_weight(beacon) - 1)) // 100
        if not situation.holds(beacon):
            # A flyer on a beacon takes nothing, and is in the way of those who could.
            prizes[beacon] = (_TAKING if on_foot else -_KEEPING) * wish // 100
        elif any(
            distance(c.unit.pos, beacon) <= view.stats(c.unit).move for c in situation.contacts
        ):
            prizes[beacon] = _KEEPING * wish // 100
    for aim in view.setup.map.objectives:
        ours = view.setup.teams[aim.side] == situation.team
        if aim.goal is Goal.HOLD:
            prizes |= dict.fromkeys(aim.tiles, _HOLDING * on_foot)
        elif ours:
            wins = aim.goal is Goal.REACH or aim.unit == unit.id
            prizes |= dict.fromkeys(aim.tiles, VICTORY if wins else -_KEEPING)
    return prizes
