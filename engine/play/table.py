"""A match with someone in each seat."""

from collections.abc import Callable, Mapping

from engine.ai.registry import find_bot
from engine.play.match import Feed, Match
from engine.play.record import HUMAN, REMOTE
from engine.play.sources import BotSource, Closable, Inbox, Source
from engine.rules.model.commands import Command
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.unit import Side
from engine.rules.rng import derive_seed


class Table:
    """Asks each seat for commands, and plays them one at a time. It never blocks."""

    def __init__(self, match: Match, sources: Mapping[Side, Source]) -> None:
        self.match = match
        self.sources = dict(sources)
        self.after_command: list[Callable[[Match], None]] = []
        self._feeds = {side: Feed(match, team) for side, team in enumerate(match.setup.teams)}

    def tick(self) -> bool:
        """Plays at most one command. False if no seat had one."""
        return not self.match.is_over and any(map(self.ask, self.sources))

    def ask(self, side: Side) -> bool:
        """Plays one seat's command. False if it had none."""
        source, feed = self.sources[side], self._feeds[side]
        news = feed.pull()
        command = source.poll(feed.view, news)
        if command is None:
            return False
        try:
            if command.side != side:
                raise RefusedError(Refusal.NOT_YOUR_UNIT)
            self.submit(command)
        except RefusedError as error:
            source.refused(command, error)
        return True

    def submit(self, command: Command) -> None:
        self.match.play(command)
        self.tell_listeners()

    def tell_listeners(self) -> None:
        for listener in self.after_command:
            listener(self.match)

    def run(self) -> None:
        """Plays until the match is over or has to wait."""
        while self.tick():
            pass

    def close(self) -> None:
        """Lets go of whatever the seats hold, such as processes."""
        for source in self.sources.values():
            if isinstance(source, Closable):
                source.close()


def seat_source(match: Match, side: Side, control: str | None = None) -> Source:
    """For what the seat says it is, or for `control` in its place. A bot thinks in this process."""
    control = control or match.record.seats[side].control
    if control in (HUMAN, REMOTE):
        return Inbox()
    bot = find_bot(control)(side, derive_seed(match.record.seed, side))
    return BotSource(bot, match.squad(side), match.annotate)


def local_table(match: Match) -> Table:
    return Table(match, {side: seat_source(match, side) for side in range(len(match.setup.teams))})
