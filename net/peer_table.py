"""The seats that one peer plays."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from engine.ai.registry import is_users_bot
from engine.play.bots.process_source import RemoteBotSource, remote_bot_source
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE, Record
from engine.play.sources import Source
from engine.play.table import Table, seat_source
from engine.rules.model.unit import Side

_SLOW_BOT = "hard"


class PeerTable(Table):
    """Has sources only for the seats played here."""

    def __init__(self, match: Match, sides: Iterable[Side], in_window: bool) -> None:
        super().__init__(match, {side: source_for(match, side, in_window) for side in sides})
        self.in_window = in_window

    @property
    def played(self) -> int:
        return len(self.match.record.entries)

    def release(self, side: Side) -> None:
        if isinstance(source := self.sources.pop(side, None), RemoteBotSource):
            source.close()

    def close(self) -> None:
        for side in list(self.sources):
            self.release(side)

    def forfeit(self, side: Side) -> str | None:
        """Why the seat's bot gave up, if it did."""
        source = self.sources.get(side)
        if isinstance(source, RemoteBotSource) and source.forfeit:
            return f"The bot in seat {side} resigned, because it {source.forfeit}"
        return None


def source_for(match: Match, side: Side, in_window: bool, control: str | None = None) -> Source:
    """Beside a window every bot gets a process, so that the frame rate holds.

    With none, only a bot that may think for long does, so that the sockets are never neglected.
    """
    control = control or match.record.seats[side].control
    is_slow = is_users_bot(control) or control == _SLOW_BOT
    if is_slow or (in_window and control not in (HUMAN, REMOTE)):
        return remote_bot_source(match, side, control)
    return seat_source(match, side, control)


def recast(record: Record, controls: Mapping[Side, str]) -> Record:
    seats = (
        replace(seat, control=controls.get(side, seat.control))
        for side, seat in enumerate(record.seats)
    )
    return replace(record, seats=tuple(seats))
