"""The true state of a match, and the record of how it came about."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from engine.ai.bot import Note
from engine.content.campaign.story import Story
from engine.play.record import Entry, Record, Seat, squad_of
from engine.rules.fog import witness
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.setup import Setup
from engine.rules.model.state import State
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import View
from engine.rules.reducer import advance
from engine.rules.referee import apply, start
from engine.rules.serial.hashing import state_hash
from engine.rules.serial.snapshot import Snapshot, restore, snapshot


class Match:
    """The state stays inside. Bots get a `Feed`, and screens a `Session`."""

    def __init__(self, record: Record, state: State, hashed: bool = True) -> None:
        """Unless it is `hashed`, the record's entries have no hashes, and it cannot be saved."""
        self.record = record
        self._state = state
        self._hashed = hashed

    @classmethod
    def begin(
        cls,
        setup: Setup,
        seed: int,
        seats: Sequence[Seat],
        story: Story | None = None,
        *,
        hashed: bool = True,
    ) -> Self:
        state, opening = start(setup, seed)
        record = Record(setup.rules_version, setup, seed, tuple(seats), tuple(opening), [], story)
        return cls(record, state, hashed)

    @classmethod
    def resume(cls, record: Record, saved: Snapshot) -> Self:
        return cls(record, restore(record.setup, saved))

    @classmethod
    def retold(cls, record: Record, commands: int) -> Self:
        """The match after its first so many commands, from the events alone."""
        notes = {number: said for number, said in record.notes.items() if number < commands}
        record = replace(record, entries=record.entries[:commands], notes=notes)
        state = State.blank(record.setup)
        for events in (record.opening, *(entry.events for entry in record.entries)):
            for event in events:
                advance(state, event)
        return cls(record, state)

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def status(self) -> Status:
        return self._state.status

    @property
    def is_over(self) -> bool:
        return self._state.status.phase is Phase.OVER

    def play(self, command: Command, view: View | None = None) -> Entry:
        """Raises RefusedError, and changes nothing, if the command is not legal. See `apply`."""
        events = tuple(apply(self._state, command, view))
        entry = Entry(command, events, self.hash() if self._hashed else b"")
        self.record.entries.append(entry)
        return entry

    def annotate(self, notes: tuple[Note, ...]) -> None:
        """For the command that is about to be played."""
        if notes:
            self.record.notes[len(self.record.entries)] = notes

    def view(self, team: Team | None) -> View:
        return self._state.view(team)

    def squad(self, side: Side) -> tuple[str, ...]:
        return squad_of(self.setup, self.record.seats, side)

    def hash(self) -> bytes:
        return state_hash(self._state)

    def snapshot(self) -> Snapshot:
        return snapshot(self._state)


class Feed:
    """One team's window on a match."""

    def __init__(self, match: Match, team: Team | None) -> None:
        self.view = match.view(team)
        self._entries = match.record.entries
        self._read = len(self._entries)

    @property
    def is_behind(self) -> bool:
        return self._read < len(self._entries)

    def pull(self) -> list[Event]:
        """Brings the view up to date, and returns what the team saw on the way."""
        seen: list[Event] = []
        for entry in self._entries[self._read :]:
            seen += witness(self.view, entry.events)
        self._read = len(self._entries)
        return seen
