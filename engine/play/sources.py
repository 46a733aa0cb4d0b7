"""Where a seat's commands come from. The match cannot tell one kind from another."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum
from textwrap import shorten
from typing import Protocol, TypeAlias, runtime_checkable

from msgspec.structs import asdict

from engine.ai.bot import Bot, Note
from engine.grid.position import unpack
from engine.play.match import Match
from engine.play.record import Entry
from engine.rules.model.commands import Command, Resign
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.model.world import View

_POSITIONS = ("pos", "target", "beacon")
_MOST_SPELT = 300

Notebook: TypeAlias = Callable[[tuple[Note, ...]], None]
"""Is given a bot's notes just before the command that they are about."""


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

    def take_refusals(self) -> list[RefusedError]:
        return [self.refusals.popleft() for _ in range(len(self.refusals))]

    def drop_orders(self) -> bool:
        """Drops all that waits but a resignation. False if there was nothing to drop.

        An order that waited out a lost connection must not be played in a later turn.
        """
        before = len(self.waiting)
        self.waiting = deque(command for command in self.waiting if isinstance(command, Resign))
        return len(self.waiting) < before


class BotSource:
    def __init__(self, bot: Bot, squad: Sequence[str], notebook: Notebook | None = None) -> None:
        self.bot = bot
        self._squad = squad
        self._notebook = notebook

    def poll(self, view: View, news: Sequence[Event]) -> Command | None:
        if news:
            self.bot.observe(news)
        bot, is_deploying = self.bot, view.status.phase is Phase.DEPLOY
        if bot.side not in view.status.awaited():
            return None
        command = bot.deploy(view.copy(), self._squad) if is_deploying else bot.choose(view.copy())
        if self._notebook:
            self._notebook(Bot.take_notes(bot))
        return command

    def refused(self, command: Command, error: RefusedError) -> None:
        error.add_note(f"The command was {spelt_out(command)}.")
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


def spelt_out(command: Command) -> str:
    """As a bot's author would write it, with each position as its x and y."""

    def spelt(name: str, value: object) -> str:
        if name == "path" and isinstance(value, tuple):
            return f"({', '.join(spelt('pos', pos) for pos in value)})"
        if name in _POSITIONS and isinstance(value, int):
            return f"pack{unpack(value)}"
        return f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else repr(value)

    fields = (f"{name}={spelt(name, value)}" for name, value in asdict(command).items())
    return shorten(f"{type(command).__name__}({', '.join(fields)})", _MOST_SPELT)
