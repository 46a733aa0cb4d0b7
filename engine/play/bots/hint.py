"""Advice for the player, from a bot that thinks while the window goes on."""

from engine.play.bots.link import BotLink, BotRunner
from engine.play.bots.pipes import ProcessLink
from engine.play.bots.requests import Question, SeatRequest
from engine.rules.model.commands import Command
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.model.world import View

_HINT_BOT = "hard"


class Hint:
    """What `hard` would do with its next unit, from the player's own view."""

    def __init__(self, view: View, side: Side, run: BotRunner = ProcessLink) -> None:
        self._commands: tuple[Command, ...] | None = ()
        self._link: BotLink | None = None
        if view.status.phase is Phase.BATTLE and view.status.side == side:
            self._commands = None
            self._link = run(SeatRequest(_HINT_BOT, side, 0, view.setup, ()))
            self._link.ask(Question.about(view, whole_order=True))

    def poll(self) -> tuple[Command, ...] | None:
        """None while it thinks, and empty if there is no advice to give. It never blocks."""
        while self._commands is None and self._link and (reply := self._link.reply()):
            if reply.commands or reply.failure:
                self._commands = reply.commands
                self.close()
        return self._commands

    def close(self) -> None:
        if self._link:
            self._link.close()
