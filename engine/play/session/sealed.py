"""A match of which this machine knows only what one team has seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import FoglineError
from engine.play.match import Match
from engine.play.record import Record, Seat
from engine.play.session.saving import Storage
from engine.play.sources import Inbox
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.setup import Setup
from engine.rules.model.state import State
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import View
from engine.rules.reducer import advance


@dataclass(eq=False)
class KnownMatch:
    """All that this machine knows of a sealed match. The network keeps it up to date."""

    setup: Setup
    seats: Sequence[Seat]
    team: Team | None
    side: Side | None = None
    """The one that is played here."""
    inbox: Inbox | None = None
    """For its commands, unless a bot plays it."""
    events: list[Event] = field(default_factory=list)
    """All that the team has seen."""
    recap_from: int = 0
    """How many of them there were when the side last acted."""
    is_sending: bool = False
    forfeit: str | None = None
    whole: Match | None = None
    """The true match, once the referee has sent its record and that has been checked."""


class SealedSession:
    """Implements `Session`. It opens where its side last acted, to show what happened since."""

    story = solo = None
    revision = 0

    def __init__(self, known: KnownMatch, pump: Callable[[], bool], storage: Storage) -> None:
        self.setup = known.setup
        self.seats = known.seats
        self.teams = [known.team]
        self.humans = [known.side] if known.side is not None and known.inbox else []
        self.saves = _ReplayOnly(storage)
        self.record: Record | None = None
        self._known = known
        self._pump = pump
        self._view = State.blank(known.setup).view(known.team)
        self._events: list[Event] = []
        self._advance(known.events[: known.recap_from])

    @property
    def status(self) -> Status:
        return self._view.status

    @property
    def is_sending(self) -> bool:
        known = self._known
        is_unanswered = known.is_sending or bool(known.inbox and known.inbox.waiting)
        return is_unanswered and self.status.phase is not Phase.OVER

    @property
    def forfeits(self) -> Mapping[Side, str]:
        known = self._known
        return {known.side: known.forfeit} if known.side is not None and known.forfeit else {}

    def pump(self) -> bool:
        happened = self._pump()
        self._advance(self._known.events[len(self._events) :])
        if self._known.whole and not self.record:
            self.record = self._known.whole.record
            self.saves.keep(self._known.whole)
        return happened

    def view(self, team: Team | None) -> View:
        if self.record and self._known.whole:
            return self._known.whole.view(team)
        assert team == self._known.team
        return self._view.copy()

    def seen_events(self, team: Team | None) -> "_Unread":
        assert team == self._known.team
        return _Unread(self._events)

    def send(self, command: Command) -> None:
        assert self._known.inbox
        self._known.inbox.waiting.append(command)

    def refusals(self) -> list[RefusedError]:
        return self._known.inbox.take_refusals() if self._known.inbox else []

    def close(self) -> None:
        """The room owns the seat, and any bot in it."""

    def _advance(self, events: Sequence[Event]) -> None:
        for event in events:
            advance(self._view, event)
        self._events += events


class _Unread:
    """Implements `SeenEvents`."""

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._read = len(events)

    @property
    def is_behind(self) -> bool:
        return self._read < len(self._events)

    def pull(self) -> list[Event]:
        fresh, self._read = self._events[self._read :], len(self._events)
        return fresh


class _ReplayOnly:
    """Implements `Saves`. Until the end there is nothing here to save."""

    can_save = False

    def __init__(self, storage: Storage) -> None:
        self._autosaver = storage.autosaver(None) if storage.autosaver else None

    @property
    def trouble(self) -> str | None:
        return self._autosaver.trouble if self._autosaver else None

    @property
    def replay(self) -> Path | None:
        return self._autosaver.replay if self._autosaver else None

    def keep(self, finished: Match) -> None:
        if self._autosaver:
            self._autosaver(finished)

    def save(self) -> Path:
        raise FoglineError("A sealed match is saved by its referee, after every command.")
