"""Bots that think in a process of their own, where they can neither stall nor harm the match."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from time import monotonic

from engine.ai.registry import is_users_bot
from engine.play.bots.link import BotRunner
from engine.play.bots.pipes import ProcessLink
from engine.play.bots.requests import Question, Reply, SeatRequest
from engine.play.match import Match
from engine.play.sources import Notebook, spelt_out
from engine.rules.model.commands import Command, Resign
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Side
from engine.rules.model.world import View
from engine.rules.queries.checks import refusal
from engine.rules.rng import derive_seed

DEFAULT_TIMEOUT = 10.0
"""Seconds for one command of a user's bot."""
LEAST_LOADING = 10.0
"""Seconds to load a user's bot, however short its timeout: Python itself has to start."""
MAX_TURN_COMMANDS = 1000
"""Flags and undo cost nothing, so without a limit a bot could keep its turn for ever."""


class Fault(StrEnum):
    ERROR = "error"
    TIMEOUT = "timeout"
    ILLEGAL = "illegal"


class RemoteBotSource:
    """A bot that fails resigns, and leaves the reason in `forfeit` and its kind in `fault`.

    `poll` waits up to `patience` seconds for the bot, and by default not at all. Unless `run`
    starts it some other way, the bot gets a process, which works in `folder`.
    """

    def __init__(
        self,
        seat: SeatRequest,
        timeout: float | None = None,
        patience: float = 0,
        folder: Path | None = None,
        run: BotRunner | None = None,
        notebook: Notebook | None = None,
    ) -> None:
        self._notebook = notebook
        self.forfeit: str | None = None
        self.fault: Fault | None = None
        self.loaded = False
        self._side = seat.side
        self._timeout = timeout
        self._patience = patience
        self._link = run(seat) if run else ProcessLink(seat, folder)
        self._since = monotonic()
        self._asked: View | None = None
        self._news: list[Event] = []
        self._round = self._commands = 0

    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        self._news += news
        if self._side not in view.status.awaited():
            return None
        command = None if self.forfeit else self._consult(view)
        return Resign(self._side) if self.forfeit else command

    def refused(self, command: Command, error: RefusedError) -> None:
        kind, spelt = type(command).__name__, spelt_out(command)
        self._fail(Fault.ILLEGAL, f"played an illegal {kind}: {error} The command was {spelt}.")

    def close(self) -> None:
        self._link.close()

    def _consult(self, view: View) -> Command | None:
        if not self.loaded:
            self.loaded = self._collect(self._timeout and loading_limit(self._timeout)) is not None
            if not self.loaded:
                return None
        if self._asked is None:
            self._link.ask(Question.about(view, tuple(self._news)))
            self._asked, self._since, self._news = view.copy(), monotonic(), []
        reply = self._collect(self._timeout)
        if reply is None:
            return None
        asked, self._asked = self._asked, None
        command = reply.commands[0]
        if view != asked and refusal(view, command) and not refusal(asked, command):
            return None  # Someone resigned or flagged while it thought, so it is asked again.
        self._count(view.status.round)
        if self._notebook:
            self._notebook(reply.notes)
        return command

    def _collect(self, limit: float | None) -> Reply | None:
        reply = self._link.reply(self._patience)
        if reply is None and limit is not None and monotonic() - self._since > limit:
            self._fail(Fault.TIMEOUT, f"timed out: no answer in {limit:g} s")
        elif reply and reply.failure:
            self._fail(Fault.ERROR, reply.failure)
        return None if self.forfeit else reply

    def _count(self, this_round: int) -> None:
        self._commands = self._commands + 1 if this_round == self._round else 1
        self._round = this_round
        if self._commands > MAX_TURN_COMMANDS:
            self._fail(Fault.ILLEGAL, f"gave more than {MAX_TURN_COMMANDS} commands in one turn")

    def _fail(self, fault: Fault, reason: str) -> None:
        if self.forfeit is None:
            self.fault, self.forfeit = fault, reason
        self.close()


def loading_limit(timeout: float) -> float:
    """Imports may be heavy, so loading gets longer than a command does."""
    return max(3 * timeout, LEAST_LOADING)


def seat_request(match: Match, side: Side, control: str | None = None) -> SeatRequest:
    """For what the seat says it is, or for `control` in its place."""
    control = control or match.record.seats[side].control
    seed = derive_seed(match.record.seed, side)
    return SeatRequest(control, side, seed, match.setup, match.squad(side))


def remote_bot_source(match: Match, side: Side, run: BotRunner = ProcessLink) -> RemoteBotSource:
    """For the seat's own bot. Its `poll` never blocks."""
    seat = seat_request(match, side)
    timeout = DEFAULT_TIMEOUT if is_users_bot(seat.bot) else None
    return RemoteBotSource(seat, timeout, run=run, notebook=match.annotate)
