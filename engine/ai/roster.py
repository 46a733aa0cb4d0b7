"""The bots by name: the built-in ones, and a user's own as `file.py:Class` or `module:Class`."""

from engine.ai.bot import Bot
from engine.ai.personalities import CampBot, EasyBot, NormalBot, RushBot
from engine.ai.random_bot import RandomBot
from engine.errors import InputError, unknown

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "rush": RushBot,
    "camp": CampBot,
    "easy": EasyBot,
    "normal": NormalBot,
}


def find_bot(name: str) -> type[Bot]:
    if name not in BOTS:
        raise InputError(unknown("bot", name, BOTS))
    return BOTS[name]
