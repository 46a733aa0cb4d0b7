"""The way to a bot that is asked questions, wherever it thinks."""

from collections import deque
from collections.abc import Callable
from typing import Protocol, TypeAlias

from engine.ai.registry import find_bot
from engine.play.bots.requests import Question, Reply, SeatRequest
from engine.play.bots.seated_bot import SeatedBot


class BotLink(Protocol):
    """The first reply says that the bot is loaded. Then each question gets one, in order."""

    def ask(self, request: Question) -> None: ...

    def reply(self, patience: float = 0) -> Reply | None:
        """The next reply, if it comes within so many seconds."""

    def close(self) -> None: ...


BotRunner: TypeAlias = Callable[[SeatRequest], BotLink]


class InlineLink:
    """For a platform with no processes or threads. The caller waits while the bot thinks."""

    def __init__(self, seat: SeatRequest) -> None:
        self._bot = SeatedBot(seat, find_bot(seat.bot))
        self._replies = deque([Reply()])

    def ask(self, request: Question) -> None:
        self._replies.append(self._bot.answer(request))

    def reply(self, patience: float = 0) -> Reply | None:
        return self._replies.popleft() if self._replies else None

    def close(self) -> None:
        self._replies.clear()
