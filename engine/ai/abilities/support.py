"""The worth of looking after friends."""

from collections.abc import Iterable
from functools import cached_property

from engine.ai.abilities.scorer import AbilityScorer, ScoredAction
from engine.ai.evaluate.danger import Danger
from engine.ai.evaluate.tile_scores import TileScorer
from engine.ai.evaluate.walks import Walk
from engine.ai.evaluate.worth import hit_point
from engine.grid.position import Pos, distance
from engine.rules.abilities.heal import healing
from engine.rules.abilities.lift import drop_tile
from engine.rules.model.unit import Stage, Unit

_SHELTERING = 130
"""For each shot that smoke may spoil."""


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


class SmokeScorer(AbilityScorer):
    """Smoke is for friends that have had their move, and that an enemy could shoot."""

    order = 6

    def targets(self) -> Iterable[Pos]:
        return self._exposed

    @cached_property
    def _exposed(self) -> dict[Pos, int]:
        around, situation = self.around, self.around.situation
        shooters = [foe for foe in situation.foes if self.view.stats(foe).reach[1] > 1]
        shots = {
            friend.pos: sum(
                distance(foe.pos, friend.pos) <= situation.span(foe) - 2 for foe in shooters
            )
            for friend in around.friends
            if friend.stage is not Stage.READY
        }
        return {pos: count for pos, count in shots.items() if count}

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        shots = (count for pos, count in self._exposed.items() if distance(pos, target) <= 1)
        return ScoredAction(
            _SHELTERING * sum(min(count, 2) for count in shots) - self.around.kept_back,
            self.action,
            target,
        )


class LiftScorer(AbilityScorer):
    """A friend that has had its move is fetched towards its goal, or out of danger."""

    order = 6

    def targets(self) -> Iterable[Pos]:
        return self._passengers

    @cached_property
    def _passengers(self) -> dict[Pos, tuple[Unit, TileScorer, Danger]]:
        situation, weights = self.around.situation, self.around.weights
        assignments = situation.assignments
        return {
            one.pos: (
                one,
                TileScorer(situation, one, assignments[one.id], weights),
                Danger(situation, one),
            )
            for one in self.around.friends
            if one.id in assignments
            and one.stage is not Stage.READY
            and not self.view.stats(one).flies
        }

    def score(self, unit: Unit, target: Pos) -> ScoredAction | None:
        friend, ground, danger = self._passengers[target]
        drop = drop_tile(self.view, unit, friend)
        if drop is None:
            return None

        def worth(pos: Pos, risk: int) -> int:
            fear = danger.at(pos, friend.hp) * self.around.weights.wariness // 100
            return ground.worth(Walk((pos,), 0, risk)) - fear

        gain = worth(drop, self.around.situation.odds.get(drop, 0)) - worth(target, 0)
        return ScoredAction(gain - 2 * self.around.kept_back, self.action, target)
