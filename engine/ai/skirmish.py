"""The plan for a match on beacons: runners for those left open, and the rest to one front."""

from collections.abc import Sequence

from engine.ai.errands import Errand, Errands, hunt, march, way
from engine.ai.routes import NO_WAY
from engine.ai.situation import Situation
from engine.ai.worth import might
from engine.grid.position import Pos, distance
from engine.rules.unit import Unit

_GUARDED = 4
"""An enemy this close to a beacon is taken to be guarding it."""
_URGENCY = 130
"""The nerve of a side that is on course to lose."""
_DETOUR = 2
"""The further that the main body will march to avoid each enemy on guard."""
_RESOLVE = 3
"""How much nearer another front must be before the main body turns to it."""
_RUNNERS = 40
"""The most of a squad, in per cent, that goes off alone."""
_MOST_BEACONS = 8
"""Only the nearest are planned for, since each takes a search of the map."""


def skirmish_errands(situation: Situation) -> Errands:
    squad, view = situation.squad, situation.view
    beacons = sorted(
        view.setup.map.beacons, key=lambda pos: min(distance(pos, unit.pos) for unit in squad)
    )
    wanted = [pos for pos in beacons if not situation.holds(pos)][:_MOST_BEACONS]
    held = [pos for pos in beacons if situation.holds(pos)][:_MOST_BEACONS]
    ahead = is_ahead(situation)
    nerve = 100 if ahead else _URGENCY
    errands = _runners(situation, wanted)
    body = [unit for unit in squad if unit.id not in errands]
    defends = held and (not wanted or (ahead and not _outmatches(situation)))
    front = _front(situation, body or squad, held if defends else wanted, errands)
    situation.memory.front = front
    if front is None:
        return hunt(situation, body, nerve) | errands
    errands |= march(situation, body, (front,), nerve)
    walkers = [unit for unit in body if not view.stats(unit).flies]
    if walkers and not situation.holds(front):
        first = min(walkers, key=lambda unit: way(situation, unit, (front,)))
        if errands[first.id].slack <= view.stats(first).reach[1] + 2:
            errands[first.id] = errands[first.id]._replace(slack=0)
    return errands


def is_ahead(situation: Situation) -> bool:
    """Whether the team would win if no beacon changed hands again."""
    view = situation.view
    setup, status = view.setup, view.status
    teams = sorted({team for side, team in enumerate(setup.teams) if status.playing[side]})
    income = {
        team: sum(side is not None and setup.teams[side] == team for side in status.holders)
        for team in teams
    }
    rounds = setup.map.round_limit - status.round
    for team in teams:
        if income[team]:
            rounds = min(rounds, -((view.score(team) - setup.map.target_score) // income[team]))
    final = {team: view.score(team) + income[team] * max(rounds, 0) for team in teams}
    ours = final.pop(situation.team)
    return all(ours > theirs for theirs in final.values())


def _runners(situation: Situation, wanted: Sequence[Pos]) -> Errands:
    """One unit for each unguarded beacon, soonest first, without thinning the squad too far."""
    view = situation.view
    trips = []
    for beacon in wanted:
        if _guards(situation, beacon):
            continue
        for unit in situation.squad:
            stats, cost = view.stats(unit), way(situation, unit, (beacon,))
            if not stats.flies and stats.move and cost < NO_WAY:
                turns = -(-cost // stats.move)
                trips.append((turns, might(view, unit), cost, unit.id, beacon))
    errands: Errands = {}
    for _, _, _, key, beacon in sorted(trips):
        spare = len(errands) < max(len(situation.squad) * _RUNNERS // 100, 1)
        if spare and key not in errands and all(e.goals != (beacon,) for e in errands.values()):
            errands[key] = Errand((beacon,))
    return errands


def _front(
    situation: Situation, body: Sequence[Unit], beacons: Sequence[Pos], runners: Errands
) -> Pos | None:
    """The nearest beacon that is in dispute. One that a runner will take unaided is not."""

    def remoteness(beacon: Pos) -> int:
        ways = sorted(way(situation, unit, (beacon,)) for unit in body)
        trouble = distance(beacon, situation.nearest_trouble(beacon))
        taken_care_of = any(errand.goals == (beacon,) for errand in runners.values())
        bias = 2 * taken_care_of - _RESOLVE * (beacon == situation.memory.front)
        if not situation.holds(beacon):
            bias += _DETOUR * _guards(situation, beacon)
        return (
            ways[len(ways) // 2] + bias + (2 * trouble if situation.holds(beacon) else trouble // 2)
        )

    within_reach = [pos for pos in beacons if any(way(situation, u, (pos,)) < NO_WAY for u in body)]
    return min(within_reach, key=remoteness, default=None)


def _guards(situation: Situation, beacon: Pos) -> int:
    return sum(distance(contact.unit.pos, beacon) <= _GUARDED for contact in situation.contacts)


def _outmatches(situation: Situation) -> bool:
    """Whether the enemy has so few left that there is no need to stand on guard."""
    enemies = len(situation.foes) + len(situation.memory.missing(situation.view))
    return len(situation.allies) >= 2 * enemies
