"""The most that each enemy in sight could do to a unit with its next move and blow."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.grid.position import Facing, distance
from engine.rules.mechanics.combat import blow
from engine.rules.model.catalog import PowerKind
from engine.rules.model.unit import Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.options import Moves
from engine.ui.battle.orders.plans import Preview

Threats = dict[UnitId, int]
"""Damage by enemy, the worst first. Shoves, mines, fire and powers are not counted."""


class Peril(NamedTuple):
    unit: Unit
    threats: Threats

    @property
    def total(self) -> int:
        return sum(self.threats.values())

    @property
    def is_deadly(self) -> bool:
        return self.total >= self.unit.hp


def threats_to(view: View, unit: Unit) -> Threats:
    foes = view.enemies(view.team_of(unit))
    worst = {foe.id: max(_blows(view, in_its_turn(view, foe), unit), default=0) for foe in foes}
    return {key: worst[key] for key in sorted(worst, key=lambda key: -worst[key]) if worst[key]}


def in_its_turn(view: View, foe: Unit) -> Unit:
    """Its own commander's power will have worn off by then."""
    commander = view.setup.commander(foe.side)
    if foe.side not in view.status.powers or not commander or commander.power is PowerKind.HINDER:
        return foe
    return replace(foe, traits=tuple(t for t in foe.traits if t not in commander.power_traits))


def aftermath(view: View, outcome: Preview, facing: Facing) -> View:
    """With the units as a plan would leave them. No enemy is forgotten for passing out of sight."""
    after, unit = view.copy(), outcome.plan.unit
    after.units[unit.id] = replace(unit, pos=outcome.plan.path[-1], facing=facing)
    if outcome.landing:
        key, pos = outcome.landing
        after.units[key] = replace(after.units[key], pos=pos)
    for key, change in outcome.changes.items():
        after.units[key] = replace(after.units[key], hp=after.units[key].hp + change)
    for key in (*outcome.kills, *outcome.unmasked):
        del after.units[key]
    return after


def _blows(view: View, foe: Unit, victim: Unit) -> Iterator[int]:
    land, stats = view.land, view.stats(foe)
    furthest = stats.move + stats.reach[1] + stats.height_reach + stats.splash
    if not stats.is_armed or distance(foe.pos, victim.pos) > furthest:
        return
    moves, aims = Moves(view, foe), land.grid.spread(land.grid.bit(victim.pos), stats.splash)
    for pos in (foe.pos, *land.grid.positions(moves.stops)):
        if land.attack_range(stats, pos) & aims:
            run = land.tuning.charge_run if stats.charge and any(moves.charges(pos)) else 0
            origin = None if pos == foe.pos else foe.pos
            yield blow(land, replace(foe, pos=pos, origin=origin, run=run), victim).damage
