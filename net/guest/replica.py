"""A guest's copy of the match. It proposes commands, and plays only those the host has numbered."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from engine.play.match import Match
from engine.play.sources import Inbox
from engine.rules.model.commands import Command
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.unit import Side
from engine.rules.queries.checks import refusal
from engine.rules.serial.snapshot import Snapshot
from net.peer_table import PeerTable, source_for
from net.protocol.framing import ProtocolError
from net.protocol.messages import Ack, Decline, MatchProgress, Message, Order, Propose
from net.protocol.validation import distrusting


class Desync(NamedTuple):
    """Where two copies of a match parted, and what each then held."""

    order: Order
    ours: Snapshot
    hosts: Snapshot


class Replica(PeerTable):
    def __init__(
        self, match: Match, sides: Iterable[Side], send: Callable[[Message], None], in_window: bool
    ) -> None:
        super().__init__(match, sides, in_window)
        self.proposal: Propose | None = None
        """The one command that awaits the host's answer."""
        self._send = send
        self._parted_at: Order | None = None

    @property
    def is_in_step(self) -> bool:
        return self._parted_at is None

    def progress(self) -> MatchProgress | None:
        if not self.is_in_step:
            return None
        return MatchProgress(self.match.record.seed, self.played, self.match.hash())

    def consult(self) -> bool:
        """Asks the seats for a command, unless one is already on its way."""
        return self.is_in_step and self.proposal is None and super().tick()

    def submit(self, command: Command) -> None:
        if reason := self._refusal(command):
            raise RefusedError(reason)
        self.proposal = Propose(self.played, command)
        self._send(self.proposal)

    def obey(self, order: Order) -> None:
        """Plays the order and answers with the hash. After a mismatch, it waits to be mended."""
        if not self.is_in_step:
            return
        if order.number != self.played + 1:
            raise ProtocolError(f"sent command {order.number} when {self.played + 1} was due")
        ours = None
        with distrusting("a match"), suppress(RefusedError):
            ours = self.match.play(order.command).hash
        self._send(Ack(order.number, ours))
        if ours != order.hash:
            self._parted_at = order
            return
        if self.proposal and self.proposal.command == order.command:
            self.proposal = None
        self.tell_listeners()

    def declined(self, decline: Decline) -> None:
        if not self.proposal or self.proposal.seen != decline.seen:
            return
        command, self.proposal = self.proposal.command, None
        # It was legal when chosen, so it lost a race. A bot is simply asked again.
        if isinstance(source := self.sources.get(command.side), Inbox):
            source.refused(command, RefusedError(self._refusal(command) or Refusal.NOT_YOUR_TURN))

    def adopt(self, match: Match) -> Desync | None:
        """Goes on from the host's copy. People keep their inboxes, and bots start afresh."""
        desync = self._compare(match)
        listeners = self.after_command
        sources = {
            side: source if isinstance(source, Inbox) else source_for(match, side, self.in_window)
            for side, source in self.sources.items()
        }
        super().close()
        super().__init__(match, (), self.in_window)
        self.sources = sources
        self.after_command, self._parted_at = listeners, None
        if self.proposal:
            since = match.record.entries[self.proposal.seen :]
            if any(entry.command == self.proposal.command for entry in since):
                self.proposal = None
        self.tell_listeners()
        return desync

    def _compare(self, hosts: Match) -> Desync | None:
        order = self._parted_at
        if order is None:
            return None
        if len(hosts.record.entries) > order.number:
            with distrusting("a history"):
                hosts = Match.retold(hosts.record, order.number)
        return Desync(order, self.match.snapshot(), hosts.snapshot())

    def _refusal(self, command: Command) -> Refusal | None:
        return refusal(self.match.view(self.match.setup.teams[command.side]), command)
