"""Following a sealed match. On each connection the referee tells it again from the beginning."""

from collections.abc import Callable

from engine.play.lan.chat_lines import Line, News
from engine.play.lan.interface import RoomState
from engine.play.lan.lobby import Board
from engine.play.match import Match
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError
from net.protocol.validation import vet_briefing
from net.sealed.audit import CheatingError
from net.sealed.replica import SealedReplica

_WENT_BACK = "The referee has gone back to an earlier point in the match."
_HONEST = "The referee's record was played again here, and all that you were shown was true."


class SealedFollower:
    def __init__(
        self, state: RoomState, send: Callable[[msg.Message], None], control: str, in_window: bool
    ) -> None:
        self.replica: SealedReplica | None = None
        self._state = state
        self._send = send
        self._control = control
        self._in_window = in_window
        self._recap: list[msg.Told] = []
        self._due: int | None = None
        """How many messages the recap will have, while one is arriving."""

    @property
    def has_match(self) -> bool:
        return self.replica is not None

    @property
    def finished(self) -> Match | None:
        return self.replica.known.whole if self.replica else None

    def interrupt(self) -> None:
        if self.replica:
            self.replica.is_live = False

    def forget(self) -> None:
        self.close()
        self.replica = self._due = None

    def close(self) -> None:
        if self.replica:
            self.replica.close()

    def consult(self) -> bool:
        return self.replica is not None and self.replica.consult()

    def take(self, message: msg.Message, roster: msg.Roster) -> None:
        was_finished, forfeit = self.finished, self.replica and self.replica.known.forfeit
        if isinstance(message, msg.Recap):
            self.interrupt()
            self._recap, self._due = [], message.count
        elif isinstance(message, msg.Decline):
            if self.replica:
                self.replica.declined(message)
        elif isinstance(message, msg.Told) and self._due is not None:
            self._recap.append(message)
            if len(self._recap) >= self._due:
                recap, self._recap, self._due = self._recap, [], None
                self._catch_up(recap, roster)
        elif isinstance(message, msg.Told) and self.replica:
            self.replica.take(message)
        else:
            raise ProtocolError(f"sent {type(message).__name__} out of place")
        if forfeit and isinstance(message, msg.Settled) and message.command:
            self._note(f"The bot in seat {message.command.side} resigned, because it {forfeit}")
        if self.finished and not was_finished:
            self._note(_HONEST)

    def _catch_up(self, recap: list[msg.Told], roster: msg.Roster) -> None:
        briefing, *told = recap
        if not isinstance(briefing, msg.Briefing) or not told:
            raise ProtocolError("began a match without its briefing")
        replica = self.replica
        if replica and replica.briefing.commitment != briefing.commitment:
            if roster.sides and not self.finished:
                raise CheatingError("it changed its secrets in mid-match")
            replica = None
        if not replica or replica.briefing.team != briefing.team:
            replica = self._begin(briefing, roster)
        elif told[: len(replica.told)] != replica.told:
            # A host that resumes an older save does this. So could a cheat, so the player is told.
            self._note(_WENT_BACK)
            replica = self._begin(briefing, roster)
        for message in told[len(replica.told) :]:
            replica.take(message)
        self.replica = replica
        replica.go_live()

    def _begin(self, briefing: msg.Briefing, roster: msg.Roster) -> SealedReplica:
        self.forget()
        vet_briefing(briefing, roster)
        self._state.board = Board(briefing.setup.map, briefing.setup.catalog)
        controls = dict.fromkeys(roster.sides, self._control)
        return SealedReplica(briefing, roster.lobby.terms, controls, self._send, self._in_window)

    def _note(self, text: str) -> None:
        self._state.hear(Line(News.NOTE, text=text))
