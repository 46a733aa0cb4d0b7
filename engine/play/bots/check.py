"""Finding out whether a name is a bot, without running a user's code in this process."""

from contextlib import closing
from functools import cache
from pathlib import Path

from engine.ai.registry import MAX_NAME, find_bot, is_users_bot
from engine.errors import InputError
from engine.play.bots.pipes import DIED, ProcessLink
from engine.play.bots.process_source import DEFAULT_TIMEOUT, loading_limit
from engine.play.bots.requests import LoadCheck, Reply


def check_bot(name: str, timeout: float = DEFAULT_TIMEOUT) -> None:
    """Raises InputError unless it loads. `timeout` is what it is allowed for one command."""
    if is_users_bot(name) and len(name) <= MAX_NAME:
        source_digest(name, timeout)
    else:
        find_bot(name)


def source_digest(name: str, timeout: float) -> bytes:
    """A digest of the file that defines a user's bot."""
    return _load_check(name, loading_limit(timeout), Path.cwd()).source


def bot_rules(name: str, timeout: float = DEFAULT_TIMEOUT) -> str:
    """The newest rule set that a user's bot was written for."""
    return _load_check(name, loading_limit(timeout), Path.cwd()).rules


@cache
def _load_check(name: str, limit: float, folder: Path) -> Reply:
    try:
        name.encode()
    except UnicodeError as error:
        raise InputError(f"{name!r} is not a bot's name: it is not valid text") from error
    with closing(ProcessLink(LoadCheck(name), folder)) as link:
        reply = link.reply(limit)
    if reply is None:
        raise InputError(
            f"{name!r} cannot be loaded: its import did not finish in {limit:g} s"
            " (does it loop or wait outside its class?)"
        )
    if reply.failure == DIED:
        raise InputError(f"{name!r} cannot be loaded: its import {DIED}")
    if reply.failure:
        raise InputError(reply.failure)
    return reply
