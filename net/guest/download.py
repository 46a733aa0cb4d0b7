"""A long match, checked part by part as it arrives, so that the guest never falls silent."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.play.match import Match
from engine.play.record import Entry, Record
from engine.rules.model.refusal import RefusedError
from net.protocol.validation import distrusting, follows_from_history


class Download:
    def __init__(self, opening: Record) -> None:
        with distrusting("a history"):
            self._match = Match.retold(opening, 0)
        self.follows = follows_from_history(self._match)
        """Whether every command so far gave the events and hash that the host said."""
        self._entries: list[Entry] = []

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.follows = self.follows and self._plays_as(entry)
            # Keeping our own equal entry lets the host's go, which halves the memory.
            self._entries.append(self._match.record.entries[-1] if self.follows else entry)

    def finished(self) -> Match:
        """The host's word is final, so where the rules disagree its events are taken."""
        if self.follows:
            return self._match
        with distrusting("a history"):
            record = replace(self._match.record, entries=self._entries)
            return Match.retold(record, len(self._entries))

    def _plays_as(self, entry: Entry) -> bool:
        try:
            with distrusting("a history"):
                return self._match.play(entry.command) == entry
        except RefusedError:
            return False
