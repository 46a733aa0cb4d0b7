"""A guest's copy of a sealed match: one team's view, and the seat that is played from it."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.play.bots.process_source import RemoteBotSource
from engine.play.bots.requests import SeatRequest
from engine.play.lan.lobby import Terms
from engine.play.lineup import fresh_seed
from engine.play.match import Match
from engine.play.record import squad_of
from engine.play.session.sealed import KnownMatch
from engine.play.sources import Closable, Inbox, Source
from engine.rules.fog import witness
from engine.rules.model.commands import MAX_SHUFFLE, Command, Deploy, EndTurn, Flag, Resign
from engine.rules.model.events import Event, TurnBegan
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.state import State
from engine.rules.model.unit import Side
from engine.rules.queries.checks import refusal
from engine.rules.rng import Rng, derive_seed
from engine.rules.serial.hashing import state_hash
from net.peer_table import local_seats, start_source
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError
from net.protocol.validation import distrusting, event_fits
from net.sealed.audit import CheatingError, audit

_BY_THE_CLOCK = Deploy, EndTurn, Resign
"""What the referee may play for a side that has run out of time."""


class SealedReplica:
    def __init__(
        self,
        briefing: msg.Briefing,
        terms: Terms,
        controls: dict[Side, str],
        send: Callable[[msg.Message], None],
        in_window: bool,
    ) -> None:
        """`controls` has the seat that is played here, and is empty for a spectator."""
        setup = briefing.setup
        self.briefing = briefing
        self.told: list[msg.Told] = []
        """All that has come since the briefing."""
        self.is_live = False
        """It has caught up with the referee, on the present connection."""
        self.known = KnownMatch(setup, local_seats(briefing.seats, controls), briefing.team)
        self._terms = terms
        self._controls = controls
        self._send = send
        self._blank = State.blank(setup).view(briefing.team)
        self._view = self._blank.copy()
        self._news: list[Event] = []
        self._proposal: msg.Propose | None = None
        self._source: Source | None = None
        self._seed = 0
        for side, control in controls.items():
            # The match's seed is secret. If the host chose it, a fixed one lets the game repeat.
            self._seed = derive_seed(side) if terms.seeded else fresh_seed()
            squad = squad_of(setup, briefing.seats, side)
            self._source = start_source(
                SeatRequest(control, side, self._seed, setup, squad), in_window
            )
            self.known.side = side
            self.known.inbox = self._source if isinstance(self._source, Inbox) else None

    def take(self, message: msg.Told) -> None:
        """Raises ProtocolError if it cannot be true."""
        if self.known.whole or isinstance(message, msg.Briefing):
            raise ProtocolError(f"sent {type(message).__name__} out of place")
        with distrusting("a match"):
            match message:
                case msg.Seen():
                    self._see(message.event)
                case msg.Settled():
                    self._settle(message)
                case msg.Reveal():
                    self._conclude(audit(self.briefing, self.told, message))
        self.told.append(message)

    def go_live(self) -> None:
        self.is_live = True
        if self.known.side is None:
            self.known.recap_from = len(self.known.events)
        if whole := self.known.whole:
            self._send(msg.Ack(len(whole.record.entries), whole.hash()))
        elif self._proposal:
            self._send(self._proposal)

    def consult(self) -> bool:
        """Asks the seat for a command, unless one is already on its way."""
        source, known = self._source, self.known
        # Between two events of one command, the view is not one that a bot should act on.
        is_whole = known.inbox is not None or isinstance(self.told[-1], msg.Settled)
        if not (source and self.is_live and is_whole) or self._proposal or known.whole:
            return False
        news, self._news = self._news, []
        command = source.poll(self._view, news)
        if isinstance(source, RemoteBotSource):
            known.forfeit = source.forfeit
        if command is None:
            return False
        is_ours = command.side == known.side
        if reason := refusal(self._view, command) if is_ours else Refusal.NOT_YOUR_UNIT:
            source.refused(command, RefusedError(reason))
        else:
            self._propose(msg.Propose(len(self.told) + 1, self._shuffled(command)))
        return True

    def declined(self, decline: msg.Decline) -> None:
        if not self._proposal or self._proposal.seen != decline.seen:
            return
        command = self._proposal.command
        self._propose(None)
        # It was legal when chosen, so it lost a race. A bot is simply asked again.
        if inbox := self.known.inbox:
            reason = refusal(self._view, command) or Refusal.NOT_YOUR_TURN
            inbox.refused(command, RefusedError(reason))

    def close(self) -> None:
        if isinstance(self._source, Closable):
            self._source.close()

    def _see(self, event: Event) -> None:
        view, status = self._view, self._view.status
        if witness(view, [event]) != [event] or not event_fits(event, view, status, self._blank):
            raise ProtocolError("sent an event that does not fit the match")
        self.known.events.append(event)
        self._news.append(event)
        if isinstance(event, TurnBegan) and (inbox := self.known.inbox):
            inbox.drop_orders()

    def _settle(self, settled: msg.Settled) -> None:
        if settled.hash != state_hash(self._view):
            raise ProtocolError("sent a hash that its events do not give")
        command, known = settled.command, self.known
        is_ours = command is not None and command.side == known.side
        if not known.recap_from and command is None:
            self._news.clear()  # A bot is not told of the opening, here or anywhere.
        if not known.recap_from or (is_ours and not isinstance(command, Flag)):
            known.recap_from = len(known.events)
        may_be_late = self._terms.clock and isinstance(command, _BY_THE_CLOCK)
        if self._proposal and self._proposal.command == command:
            self._propose(None)
        elif is_ours and self.is_live and not may_be_late:
            raise CheatingError("it played a command in your name")

    def _conclude(self, match: Match) -> None:
        record = replace(match.record, seats=local_seats(match.record.seats, self._controls))
        self.known.whole = Match.resume(record, match.snapshot())
        self._propose(None)
        if self.is_live:
            self.go_live()

    def _propose(self, proposal: msg.Propose | None) -> None:
        self._proposal, self.known.is_sending = proposal, proposal is not None
        if proposal:
            self._send(proposal)

    def _shuffled(self, command: Command) -> Command:
        """A bot that knows nothing of decoys would leave its ids in an order that shows them."""
        if isinstance(command, Deploy) and not command.shuffle and self._view.land.has_decoys:
            return replace(command, shuffle=1 + Rng(self._seed).below(MAX_SHUFFLE))
        return command
