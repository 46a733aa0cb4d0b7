"""Everything that one unit could do with its turn, each with its worth."""

from typing import NamedTuple

from engine.ai.evaluate.action_scores import ActionScorer, ScoredAction
from engine.ai.evaluate.danger import Danger
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.tile_scores import TileScorer
from engine.ai.evaluate.walks import Walk, Walks
from engine.ai.evaluate.weights import Weights
from engine.ai.strategy.assignments import Assignment
from engine.rules.mechanics.movement import straight_run
from engine.rules.model.unit import Stage, Unit

_STEADINESS = 12
"""For staying put, so that a unit does not shuffle between tiles that are much alike."""


class Choice(NamedTuple):
    worth: int
    walk: Walk
    deed: ScoredAction | None
    ground: int
    """The part of the worth that comes from the tile alone."""


def choices(
    situation: Situation, unit: Unit, assignment: Assignment, weights: Weights
) -> list[Choice]:
    """Never empty: a unit can always stay where it is and do nothing."""
    walks = Walks(situation.view, unit, situation.odds if unit.stage is Stage.READY else {})
    ground = TileScorer(situation, unit, assignment, weights)
    deeds, danger = ActionScorer(situation, unit, weights), Danger(situation, unit)
    charges = situation.view.stats(unit).charge
    vantages, found = deeds.vantages(), []
    for pos, walk in walks.stops.items():
        stays = pos == unit.pos
        worth = ground.worth(walk) + _STEADINESS * stays
        fear = danger.at(pos, unit.hp) * weights.wariness // assignment.nerve
        found.append(Choice(worth - fear, walk, None, worth))
        if pos not in vantages:
            continue
        options = [(walk, worth, deed) for deed in deeds.at(pos, unit.run if stays else 0)]
        if options and charges and not stays and (charge := walks.charge(pos)):
            run, worth = straight_run(charge.path), ground.worth(charge)
            options += [(charge, worth, deed) for deed in deeds.at(pos, run)]
        for way, worth, deed in options:
            fear = (
                danger.at(pos, unit.hp - deed.reply, deed.slain)
                * weights.caution
                // assignment.nerve
            )
            found.append(
                Choice(worth + deed.worth * (100 - way.risk) // 100 - fear, way, deed, worth)
            )
    return found
