"""The bots by name."""

from engine.ai.bot import Bot
from engine.ai.random_bot import RandomBot
from engine.errors import InputError, unknown

BOTS: dict[str, type[Bot]] = {"random": RandomBot}


def find_bot(name: str) -> type[Bot]:
    if name not in BOTS:
        raise InputError(unknown("bot", name, BOTS))
    return BOTS[name]
