"""The seats that one peer plays."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from engine.ai.registry import find_bot, is_users_bot
from engine.play.bots.process_source import DEFAULT_TIMEOUT, RemoteBotSource, seat_request
from engine.play.bots.requests import SeatRequest
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE, Seat
from engine.play.sources import BotSource, Inbox, Source
from engine.play.table import Table
from engine.rules.model.unit import Side
from net.protocol.text import safe_control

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
    """For what the seat says it is, or for `control` in its place."""
    return start_source(seat_request(match, side, control), in_window)


def start_source(seat: SeatRequest, in_window: bool) -> Source:
    """Beside a window every bot gets a process, so that the frame rate holds.

    With none, only a bot that may think for long does, so that the sockets are never neglected.
    """
    if seat.bot in (HUMAN, REMOTE):
        return Inbox()
    if is_users_bot(seat.bot):
        return RemoteBotSource(seat, DEFAULT_TIMEOUT)
    if in_window or seat.bot == _SLOW_BOT:
        return RemoteBotSource(seat)
    return BotSource(find_bot(seat.bot)(seat.side, seat.seed), seat.squad)


def local_seats(seats: Sequence[Seat], own: Mapping[Side, str]) -> tuple[Seat, ...]:
    """The seats as one peer keeps them: it says who plays its own, and trusts no other's code."""
    return tuple(
        replace(seat, control=own.get(side) or safe_control(seat.control))
        for side, seat in enumerate(seats)
    )
