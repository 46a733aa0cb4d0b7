"""When and how each enemy was lost from sight, and what the team has looked at this turn."""

from typing import NamedTuple

from engine.grid.bitboard import Bits
from engine.rules.model import events as ev
from engine.rules.model.unit import Side, UnitId, side_of
from engine.rules.model.world import View


class Trail(NamedTuple):
    moves: int
    """The turns that the enemy has had since, counting one that it was part of the way through."""
    walking: bool
    """It walked out of sight, and was not just left behind."""


class Trails:
    def __init__(self) -> None:
        self.watched: Bits = 0
        """The tiles in sight as this turn began, which nobody crossed unseen before it."""
        self.cleared: Bits = 0
        """The tiles that have been in sight at any time in this turn."""
        self._turn: tuple[int, Side] | None = None
        self._mover: Side = 0
        self._walker: UnitId | None = None
        self._lost: dict[UnitId, tuple[Side, bool]] = {}

    def observe(self, event: ev.Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self._mover, self._walker = event.side, None
        elif isinstance(event, ev.Stepped):
            self._walker = event.unit
        elif isinstance(event, ev.Lost):
            self._lost[event.unit] = self._mover, self._walker == event.unit

    def look(self, view: View) -> None:
        if self._turn != (turn := (view.status.round, view.status.side)):
            self._turn, self.watched, self.cleared = turn, view.visible, 0
        self.cleared |= view.visible

    def trail(self, view: View, key: UnitId) -> Trail:
        status, side = view.status, side_of(key)
        so_far = status.round - (side > status.side)
        if (marker := view.sight.markers.get(key)) is None:
            return Trail(so_far, False)
        mover, walking = self._lost.get(key, (side, False))
        return Trail(so_far - marker.round + (mover <= side), walking)
