"""What a planned order would leave a unit open to."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.grid.position import Facing
from engine.rules.model.unit import Unit
from engine.rules.model.world import View
from engine.rules.queries.threats import Threats
from engine.ui.battle.orders.plans import Preview


class Peril(NamedTuple):
    unit: Unit
    threats: Threats

    @property
    def total(self) -> int:
        return sum(self.threats.values())

    @property
    def is_deadly(self) -> bool:
        return self.total >= self.unit.hp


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
