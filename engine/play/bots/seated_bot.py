"""A bot that answers questions. Whatever goes wrong in it becomes a reply."""

import sys
import traceback
from typing import get_args

from engine.ai.bot import Bot
from engine.ai.hint import next_order
from engine.ai.registry import describe_failure, users_frames
from engine.play.bots.requests import Question, Reply, SeatRequest
from engine.rules.model.commands import Command
from engine.rules.model.status import Phase
from engine.rules.serial.codec import decode, encode


class SeatedBot:
    def __init__(self, seat: SeatRequest, kind: type[Bot]) -> None:
        self._seat = seat
        self._kind = kind
        self._bot: Bot | None = None

    def answer(self, question: Question) -> Reply:
        try:
            commands = self._think(question)
        except (Exception, SystemExit) as error:
            calls = "".join(traceback.format_list(users_frames(error)))
            print(f"The bot's traceback:\n{calls}{describe_failure(error)}", file=sys.stderr)
            return Reply(failure=f"raised {describe_failure(error)}")
        if strange := [type(c).__name__ for c in commands if not isinstance(c, get_args(Command))]:
            return Reply(failure=f"returned {strange[0]}, which is not a command")
        try:
            notes = Bot.take_notes(self._bot) if self._bot else ()
            return Reply(decode(encode(commands), tuple[Command, ...]), notes=notes)
        except (ValueError, TypeError, OverflowError, AttributeError) as error:
            return Reply(failure=f"returned a malformed command: {error}")

    def _think(self, question: Question) -> tuple[Command, ...]:
        seat = self._seat
        view = question.view(seat.setup)
        if self._bot is None:
            self._bot = self._kind(seat.side, seat.seed)
        if question.news:
            self._bot.observe(question.news)
        if view.status.phase is Phase.DEPLOY:
            return (self._bot.deploy(view, seat.squad),)
        return next_order(self._bot, view) if question.whole_order else (self._bot.choose(view),)
