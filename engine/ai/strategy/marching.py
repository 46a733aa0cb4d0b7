"""Sending a squad somewhere together, and finding its enemy."""

from collections.abc import Iterable, Sequence

from engine.ai.evaluate.assignment import Assignment, Assignments
from engine.ai.evaluate.situation import Situation
from engine.ai.strategy.distances import NO_WAY, distances_to, region
from engine.grid.position import Pos, distance
from engine.rules.model.unit import Unit

_LEAD = 4
"""How far a quick unit may get ahead of those it marches with."""


def way(situation: Situation, unit: Unit, goals: tuple[Pos, ...]) -> int:
    """The movement it would take a unit to reach the nearest goal, or NO_WAY."""
    return distances_to(situation.view.land, situation.view.land.stats(unit), goals).cost(unit.pos)


def march(
    situation: Situation, units: Sequence[Unit], goals: tuple[Pos, ...], nerve: int = 100
) -> Assignments:
    """Sends units to a place together. Any that cannot get there stay where they are."""
    view = situation.view
    ways = {unit.id: way(situation, unit, goals) for unit in units}
    after = sorted(ways[u.id] - view.stats(u).move for u in units if ways[u.id] < NO_WAY)
    assignments = stand(unit for unit in units if ways[unit.id] >= NO_WAY)
    for unit in units:
        if unit.id not in assignments:
            stats = view.stats(unit)
            pace = after[len(after) // 2] - _LEAD
            berth = stats.reach[1] if stats.is_armed and not stats.heal else 3
            assignments[unit.id] = Assignment(goals, max(pace, berth), nerve)
    return assignments


def stand(units: Iterable[Unit], nerve: int = 100) -> Assignments:
    return {unit.id: Assignment((unit.pos,), 1, nerve) for unit in units}


def hunt(situation: Situation, units: Sequence[Unit], nerve: int = 100) -> Assignments:
    """Makes for the enemies that are known of, or else searches for them."""
    if not units:
        return {}
    seeker = min(units, key=lambda unit: situation.view.stats(unit).flies)
    land = situation.view.land
    ground = land.grid.spread(region(land, land.stats(seeker), seeker.pos))
    known = [c.unit.pos for c in situation.contacts if land.grid.has(ground, c.unit.pos)]
    if known:
        return march(situation, units, tuple(sorted(known)), nerve)
    place = _unsearched(situation, seeker)
    if place is None:
        return stand(units)
    return march(situation, units, (place,), nerve) | {seeker.id: Assignment((place,), 0, nerve)}


def _unsearched(situation: Situation, seeker: Unit) -> Pos | None:
    """The likeliest place that has not been looked at. With none left, the search starts over."""
    view, memory = situation.view, situation.memory
    grid = view.land.grid
    ground = region(view.land, view.land.stats(seeker), seeker.pos) & view.land.walkable
    if not ground & ~memory.searched:
        memory.searched = view.visible
    unseen = ground & ~memory.searched
    markers = [marker.unit.pos for _, marker in sorted(view.sight.markers.items())]
    for leads in (markers, situation.enemy_homes, view.setup.map.beacons):
        if fresh := [pos for pos in leads if grid.has(unseen, pos)]:
            return min(fresh, key=lambda pos: distance(pos, seeker.pos))
    return min(grid.positions(unseen), key=lambda pos: distance(pos, seeker.pos), default=None)
