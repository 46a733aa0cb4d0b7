"""The plan for a match on beacons: runners for those left open, and the rest to one front."""

from collections.abc import Sequence

from engine.ai.evaluate.assignment import Assignment, Assignments
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import might
from engine.ai.strategy.distances import NO_WAY
from engine.ai.strategy.marching import hunt, march, way
from engine.ai.strategy.race import pressure
from engine.grid.position import Pos, distance
from engine.rules.mechanics.blaze import next_blaze_round
from engine.rules.model.unit import Unit

_GUARDED = 4
"""An enemy this close to a beacon is taken to be guarding it."""
_DETOUR = 4
"""The further that the main body will march to avoid each enemy on guard."""
_RESOLVE = 3
"""How much nearer another front must be before the main body turns to it."""
_PULL = 6
"""The further that it will march for each point more that a beacon scores."""
_NEARBY = 6
_BATTLE = 5
"""Two enemies this close to any of the squad make a battle, which comes before beacons."""
_MOST_BEACONS = 8
"""Only the nearest are planned for, since each takes a search of the map."""


def skirmish_assignments(situation: Situation, weights: Weights) -> Assignments:
    squad = situation.squad
    beacons = sorted(
        situation.beacons, key=lambda pos: min(distance(pos, unit.pos) for unit in squad)
    )
    wanted = [pos for pos in beacons if not situation.holds(pos)][:_MOST_BEACONS]
    held = [pos for pos in beacons if situation.holds(pos)][:_MOST_BEACONS]
    need = pressure(situation)
    ahead = not need
    greed = 100 + weights.hunger * need // 100
    posts = list(dict.fromkeys([*wanted, *situation.blazes]))
    runners = _runners(situation, posts, weights.runners * greed // 100)
    assignments = dict(runners)
    body = [unit for unit in squad if unit.id not in assignments]
    defends = held and (not wanted or (ahead and not _outnumbers(situation)))
    fronts = list(dict.fromkeys([*(held if defends else wanted), *situation.blazes]))
    if weights.storms:
        fronts = _enemy_beacons(situation) or fronts
    front = _front(situation, body or squad, fronts, assignments)
    situation.memory.front = front
    assignments |= hunt(situation, body) if front is None else _advance(situation, body, front)
    assignments |= _rally(
        situation,
        [unit for unit in squad if not _runs_on(situation, unit, runners)],
        weights.standoff,
    )
    nerve = weights.ease if ahead else weights.urgency + weights.desperation * need // 100
    return {
        unit.id: assignments[unit.id]._replace(
            nerve=nerve * _morale(situation, unit, weights.morale) // 100,
            patient=ahead,
            greed=greed,
        )
        for unit in squad
    }


def _runners(situation: Situation, wanted: Sequence[Pos], share: int) -> Assignments:
    """One unit for each unguarded beacon, soonest first, without thinning the squad too far."""
    view = situation.view
    trips = []
    for beacon in wanted:
        if _guards(situation, beacon) > 1:
            continue
        rank = situation.beacons.index(beacon)
        for unit in situation.squad:
            stats, cost = view.stats(unit), way(situation, unit, (beacon,))
            if not stats.flies and stats.move and cost < NO_WAY:
                turns = -(-cost // stats.move) - _catches_blaze(situation, unit, beacon)
                trips.append((turns, might(view, unit), cost, unit.id, rank, beacon))
    assignments: Assignments = {}
    for *_, key, _, beacon in sorted(trips):
        spare = len(assignments) < max(len(situation.squad) * share // 100, 1)
        if (
            spare
            and key not in assignments
            and all(e.goals != (beacon,) for e in assignments.values())
        ):
            assignments[key] = Assignment((beacon,))
    return assignments


def _catches_blaze(situation: Situation, unit: Unit, beacon: Pos) -> bool:
    """Whether a beacon is to score as the blaze, and the unit could be on it in time."""
    view = situation.view
    if beacon not in situation.blazes:
        return False
    turns = next_blaze_round(view) - view.status.round
    turns += view.land.tuning.blaze_rounds - 1 if beacon == view.status.next_blaze else -1
    return way(situation, unit, (beacon,)) <= max(turns, 1) * view.stats(unit).move


def _front(
    situation: Situation, body: Sequence[Unit], beacons: Sequence[Pos], runners: Assignments
) -> Pos | None:
    """The beacon of its own most in danger, or the easiest that no runner will take unaided."""

    def remoteness(beacon: Pos) -> int:
        ways = sorted(way(situation, unit, (beacon,)) for unit in body)
        march = ways[len(ways) // 2] - _RESOLVE * (beacon == situation.memory.front)
        if any(_catches_blaze(situation, unit, beacon) for unit in body):
            march -= _PULL * (situation.beacon_weight(beacon) - 1)
        if situation.holds(beacon):
            return march + distance(beacon, situation.nearest_trouble(beacon))
        seen_to = any(assignment.goals == (beacon,) for assignment in runners.values())
        return march + _DETOUR * (seen_to + _guards(situation, beacon))

    within_reach = [pos for pos in beacons if any(way(situation, u, (pos,)) < NO_WAY for u in body)]
    return min(within_reach, key=remoteness, default=None)


def _advance(situation: Situation, body: Sequence[Unit], front: Pos) -> Assignments:
    """The body marches together, and once it is close the foremost steps on to the beacon."""
    assignments = march(situation, body, (front,))
    walkers = [unit for unit in body if not situation.view.stats(unit).flies]
    if walkers and not situation.holds(front):
        first = min(walkers, key=lambda unit: way(situation, unit, (front,)))
        if assignments[first.id].slack <= _GUARDED:
            assignments[first.id] = assignments[first.id]._replace(slack=0)
    return assignments


def _runs_on(situation: Situation, unit: Unit, runners: Assignments) -> bool:
    """A runner is not called back from a beacon that it is nearer to than to the battle."""
    if unit.id not in runners or not situation.foes:
        return False
    left = way(situation, unit, runners[unit.id].goals)
    to_battle = min(distance(unit.pos, foe.pos) for foe in situation.foes)
    return left <= max(situation.view.stats(unit).move, to_battle)


def _rally(situation: Situation, squad: Sequence[Unit], standoff: int) -> Assignments:
    """In a battle everyone closes up to striking distance."""
    places = tuple(
        sorted(
            foe.pos
            for foe in situation.foes
            if any(distance(foe.pos, unit.pos) <= _BATTLE for unit in squad)
        )
    )
    assignments = march(situation, squad, places) if len(places) > 1 else {}
    return {
        key: assignment._replace(slack=assignment.slack + standoff)
        for key, assignment in assignments.items()
    }


def _guards(situation: Situation, beacon: Pos) -> int:
    """Those last seen near a beacon. The enemies never seen are shared among those they hold."""
    view = situation.view
    places = {key: marker.unit.pos for key, marker in view.sight.markers.items()}
    places |= {foe.id: foe.pos for foe in situation.foes}
    guards = sum(distance(pos, beacon) <= _GUARDED for pos in places.values())
    if beacon in (theirs := _enemy_beacons(situation)):
        unseen = sum(key not in places for key in situation.memory.roster.missing(view))
        guards += unseen // len(theirs)
    return guards


def _enemy_beacons(situation: Situation) -> list[Pos]:
    view = situation.view
    return [
        pos
        for pos, holder in zip(view.setup.map.beacons, view.status.holders, strict=True)
        if holder is not None and view.setup.teams[holder] != situation.team
    ]


def _morale(situation: Situation, unit: Unit, swing: int) -> int:
    """In per cent: above 100 if the friends near a unit outweigh the enemies that they face."""
    view = situation.view
    ours = sum(might(view, u) for u in situation.allies if distance(u.pos, unit.pos) <= _NEARBY)
    theirs = sum(
        might(view, foe) * belief // 100
        for foe, belief, _ in (*situation.contacts, *situation.hidden_enemies)
        if distance(foe.pos, unit.pos) <= _NEARBY + view.stats(foe).move
    )
    return max(100 + 2 * swing * (ours - theirs) // max(ours + theirs, 1), 30)


def _outnumbers(situation: Situation) -> bool:
    """Whether the enemy has so few left that there is no need to stand on guard."""
    enemies = len(situation.foes) + len(situation.memory.roster.missing(situation.view))
    return len(situation.allies) >= 2 * enemies
