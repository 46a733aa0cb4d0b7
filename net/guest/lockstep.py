"""Following a match in lockstep: taking the host's position, and then its orders."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.play.lan.chat_lines import Line, News
from engine.play.lan.interface import RoomState
from engine.play.lan.lobby import Board
from engine.play.match import Match
from net.guest.download import Download
from net.guest.replica import Desync, Replica
from net.peer_table import local_seats
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError
from net.protocol.validation import follows_from_history, vet_board, vet_match

_DOUBT = "The host's position does not follow from its commands under these rules."


class LockstepFollower:
    def __init__(
        self, state: RoomState, send: Callable[[msg.Message], None], control: str, in_window: bool
    ) -> None:
        self.replica: Replica | None = None
        self.desyncs: list[Desync] = []
        """For the room to take and report."""
        self._state = state
        self._send = send
        self._control = control
        self._in_window = in_window
        self._download: Download | None = None

    @property
    def has_match(self) -> bool:
        return self.replica is not None

    @property
    def finished(self) -> Match | None:
        """The match, if it is over with the same hash as the host's."""
        replica = self.replica
        return replica.match if replica and replica.match.is_over and replica.is_in_step else None

    def interrupt(self) -> None:
        """A new connection begins."""
        self._download = None

    def forget(self) -> None:
        """The match is gone, as when the lobby opens again."""
        self.replica = self._download = None

    def close(self) -> None:
        if self.replica:
            self.replica.close()

    def consult(self) -> bool:
        """Asks the seats here for a command. True if one had one."""
        return self.replica is not None and not self._download and self.replica.consult()

    def take(self, message: msg.Message, roster: msg.Roster) -> None:
        match message:
            case msg.Position():
                match = self._vetted(message, roster)
                is_mend = self.replica is not None and not self.replica.is_in_step
                self._adopt(match, roster, is_mend or follows_from_history(match))
            case msg.Opening():
                vet_board(Board(message.record.setup.map, message.record.setup.catalog))
                self._download = Download(message.record)
                self._send(msg.Fetch())
            case msg.History():
                self._take_history(message, roster)
            # During a download, the history will bring it.
            case msg.Order() if not self._download:
                self._obey(message)
            case msg.Decline() if self.replica:
                self.replica.declined(message)

    def _obey(self, order: msg.Order) -> None:
        if not self.replica:
            raise ProtocolError("sent a command before the match")
        self.replica.obey(order)
        if why := self.replica.forfeit(order.command.side):
            self._state.hear(Line(News.NOTE, text=why))

    def _take_history(self, history: msg.History, roster: msg.Roster) -> None:
        if not (download := self._download):
            raise ProtocolError("sent a history that was not asked for")
        download.add(history.entries)
        if not history.is_last:
            self._send(msg.Fetch())
            return
        whole = download.finished()
        match = self._vetted(msg.Position(whole.record, whole.snapshot()), roster)
        self._adopt(match, roster, download.follows)

    def _vetted(self, position: msg.Position, roster: msg.Roster) -> Match:
        seats = local_seats(position.record.seats, dict.fromkeys(roster.sides, self._control))
        return vet_match(replace(position.record, seats=seats), position.snapshot, roster)

    def _adopt(self, match: Match, roster: msg.Roster, follows: bool) -> None:
        """The host's word is final, as in a mend, but the player is told if it looks false."""
        if not follows:
            self._state.hear(Line(News.NOTE, text=_DOUBT))
        self._download = None
        self._state.board = Board(match.setup.map, match.setup.catalog)
        self._send(msg.Ack(len(match.record.entries), match.hash()))
        if not self.replica or self.replica.match.record.seed != match.record.seed:
            self.replica = Replica(match, roster.sides, self._send, self._in_window)
        elif desync := self.replica.adopt(match):
            self.desyncs.append(desync)
