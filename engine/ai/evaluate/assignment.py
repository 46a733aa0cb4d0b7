"""Where one unit is headed this turn, and how boldly."""

from typing import NamedTuple, TypeAlias

from engine.grid.position import Pos
from engine.rules.model.unit import UnitId


class Assignment(NamedTuple):
    goals: tuple[Pos, ...]
    slack: int = 0
    """Within this distance of a goal, one tile is as good as another."""
    nerve: int = 100
    """In per cent. Twice the nerve takes half the notice of danger."""
    patient: bool = False
    """Time is on its side, so the unit will wait rather than force its way."""
    greed: int = 100
    """In per cent: how much the side needs beacons."""


Assignments: TypeAlias = dict[UnitId, Assignment]
