"""The plan for a mission, for the side that has an objective and for the side that denies it."""

from typing import assert_never

from engine.ai.evaluate.assignment import Assignment, Assignments
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.worth import is_leader
from engine.ai.strategy.marching import hunt, march, stand, way
from engine.grid.position import Pos, distance
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.unit import Unit, UnitId

_ALARM = 7
"""A defender stirs once an enemy is this close to it."""


def mission_assignments(situation: Situation) -> Assignments:
    view = situation.view
    objectives, teams = view.setup.map.objectives, view.setup.teams
    ours = [aim for aim in objectives if teams[aim.side] == situation.team]
    # A rout wins any mission, so a more particular goal is the one to plan for.
    aim = min(ours or objectives, key=lambda aim: aim.goal is Goal.ROUT)
    troops = [unit for unit in situation.squad if not is_leader(view, unit)]
    leaders = [unit for unit in situation.squad if is_leader(view, unit)]
    assignments = stand(leaders, nerve=70)
    if ours:
        return assignments | _pursue(situation, aim, troops)
    return assignments | _deny(situation, aim, troops)


def _pursue(situation: Situation, aim: Objective, troops: list[Unit]) -> Assignments:
    view = situation.view
    nerve = 120 + 180 * view.status.round // view.setup.map.round_limit
    match aim.goal:
        case Goal.ROUT:
            return hunt(situation, troops, nerve)
        case Goal.SURVIVE:
            if camp := [o.tiles for o in view.setup.map.objectives if o.goal is Goal.HOLD]:
                return _occupy(situation, troops, camp[0], nerve=100)
            return march(situation, troops, (_rally(situation),), nerve=70)
        case Goal.REACH:
            return {unit.id: Assignment(aim.tiles, 0, nerve) for unit in troops}
        case Goal.HOLD:
            return _occupy(situation, troops, aim.tiles, nerve)
        case Goal.ESCORT:
            party = [u for u in situation.squad if u.id == aim.unit or u in troops]
            assignments = march(situation, party, aim.tiles, nerve)
            if aim.unit in assignments:
                assignments[aim.unit] = Assignment(aim.tiles, 0, nerve // 2)
            return assignments
        case Goal.DEFEAT:
            lair = _whereabouts(situation, aim.unit)
            if lair is None:
                return hunt(situation, troops, nerve)
            return march(situation, troops, (lair,), nerve)
        case _:
            assert_never(aim.goal)


def _deny(situation: Situation, aim: Objective, troops: list[Unit]) -> Assignments:
    match aim.goal:
        case Goal.SURVIVE:
            return hunt(situation, troops, nerve=300)
        case Goal.HOLD:
            return _occupy(situation, troops, aim.tiles, nerve=200)
        case Goal.ROUT | Goal.DEFEAT:
            return stand(troops) | hunt(situation, _alarmed(situation, troops), nerve=150)
        case Goal.REACH | Goal.ESCORT:
            roused = _alarmed(situation, troops)
            envoy = next((c.unit for c in situation.contacts if c.unit.id == aim.unit), None)
            if envoy:
                return march(situation, troops, (envoy.pos,), nerve=200)
            # Sentries keep their posts until the enemy is seen, then fall back on what it wants.
            guards = march(situation, troops, aim.tiles) if situation.contacts else stand(troops)
            return guards | hunt(situation, roused, nerve=150)
        case _:
            assert_never(aim.goal)


def _occupy(
    situation: Situation, troops: list[Unit], tiles: tuple[Pos, ...], nerve: int
) -> Assignments:
    assignments = march(situation, troops, tiles, nerve)
    walkers = [unit for unit in troops if not situation.view.stats(unit).flies]
    for unit in sorted(walkers, key=lambda unit: way(situation, unit, tiles))[:2]:
        assignments[unit.id] = Assignment(tiles, 0, nerve)
    return assignments


def _alarmed(situation: Situation, troops: list[Unit]) -> list[Unit]:
    return [
        unit
        for unit in troops
        if situation.view.stats(unit).is_armed
        and any(distance(unit.pos, contact.unit.pos) <= _ALARM for contact in situation.contacts)
    ]


def _rally(situation: Situation) -> Pos:
    """The tile of the unit that the rest of the team is nearest to."""
    places = [unit.pos for unit in situation.allies]
    return min(places, key=lambda pos: sum(distance(pos, other) for other in places))


def _whereabouts(situation: Situation, key: UnitId | None) -> Pos | None:
    """Where an enemy leader is believed to be, or is bound, or began and may be yet."""
    for contact in situation.contacts:
        if contact.unit.id == key:
            return contact.unit.pos
    view = situation.view
    for aim in view.setup.map.objectives:
        if aim.goal is Goal.ESCORT and aim.unit == key:
            return aim.tiles[0]
    post = None if key is None else view.setup.map.posts().get(key)
    return None if not post or view.land.grid.has(situation.memory.searched, post.pos) else post.pos
