"""Where a seat's commands come from. The match cannot tell one kind from another."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from engine.ai.bot import Bot
from engine.play.match import Match
from engine.play.record import Entry
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.model.world import View


class Source(Protocol):
    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        """The seat's next command, if it has one. `news` is all it has seen since last asked."""

    def refused(self, command: Command, error: RefusedError) -> None: ...


@runtime_checkable
class Closable(Protocol):
    def close(self) -> None: ...


class Inbox:
    """Commands that arrive from elsewhere: a person at the window, or a peer."""

    def __init__(self) -> None:
        self.waiting: deque[Command] = deque()
        self.refusals: deque[RefusedError] = deque()

    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        return self.waiting.popleft() if self.waiting else None

    def refused(self, command: Command, error: RefusedError) -> None:
        self.refusals.append(error)


class BotSource:
    def __init__(self, bot: Bot, squad: Sequence[str]) -> None:
        self._bot = bot
        self._squad = squad

    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        if news:
            self._bot.observe(news)
        status = view.status
        if status.phase is not Phase.BATTLE:
            is_due = self._bot.side in status.awaited()
            return self._bot.deploy(view.copy(), self._squad) if is_due else None
        if status.side != self._bot.side:
            return None
        return self._bot.choose(view.copy())

    def refused(self, command: Command, error: RefusedError) -> None:
        raise error


class ReplaySource:
    """One side's recorded commands, each at the point where it was played."""

    def __init__(self, script: Sequence[Entry], side: Side, match: Match) -> None:
        self._script = script
        self._side = side
        self._played = match.record.entries

    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        due = len(self._played)
        if due < len(self._script) and self._script[due].command.side == self._side:
            return self._script[due].command
        return None

    def refused(self, command: Command, error: RefusedError) -> None:
        raise error
