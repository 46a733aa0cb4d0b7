"""Everything that one unit could do with its turn, each with its worth."""

from heapq import nlargest
from math import inf

from msgspec import Struct

from engine.ai.abilities.scorer import ScoredAction
from engine.ai.abilities.scorers import ActionScorer
from engine.ai.evaluate.assignment import Assignment
from engine.ai.evaluate.danger import Danger
from engine.ai.evaluate.effort import effort
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.tile_scores import TileScorer
from engine.ai.evaluate.walks import Walk, Walks
from engine.ai.evaluate.weights import Weights
from engine.rules.mechanics.movement import after_walking
from engine.rules.model.unit import Stage, Unit

_STEADINESS = 12
"""For staying put, so that a unit does not shuffle between tiles that are much alike."""
_FEW = 12
"""A class that is much work weighs its actions from only so many of its best tiles."""


class Choice(Struct, frozen=True, gc=False):
    worth: int
    walk: Walk
    act: ScoredAction | None
    ground: int
    """The part of the worth that comes from the tile alone."""


def choices(
    situation: Situation, unit: Unit, assignment: Assignment, weights: Weights, margin: float = inf
) -> list[Choice]:
    """Never empty: a unit can always stay where it is and do nothing.

    A plain move that is worse than another by more than `margin` may be left out.
    """
    walks = Walks(situation.view, unit, situation.odds if unit.stage is Stage.READY else {})
    ground = TileScorer(situation, unit, assignment, weights)
    scorer, danger = ActionScorer(situation, unit, weights), Danger(situation, unit)
    charges = situation.view.stats(unit).charge
    vantages, found = scorer.vantages(), []
    situation.memory.work += len(walks.stops)
    if effort(situation.view.stats(unit)) > 1:
        near = (walk for pos, walk in walks.stops.items() if pos in vantages)
        best = nlargest(_FEW, near, key=lambda w: ground.worth(w) - danger.at(w.path[-1], unit.hp))
        vantages = {unit.pos, *(walk.path[-1] for walk in best)}
    least = -inf
    for pos, walk in walks.stops.items():
        stays = pos == unit.pos
        worth = ground.worth(walk) + _STEADINESS * stays
        if (idle := worth + ground.ambushes.get(pos, 0)) >= least:
            idle -= danger.at(pos, unit.hp) * weights.wariness // assignment.nerve
            found.append(Choice(idle, walk, None, worth))
            least = max(least, idle - margin)
        if pos not in vantages:
            continue
        options = [(walk, worth, act) for act in scorer.options(after_walking(unit, walk.path))]
        if options and charges and not stays and (charge := walks.charge(pos)):
            there, worth = after_walking(unit, charge.path), ground.worth(charge)
            options += [(charge, worth, act) for act in scorer.options(there)]
        for way, worth, act in options:
            if (end := act.lands) is None:
                end = pos
            else:
                worth = ground.worth(Walk((end,), way.cost, situation.odds.get(end, way.risk)))
            fear = (
                danger.at(end, unit.hp - act.reply, act.slain) * weights.caution // assignment.nerve
            )
            found.append(
                Choice(worth + act.worth * (100 - way.risk) // 100 - fear, way, act, worth)
            )
    return found
