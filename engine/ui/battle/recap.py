"""What a team saw between its last turn and this one, kept to be shown again."""

from collections.abc import Collection

from engine.rules.model.events import Event, TurnBegan
from engine.rules.model.unit import Side
from engine.rules.model.world import View


class TurnRecap:
    def __init__(self, own_sides: Collection[Side]) -> None:
        self.start: View | None = None
        self.events: list[Event] = []
        self._own_sides = own_sides
        self._is_recording = False

    def hear(self, view: View, event: Event) -> None:
        if isinstance(event, TurnBegan) and self._own_sides:
            is_theirs = event.side not in self._own_sides
            if is_theirs and not self._is_recording:
                self.start, self.events = view.copy(), []
            self._is_recording = is_theirs
        if self._is_recording:
            self.events.append(event)
