"""All that one team is told of a sealed match.

It is worked out from the record alone, so the referee can make it again after a restart, and a
player can make it at the end to compare with what arrived.
"""

from collections.abc import Iterable
from hashlib import sha256

from msgspec.structs import replace

from engine.play.record import Record, Seat
from engine.rules.fog import witness
from engine.rules.model.commands import Command, Flag
from engine.rules.model.events import Event
from engine.rules.model.setup import Setup
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, Team
from engine.rules.serial.codec import encode
from engine.rules.serial.hashing import state_hash
from net.protocol.messages import Briefing, Played, Reveal, Seen, Settled, Told
from net.protocol.text import safe_control

_COMMANDS_A_MESSAGE = 256


def commitment(salt: bytes, seed: int, setup: Setup) -> bytes:
    """The salt keeps anyone from finding the seed by trying each one."""
    return sha256(encode((salt, seed, setup))).digest()


class Transcript:
    """Each event is a message of its own, so nothing shows where an enemy's commands divide."""

    def __init__(self, record: Record, team: Team | None, salt: bytes) -> None:
        setup = record.setup
        self._record = record
        self._salt = salt
        self._sides = {side for side, its in enumerate(setup.teams) if team in (its, None)}
        self._view = State.blank(setup).view(team)
        self._read = 0
        promise = commitment(salt, record.seed, setup)
        self.messages: list[Told] = [Briefing(setup, self._seats(self._sides), team, promise)]
        self.last_order: dict[Side, int] = {}
        """How many messages there were after each of the team's sides last did more than flag."""
        self._witness(record.opening)
        self._settle(None)
        self.update()

    def update(self) -> None:
        """Adds what has happened since the last call."""
        for entry in self._record.entries[self._read :]:
            command, has_seen = entry.command, self._witness(entry.events)
            is_over = self._view.status.phase is Phase.OVER
            if command.side in self._sides:
                self._settle(command)
                if not isinstance(command, Flag):
                    self.last_order[command.side] = len(self.messages)
            elif has_seen and (is_over or self._sides.intersection(self._view.status.awaited())):
                self._settle(None)
            if is_over:
                self._reveal()
        self._read = len(self._record.entries)

    def _witness(self, events: Iterable[Event]) -> bool:
        seen = witness(self._view, events)
        self.messages += map(Seen, seen)
        return bool(seen)

    def _settle(self, command: Command | None) -> None:
        self.messages.append(Settled(command, state_hash(self._view)))

    def _reveal(self) -> None:
        record = self._record
        commands = tuple(entry.command for entry in record.entries)
        for first in range(0, len(commands), _COMMANDS_A_MESSAGE):
            self.messages.append(Played(commands[first : first + _COMMANDS_A_MESSAGE]))
        self.messages.append(Reveal(self._salt, record.seed, self._seats(range(len(record.seats)))))

    def _seats(self, shown: Iterable[Side]) -> tuple[Seat, ...]:
        shown = set(shown)
        return tuple(
            replace(
                seat,
                control=safe_control(seat.control),
                squad=seat.squad if side in shown else None,
            )
            for side, seat in enumerate(self._record.seats)
        )
