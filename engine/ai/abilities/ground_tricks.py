"""The worth of burning forest, and of bringing down a wall or a bridge."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from engine.ai.abilities.scorer import AbilityScorer, ScoredAction
from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.strategy.distances import distances_to
from engine.grid.position import Pos, distance
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit

_FLUSHING = 130
"""For an enemy that loses its cover, and must move or burn again."""
_STEP = 18
"""For each step that a unit's way to the front is made shorter, or an enemy's longer."""
_MOST_STEPS = 8
_BREACHES_WEIGHED = 2


class FireScorer(AbilityScorer):
    order = 1

    def targets(self) -> Iterable[Pos]:
        grid = self.land.grid
        hiding = grid.bits(contact.unit.pos for contact in self._enemies) & self.land.flammable
        return grid.positions(grid.spread(hiding) & self.land.flammable)

    @cached_property
    def _enemies(self) -> list[Contact]:
        return [*self.around.situation.contacts, *self.around.situation.hidden_enemies]

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        land, around, grid = self.land, self.around, self.land.grid
        burning = ABILITIES[self.action].footprint(land, unit.pos, target)
        tiles, ahead = grid.positions(burning), grid.spread(burning) & land.flammable
        worth = around.area_damage(tiles, land.tuning.fire_damage, unit)
        worth += sum(
            _FLUSHING * c.belief // CERTAIN for c in self._enemies if grid.has(ahead, c.unit.pos)
        )
        worth -= sum(_FLUSHING * 2 for one in (unit, *around.friends) if grid.has(ahead, one.pos))
        return ScoredAction(worth - self.around.kept_back, self.action, target)


class DemolishScorer(AbilityScorer):
    order = 3

    def targets(self) -> Iterable[Pos]:
        land, unit, grid = self.land, self.around.unit, self.land.grid
        near = (
            grid.spread(grid.bit(unit.pos), self.view.stats(unit).move + 2)
            & land.breakable
            & self.view.visible
        )
        check = ABILITIES[self.action].check
        goal = self.around.situation.nearest_trouble(unit.pos)
        tiles = [pos for pos in grid.positions(near) if not check(self.view, unit, pos)]
        tiles.sort(key=lambda pos: distance(pos, unit.pos) + distance(pos, goal))
        by_enemies = grid.spread(grid.bits(contact.unit.pos for contact in self.around.contacts))
        return [
            pos for n, pos in enumerate(tiles) if n < _BREACHES_WEIGHED or grid.has(by_enemies, pos)
        ]

    @cached_property
    def _detours(self) -> dict[Pos, int]:
        return {pos: self._detour(pos) for pos in self.wanted[:_BREACHES_WEIGHED]}

    def _detour(self, target: Pos) -> int:
        """How many more steps the enemy would have to the front, less how many more the squad."""
        situation, land = self.around.situation, self.land
        front, ground = situation.memory.front, land.terrain(target)
        if front is None or (ground.walkable and ground.cover):
            return 0
        # One class stands for all, which makes it one search of each land.
        stats, after = self.view.stats(self.around.unit), _demolished(land, target)
        old, new = distances_to(land, stats, (front,)), distances_to(after, stats, (front,))

        def added(unit: Unit) -> int:
            steps = 0 if land.stats(unit).flies else new.cost(unit.pos) - old.cost(unit.pos)
            return min(max(steps, -_MOST_STEPS), _MOST_STEPS)

        enemies = (contact.unit for contact in (*situation.contacts, *situation.hidden_enemies))
        return sum(map(added, enemies)) - sum(map(added, situation.allies))

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        beside = [pos for pos in (target, *self.land.grid.neighbours(target)) if pos != unit.pos]
        worth = self.around.area_damage(beside, self.land.tuning.rubble_damage, unit, flyers=False)
        return ScoredAction(
            worth + _STEP * self._detours.get(target, 0) - self.around.kept_back,
            self.action,
            target,
        )


@lru_cache(maxsize=32)
def _demolished(land: Land, pos: Pos) -> Land:
    return land.patched([(pos, land.terrain(pos).falls_to or "")])
