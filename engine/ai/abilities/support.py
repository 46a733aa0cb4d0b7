"""The worth of looking after friends."""

from collections.abc import Iterable

from engine.ai.abilities.scorer import AbilityScorer, ScoredAction
from engine.ai.evaluate.worth import hit_point
from engine.grid.position import Pos
from engine.rules.abilities.heal import healing
from engine.rules.model.unit import Unit


class HealScorer(AbilityScorer):
    order = 0

    def targets(self) -> Iterable[Pos]:
        return [one.pos for one in self.around.friends if one.hp < self.view.stats(one).hp]

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        view, friend = self.view, self.view.unit_at(target)
        assert friend is not None
        return ScoredAction(
            healing(view, unit, friend) * hit_point(view, friend), self.action, target
        )
