"""The state as plain data."""

from msgspec import Struct, field

from engine.grid.position import Pos
from engine.rules.model.knowledge import Chart, Sight
from engine.rules.model.land import land_at
from engine.rules.model.setup import Setup
from engine.rules.model.state import State
from engine.rules.model.status import Status
from engine.rules.model.unit import Side, Team, Unit, UnitId
from engine.rules.model.world import Checkpoint, World
from engine.rules.serial.canonical import Later


class Snapshot(Struct, frozen=True):
    """Every field of a state that can change."""

    status: Status
    units: dict[UnitId, Unit]
    mines: dict[Pos, int]
    sights: dict[Team, Sight]
    charts: dict[Team, Chart]
    checkpoints: tuple[Checkpoint, ...]
    charges: Later[dict[Side, int]] = field(default_factory=dict)


def snapshot(state: World) -> Snapshot:
    kept = state.copy()
    return Snapshot(*(getattr(kept, name) for name in Snapshot.__struct_fields__))


def restore(setup: Setup, saved: Snapshot) -> State:
    fields = {name: getattr(saved, name) for name in Snapshot.__struct_fields__}
    return State(setup, land_at(setup, saved.status), **fields).copy()
