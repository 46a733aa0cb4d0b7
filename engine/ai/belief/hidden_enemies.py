"""Where the enemies that nobody can see are likely to be."""

from msgspec.structs import replace

from engine.ai.belief.roster import squad_number
from engine.ai.strategy.distances import NO_WAY, distances_to
from engine.grid.position import Facing, Pos, bearing
from engine.rules.mechanics.deployment import fresh_unit
from engine.rules.model.unit import Unit, UnitId, side_of
from engine.rules.model.world import View

_MOST_HIDDEN_ENEMIES = 16
_MARCH = 4
"""The movement of a squad that keeps together."""


class HiddenEnemy:
    """An enemy is taken to have come straight for the team since it was last heard of."""

    def __init__(self, view: View, key: UnitId, quarry: tuple[Pos, ...]) -> None:
        marker, land = view.sight.markers.get(key), view.land
        self._unit = last_known(view, key)
        turns = view.status.round - (marker.round if marker else side_of(key) > view.status.side)
        start, self._stats = self._unit.pos, view.stats(self._unit)
        routes, footing = distances_to(land, self._stats, quarry), land.footing(self._stats)
        self._quarry = quarry[0]
        self._trail = [start]
        goal = max(routes.cost(start) - turns * min(self._stats.move, _MARCH), 0)
        while goal < routes.cost(here := self._trail[-1]) < NO_WAY:
            steps = (pos for pos in land.grid.neighbours(here) if footing.step_cost(here, pos))
            self._trail.append(min(steps, key=routes.cost))

    def guess(self, view: View) -> Unit | None:
        """As far along its way as it could be unseen."""
        land = view.land
        for pos in reversed(self._trail):
            if not view.sees(pos) and land.can_stand(self._stats, pos) and not view.unit_at(pos):
                return sighted_at(self._unit, pos, bearing(pos, self._quarry))
        return None


def hidden_enemies(
    view: View, missing: list[UnitId], allies: list[Unit]
) -> dict[UnitId, HiddenEnemy]:
    quarry = tuple(sorted(unit.pos for unit in allies))
    return {key: HiddenEnemy(view, key, quarry) for key in missing[:_MOST_HIDDEN_ENEMIES]}


def last_known(view: View, key: UnitId) -> Unit:
    """As it was last seen, or else as it is likely to have been deployed."""
    if marker := view.sight.markers.get(key):
        return marker.unit
    unit = fresh_unit(view, key, likely_class(view, key), _home(view, key), Facing.NORTH)
    return replace(unit, recruit=squad_number(view, key))


def sighted_at(unit: Unit, pos: Pos, facing: Facing) -> Unit:
    """An enemy as it would be on another tile, some turns later."""
    return replace(unit, pos=pos, facing=facing, replied=False, exposed=False, stock=0)


def likely_class(view: View, key: UnitId) -> str:
    """The class of an enemy never seen, if its side brought its default squad."""
    camp = view.setup.map.camps[side_of(key)]
    kinds = [*(post.kind for post in camp.posts), *view.setup.squad(side_of(key))] or [
        *view.land.classes
    ]
    return kinds[squad_number(view, key) % len(kinds)]


def _home(view: View, key: UnitId) -> Pos:
    camp, number = view.setup.map.camps[side_of(key)], squad_number(view, key)
    if number < len(camp.posts):
        return camp.posts[number].pos
    return camp.zone[number % len(camp.zone)]
