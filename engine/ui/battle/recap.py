"""What a team saw between its last turn and this one, kept to be shown again."""

from collections.abc import Collection

from engine.rules.model.events import Event, TurnBegan
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.model.world import View


class TurnRecap:
    def __init__(self, own_sides: Collection[Side]) -> None:
        self.start: View | None = None
        self.events: list[Event] = []
        self._own_sides = own_sides
        self._is_recording = False

    def hear(self, view: View, event: Event) -> None:
        if isinstance(event, TurnBegan):
            side = event.side
        elif view.status.phase is Phase.BATTLE:
            side = view.status.side  # A match that is loaded or rejoined opens within a turn.
        else:
            return
        is_theirs = bool(self._own_sides) and side not in self._own_sides
        if is_theirs and not self._is_recording:
            self.start, self.events = view.copy(), []
        self._is_recording = is_theirs
        if is_theirs:
            self.events.append(event)
