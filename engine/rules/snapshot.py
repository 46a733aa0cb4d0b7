"""The state as plain data, and its hash."""

from functools import lru_cache
from hashlib import blake2b

from msgspec import Struct

from engine.grid.position import Pos
from engine.rules.codec import encode
from engine.rules.knowledge import Chart, Sight
from engine.rules.land import land_of
from engine.rules.setup import Setup
from engine.rules.status import Status
from engine.rules.unit import Team, Unit, UnitId
from engine.rules.world import Checkpoint, State

HASH_BYTES = 8


class Snapshot(Struct, frozen=True):
    """Every field of a state that can change."""

    status: Status
    units: dict[UnitId, Unit]
    mines: dict[Pos, int]
    sights: dict[Team, Sight]
    charts: dict[Team, Chart]
    checkpoints: tuple[Checkpoint, ...]


def snapshot(state: State) -> Snapshot:
    kept = state.copy()
    return Snapshot(*(getattr(kept, name) for name in Snapshot.__struct_fields__))


def restore(setup: Setup, saved: Snapshot) -> State:
    fields = {name: getattr(saved, name) for name in Snapshot.__struct_fields__}
    return State(setup, land_of(setup.map, setup.catalog), **fields).copy()


def state_hash(state: State) -> bytes:
    """Covers the set-up and the whole snapshot; nothing has to opt in."""
    fields = {name: getattr(state, name) for name in Snapshot.__struct_fields__}
    fields["charts"] = {
        team: [chart.marks.digest(), *(getattr(chart, name) for name in _CHART_NOTES)]
        for team, chart in state.charts.items()
    }
    return blake2b(_setup_digest(state.setup) + encode(fields), digest_size=HASH_BYTES).digest()


_CHART_NOTES = tuple(name for name in Chart.__struct_fields__ if name != "marks")


@lru_cache(maxsize=4)
def _setup_digest(setup: Setup) -> bytes:
    return blake2b(encode(setup), digest_size=16).digest()
