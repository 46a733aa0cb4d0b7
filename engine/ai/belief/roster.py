"""Who is in each enemy squad, which of them are unaccounted for, and which may be decoys."""

from collections.abc import Iterator

from engine.ai.belief.mine_odds import CERTAIN
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.unit import MAX_SQUAD, Side, Unit, UnitId, side_of, unit_id
from engine.rules.model.world import View

_OPENING_ROUNDS = 3
_UNTESTED, _ONE_OF_TWO, _SHOWN_UP = 80, 50, 10
"""Belief that a unit is real: alone, with a double, and with a double that is known to be real."""


class EnemyRoster:
    def __init__(self) -> None:
        self._met: dict[UnitId, Unit] = {}
        self._fallen: set[UnitId] = set()
        self._decoys: set[UnitId] = set()
        self._real: set[UnitId] = set()
        self._first_round: int | None = None

    def observe(self, event: ev.Event) -> None:
        if isinstance(event, ev.Spotted):
            self._met[event.unit.id] = event.unit
        elif isinstance(event, ev.Unmasked):
            self._decoys.add(event.unit)
        elif isinstance(event, ev.Stepped | ev.Turned | ev.Hurt):
            self._real.add(event.unit)
        elif isinstance(event, ev.Fell):
            self._fallen.add(event.unit)

    def is_gone(self, key: UnitId) -> bool:
        return key in self._fallen or key in self._decoys

    def belief(self, view: View, unit: Unit) -> int:
        """In per cent, that an enemy is no decoy."""
        if not view.land.has_decoys or unit.id in self._real:
            return CERTAIN
        if unit.id in self._decoys:
            return _SHOWN_UP
        if Action.DECOY not in view.stats(unit).actions:
            return CERTAIN
        doubles = {
            other.id
            for other in self._known(view)
            if (other.side, other.number) == (unit.side, unit.number) and other.id != unit.id
        }
        if doubles & self._decoys:
            return CERTAIN
        return _SHOWN_UP if doubles & self._real else _ONE_OF_TWO if doubles else _UNTESTED

    def missing(self, view: View) -> list[UnitId]:
        """The enemies that are neither in sight nor known to have fallen."""
        status, markers = view.status, view.sight.markers
        if not view.setup.fog:
            return []
        # A bot that came in late missed the fighting, and a fallen enemy leaves no marker.
        if self._first_round is None:
            self._first_round = status.round
        lost = [key for key in sorted(markers) if not self.is_gone(key)]
        if self._first_round > _OPENING_ROUNDS:
            return lost
        met = {
            (unit.side, unit.number) for unit in self._known(view) if unit.id not in self._decoys
        }
        strangers = [
            key
            for side, team in enumerate(view.setup.teams)
            if team != view.team and status.playing[side]
            for number in range(status.fielded[side])
            if (side, number) not in met and not self.is_gone(key := _stranger(view, side, number))
        ]
        return sorted(lost + strangers)

    def _known(self, view: View) -> Iterator[Unit]:
        yield from self._met.values()
        yield from (marker.unit for marker in view.sight.markers.values())
        yield from (view.units[key] for key in view.sight.seen)


def _stranger(view: View, side: Side, number: int) -> UnitId:
    """An id for an enemy never seen. Where real ones are shuffled, it is beyond them all."""
    size = view.status.fielded[side]
    is_shuffled = view.land.has_decoys and 3 * size <= MAX_SQUAD
    return unit_id(side, number + 2 * size * is_shuffled)


def squad_number(view: View, key: UnitId) -> int:
    """A stranger's place in its squad."""
    return key % MAX_SQUAD % max(view.status.fielded[side_of(key)], 1)
