"""The program that a bot's process runs: it answers questions until its input closes."""

import inspect
import os
import sys
from hashlib import blake2b
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, NoReturn

from engine.ai.bot import Bot
from engine.ai.registry import find_bot
from engine.errors import InputError
from engine.play.bots.requests import (
    LoadCheck,
    Question,
    Reply,
    Request,
    SeatRequest,
    receive,
    send,
)
from engine.play.bots.seated_bot import SeatedBot


def main() -> None:
    # The pipes are moved aside, so that a bot which prints or reads cannot garble them.
    inbound, outbound = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    opening: LoadCheck | SeatRequest = receive(inbound, Request)
    questions: SimpleQueue[Question] = SimpleQueue()
    Thread(target=_listen, args=(inbound, questions), daemon=True).start()
    try:
        kind = find_bot(opening.bot)
    except InputError as error:
        _leave(outbound, Reply(failure=str(error)))
    if isinstance(opening, LoadCheck):
        _leave(outbound, Reply(source=_digest(kind), rules=str(kind.rules)))
    send(outbound, Reply())
    bot = SeatedBot(opening, kind)
    while True:
        send(outbound, bot.answer(questions.get()))


def _leave(outbound: IO[bytes], reply: Reply) -> NoReturn:
    """An orderly exit would wait on the bot's threads, and trip over the one reading the pipe."""
    send(outbound, reply)
    os._exit(0)


def _digest(kind: type[Bot]) -> bytes:
    try:
        return blake2b(Path(inspect.getfile(kind)).read_bytes()).digest()
    except (OSError, TypeError):
        return b""  # A class made on the fly, or kept in an archive, has no file to read.


def _listen(inbound: IO[bytes], questions: SimpleQueue[Question]) -> None:
    """Ends the process when the match has gone, even if the bot is stuck in a loop."""
    try:
        while True:
            questions.put(receive(inbound, Request))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
