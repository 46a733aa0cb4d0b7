"""A short list of things that a unit might do, in terms that add up over a whole squad."""

from collections import Counter
from typing import NamedTuple

from engine.ai.abilities.scorers import SCORERS
from engine.ai.evaluate.assignment import Assignment
from engine.ai.evaluate.choices import Choice, choices
from engine.ai.evaluate.exposure import Exposure, Threat
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.walks import Walk
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import harm, hit_point, life
from engine.grid.position import Pos, bearing
from engine.rules.model.catalog import Action
from engine.rules.model.unit import Unit, UnitId

_PER_TARGET = 3
_DEEDS = 10
_SAFEST = 6
_BOLDEST = 3
_LAST = 99
"""The place in a turn of a unit that only moves."""


class Candidate(NamedTuple):
    rank: tuple[int, ...]
    """Lowest is carried out first. No two units have the same."""
    unit: Unit
    choice: Choice
    pos: Pos
    hits: tuple[tuple[UnitId, int], ...]
    """The damage to each enemy in sight."""
    reply: int
    """The damage that comes back, if the target has not struck back already."""
    regret: int
    """What that costs."""
    aside: int
    """The worth of the action, apart from `hits` and `reply`."""
    threats: tuple[Threat, ...]
    hit_point: int
    life: int
    """These two are what the unit fears to lose, so they shrink as its nerve grows."""


def shortlist(
    situation: Situation, exposure: Exposure, unit: Unit, assignment: Assignment, weights: Weights
) -> list[Candidate]:
    """The best by its own lights first. Staying put is among them, so one is always open."""
    # A plan adds up its own blows, so it needs no guess at what the rest of the squad will do.
    found = choices(situation, unit, assignment, weights._replace(focus=0))
    found.sort(key=lambda choice: -choice.worth)
    aimed: Counter[tuple[Action, Pos]] = Counter()
    acting = []
    for choice in found:
        if act := choice.act:
            aimed[act.action, act.target] += 1
            if aimed[act.action, act.target] <= _PER_TARGET:
                acting.append(choice)
    idle = [choice for choice in found if not choice.act]
    bold = sorted(idle, key=lambda choice: -choice.ground)[:_BOLDEST]
    still = [choice for choice in idle if len(choice.walk.path) == 1]
    kept = dict.fromkeys([found[0], *acting[:_DEEDS], *idle[:_SAFEST], *bold, *still])
    return [_order(situation, exposure, unit, choice, assignment.nerve) for choice in kept]


def standing_order(situation: Situation, exposure: Exposure, unit: Unit) -> Candidate:
    """For an ally that is not to move, but may still be hit."""
    return _order(situation, exposure, unit, Choice(0, Walk((unit.pos,), 0, 0), None, 0), 100)


def _order(
    situation: Situation, exposure: Exposure, unit: Unit, choice: Choice, nerve: int
) -> Candidate:
    view, act, pos = situation.view, choice.act, choice.walk.path[-1]
    hits, stats = act.hits if act else (), view.stats(unit)
    if act:
        reply, faces = act.reply, act.target
        aside = act.worth - sum(harm(view, view.units[key], damage) for key, damage in hits)
        # Blows that draw no answer go first, and the sturdiest takes the one strike back.
        rank = SCORERS[act.action].order, reply > 0, -stats.reach[1], -unit.hp, unit.id
    else:
        reply, faces, aside = 0, situation.nearest_trouble(pos), 0
        rank = _LAST, False, -stats.sight, -unit.hp, unit.id
    threats = exposure.threats(unit, pos, bearing(pos, faces))
    regret = harm(view, unit, reply)
    fears = 100 * hit_point(view, unit) // nerve, 100 * life(view, unit) // nerve
    return Candidate(rank, unit, choice, pos, hits, reply, regret, aside + regret, threats, *fears)
