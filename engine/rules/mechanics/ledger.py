"""The one way in which a rule changes the state."""

from engine.grid.position import Pos
from engine.rules.model.events import Event, Spent
from engine.rules.model.state import State
from engine.rules.model.unit import Stage, UnitId
from engine.rules.reducer import REDUCERS


class Ledger:
    """The events of one command, each applied as it is written down."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        REDUCERS[type(event)](self.state, event)

    def spend(
        self,
        key: UnitId,
        stage: Stage,
        run: int = 0,
        *,
        mines: int = 0,
        uses: int = 0,
        origin: Pos | None = None,
    ) -> None:
        """Uses up part of a unit's turn and supplies, if it is still alive."""
        if unit := self.state.units.get(key):
            left = unit.stock - mines, unit.uses - uses
            self.emit(Spent(self.state.team_of(unit), key, stage, run, *left, origin))
