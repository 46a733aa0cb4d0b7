"""Hiding how long a bot's turn took, and how much it did in the fog."""

from collections import deque
from collections.abc import Collection, Iterable

from engine.rules.model.events import Ended, Event, TurnBegan
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import Side

BEAT = 0.9


class TurnPacer:
    """Holds each turn of the given sides until it is over, and lets it through on a fixed beat."""

    def __init__(self, sides: Collection[Side], status: Status) -> None:
        self._sides = sides
        self._held: deque[Event] = deque()
        mid_turn = status.phase is Phase.BATTLE and status.side in sides
        self._waited: float | None = 0.0 if mid_turn else None

    @property
    def is_down(self) -> bool:
        return self._waited is not None

    def admit(self, events: Iterable[Event], seconds: float) -> list[Event]:
        self._held.extend(events)
        if self._waited is not None:
            before, self._waited = self._waited, self._waited + seconds
            on_beat = self._waited // BEAT > before // BEAT
            if not (on_beat and any(isinstance(event, TurnBegan | Ended) for event in self._held)):
                return []
            self._waited = None
        admitted = []
        while self._held and self._waited is None:
            admitted.append(event := self._held.popleft())
            if isinstance(event, TurnBegan) and event.side in self._sides:
                self._waited = 0.0
        return admitted
