"""A state's hash: BLAKE2b of a digest of its set-up, and then of its canonical bytes."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar
from weakref import finalize

from msgspec import Raw
from msgspec.msgpack import Encoder, Ext
from msgspec.structs import replace

from engine.rules.model.knowledge import Chart, Marker, Sight
from engine.rules.model.setup import Setup
from engine.rules.model.status import Status
from engine.rules.model.unit import Unit, UnitId
from engine.rules.model.world import Checkpoint, World
from engine.rules.serial.canonical import canonical
from engine.rules.serial.codec import BITBOARD, bitboard_bytes, encode
from engine.rules.serial.snapshot import snapshot

HASH_BYTES = 8
_PARTS_KEPT = 64
_SETUP_DIGESTS: dict[int, bytes] = {}
"""By the id of each set-up that is still in use, since one takes a millisecond to digest."""

_T = TypeVar("_T")
_R = TypeVar("_R")
_pack = Encoder().encode


def state_hash(state: World) -> bytes:
    try:
        data = _from_parts(state)
    except OverflowError:  # A file or a peer can put a huge number where no rule would.
        data = canonical_bytes(state)
    return blake2b(_setup_digest(state.setup) + data, digest_size=HASH_BYTES).digest()


def canonical_bytes(state: World) -> bytes:
    """The whole snapshot, with a digest for each plane. Nothing has to opt in."""
    charts = {team: _digested(chart) for team, chart in state.charts.items()}
    return encode(canonical(snapshot(state)) | {"charts": charts})


def _from_parts(state: World) -> bytes:
    """The same bytes, without encoding again the parts that a command left alone."""
    # Keys must be in order. Units and teams always are.
    fields = {
        "charts": {team: _chart(chart) for team, chart in state.charts.items()},
        "checkpoints": [*map(_checkpoint, state.checkpoints)],
        "mines": _ordered(state.mines),
        "sights": {team: _sight(sight) for team, sight in state.sights.items()},
        "status": _part(state.status),
        "units": _units(state.units),
    }
    return _pack({"charges": _ordered(state.charges)} | fields if state.charges else fields)


def _by_identity(work: Callable[[_T], _R]) -> Callable[[_T], _R]:
    """A cache for frozen values that are slow or impossible to hash."""
    kept: dict[int, tuple[_T, _R]] = {}

    def recall(value: _T) -> _R:
        entry = kept.get(id(value))
        if entry is None:
            if len(kept) >= _PARTS_KEPT:
                kept.clear()
            # Holding the value keeps its id from being used again.
            entry = kept[id(value)] = value, work(value)
        return entry[1]

    return recall


def _ordered(mapping: Mapping[int, _T]) -> Mapping[int, _T]:
    return dict(sorted(mapping.items())) if len(mapping) > 1 else mapping


def _digested(chart: Chart) -> Chart:
    return replace(chart, marks=chart.marks.digest())


def _units(units: Mapping[UnitId, Unit]) -> dict[UnitId, Raw]:
    return dict(zip(units, map(_part, units.values()), strict=True))


@lru_cache(maxsize=2048)
def _part(value: Status | Unit | Marker) -> Raw:
    return Raw(_pack(canonical(value)))


def _setup_digest(setup: Setup) -> bytes:
    if (key := id(setup)) not in _SETUP_DIGESTS:
        _SETUP_DIGESTS[key] = blake2b(encode(setup), digest_size=16).digest()
        finalize(setup, _SETUP_DIGESTS.pop, key, None)
    return _SETUP_DIGESTS[key]


@_by_identity
def _chart(chart: Chart) -> Raw:
    notes = map(_ordered, (chart.numbers, chart.mines, chart.flags))
    return Raw(_pack((chart.marks.digest(), *notes, chart.craters)))


@_by_identity
def _sight(sight: Sight) -> Raw:
    bits = sight.visible
    visible = Ext(BITBOARD, bitboard_bytes(bits)) if bits.bit_length() > 64 else bits
    markers = {key: _part(marker) for key, marker in sorted(sight.markers.items())}
    return Raw(_pack((visible, sorted(sight.seen), markers)))


@_by_identity
def _checkpoint(checkpoint: Checkpoint) -> Raw:
    sights = {team: _sight(sight) for team, sight in checkpoint.sights.items()}
    return Raw(_pack((_units(checkpoint.units), sights)))
