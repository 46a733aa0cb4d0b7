"""A bot's advice to a player."""

from engine.ai.bot import Bot
from engine.rules.model.commands import Act, Command, Move
from engine.rules.model.world import View
from engine.rules.queries.forecast import forecast


def next_order(bot: Bot, view: View) -> tuple[Command, ...]:
    """The bot's next command and, after a move, what it would then do with that unit."""
    first = bot.choose(view.copy())
    if not isinstance(first, Move):
        return (first,)
    after = forecast(view, first).view
    if after.status.awaited() != [bot.side] or after.status.round != view.status.round:
        return (first,)
    second = bot.choose(after)
    return (first, second) if isinstance(second, Act) and second.unit == first.unit else (first,)
