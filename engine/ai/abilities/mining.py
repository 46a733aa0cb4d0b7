"""The worth of lifting, laying and shooting mines."""

from collections.abc import Iterable
from functools import cached_property

from engine.ai.abilities.scorer import AbilityScorer, ScoredAction
from engine.ai.belief.mine_odds import CERTAIN
from engine.grid.position import Pos, distance
from engine.rules.model.unit import Unit

_CLEARING = 160
"""For lifting a mine that is certainly there."""
_MINING = 150
"""For a mine on a tile that the enemy has to come to. One beside it is worth half."""


class ProbeScorer(AbilityScorer):
    order = 4

    def targets(self) -> Iterable[Pos]:
        around = self.around
        near = (
            pos for pos in around.situation.odds if distance(pos, around.unit.pos) <= around.span
        )
        return filter(around.is_bare, near)

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        worth = _CLEARING * self.around.situation.odds[target] // CERTAIN
        return ScoredAction(worth, self.action, target)


class LayScorer(AbilityScorer):
    order = 5

    def targets(self) -> Iterable[Pos]:
        return self._sites

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        return ScoredAction(self._sites[target], self.action, target)

    @cached_property
    def _sites(self) -> dict[Pos, int]:
        """Where a mine would be well spent: on what the enemy wants, and on its way there."""
        around, situation, sites = self.around, self.around.situation, {}
        for prize in situation.prizes:
            if distance(prize, around.unit.pos) > around.span:
                continue
            trouble = situation.nearest_trouble(prize)
            for pos in self.land.grid.neighbours(prize):
                if distance(pos, trouble) < distance(prize, trouble):
                    sites[pos] = _MINING // 2
            sites[prize] = _MINING
        mined = self.view.chart.mines
        return {pos: n for pos, n in sites.items() if pos not in mined and around.is_bare(pos)}


class DetonateScorer(AbilityScorer):
    """It weighs any tile that is probably mined. The bot flags the tile before it shoots."""

    order = 1

    def targets(self) -> Iterable[Pos]:
        around = self.around
        return (pos for pos in self._odds if distance(pos, around.unit.pos) <= around.span)

    @cached_property
    def _odds(self) -> dict[Pos, int]:
        likely = {pos: n for pos, n in self.around.situation.odds.items() if n >= CERTAIN // 2}
        return likely | dict.fromkeys(self.view.chart.mines, CERTAIN)

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        cross = (target, *self.land.grid.neighbours(target))
        worth = self.around.area_damage(cross, self.land.tuning.mine_damage, unit, flyers=False)
        # An idle shot gives the unit away, and spends a mine that the enemy may yet stand by.
        return ScoredAction(
            worth * self._odds[target] // CERTAIN - _CLEARING // 2, self.action, target
        )
