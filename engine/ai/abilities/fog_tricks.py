"""The worth of a flare and of a decoy."""

from collections.abc import Iterable
from functools import cached_property

from engine.ai.abilities.scorer import AbilityScorer, ScoredAction
from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.grid.position import Pos
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.unit import Stage, Unit

_FINDING = 260
"""For an enemy that is surely there, while friends have yet to move."""
_LURING = 220
_LURE_TILES = 3


class FlareScorer(AbilityScorer):
    order = 0

    def targets(self) -> Iterable[Pos]:
        return [suspect.unit.pos for suspect in self._suspects]

    @cached_property
    def _suspects(self) -> list[Contact]:
        situation = self.around.situation
        return [c for c in (*situation.contacts, *situation.hidden_enemies) if not c.seen]

    @cached_property
    def _readiness(self) -> int:
        """In per cent: what is found is worth most to those who can still act on it."""
        return min(40 + 20 * sum(one.stage is Stage.READY for one in self.around.friends), 100)

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        lit, has = ABILITIES[self.action].footprint(self.land, unit.pos, target), self.land.grid.has
        # What the unit will see from its new tile needs no flare.
        lit &= ~self.land.sight(self.view.stats(unit), unit.pos)
        found = sum(suspect.belief for suspect in self._suspects if has(lit, suspect.unit.pos))
        worth = _FINDING * found * self._readiness // (CERTAIN * 100)
        return ScoredAction(worth - 2 * self.around.kept_back, self.action, target)


class DecoyScorer(AbilityScorer):
    """A decoy goes where enemies can just reach it, and will waste their move or their shot."""

    order = 6

    def targets(self) -> Iterable[Pos]:
        return self._sites

    @cached_property
    def _sites(self) -> dict[Pos, int]:
        around, view, grid = self.around, self.view, self.land.grid
        unit, stats = around.unit, view.stats(around.unit)
        zones = [zone for contact, zone in around.situation.menaces(unit) if contact.seen]
        if not zones or unit.decoy_id in view.units:
            return {}
        crowded = grid.spread(grid.bits(contact.unit.pos for contact in around.contacts))
        near = grid.spread(grid.bit(unit.pos), _LURE_TILES) & view.visible & ~crowded
        tiles = (
            p for p in grid.positions(near) if self.land.can_stand(stats, p) and not view.unit_at(p)
        )
        lures = {pos: sum(grid.has(zone, pos) for zone in zones) for pos in tiles}
        best = sorted(filter(lures.get, lures), key=lambda pos: -lures[pos])[:_LURE_TILES]
        return {pos: _LURING + 20 * lures[pos] for pos in best}

    def score(self, unit: Unit, target: Pos) -> ScoredAction | None:
        if ABILITIES[self.action].aim_refusal(self.view, unit, target):
            return None
        return ScoredAction(self._sites[target] - self.around.kept_back, self.action, target)
