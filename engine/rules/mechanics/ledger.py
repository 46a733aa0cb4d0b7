"""The one way in which a rule changes the state."""

from engine.rules.model.events import Event, Spent
from engine.rules.model.state import State
from engine.rules.model.unit import Stage, UnitId
from engine.rules.reducer import EFFECTS


class Ledger:
    """The events of one command, each applied as it is written down."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        EFFECTS[type(event)](self.state, event)

    def spend(self, key: UnitId, stage: Stage, run: int = 0, mines: int = 0) -> None:
        """Uses up part of a unit's turn, if it is still alive."""
        if unit := self.state.units.get(key):
            self.emit(Spent(self.state.team_of(unit), key, stage, run, unit.stock - mines))
