"""The server's own bots. They think in a few processes, a whole turn at a time."""

import asyncio
import logging
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread
from time import process_time

from engine.ai.registry import builtin_bot
from engine.play.sources import BotSource
from engine.play.table import Table
from engine.rules.fog import witness
from engine.rules.model.commands import Command, EndTurn, Resign
from engine.rules.model.state import State
from engine.rules.model.unit import Side
from engine.rules.rng import derive_seed
from net.server import limits
from net.server.served_game import retell
from net.server.store import Store

_PROCESSES = max(min((os.cpu_count() or 1) - 1, 4), 1)


class BotPool:
    """No process starts until a bot first has to move."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pool = _new_pool()

    async def think(self, game: bytes, side: Side) -> tuple[int, list[Command]]:
        """How many commands the stored match had, and the bot's turn from there."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_think, self._folder, game, side))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_PROCESSES, get_context("spawn"), _settle_in)


def _settle_in() -> None:
    """The server decides when its bots stop, and if it is killed they go with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    Thread(target=follow_parent, daemon=True).start()


def _think(folder: Path, game: bytes, side: Side) -> tuple[int, list[Command]]:
    """The bot is made afresh, and reminded of all that its team has seen."""
    with closing(Store(folder)) as store:
        match = retell(store.load(game))
    record, turn = match.record, (match.status.round, match.status.side)
    bot = builtin_bot(record.seats[side].control)(side, derive_seed(record.seed, side, turn[0]))
    view = State.blank(record.setup).view(record.setup.teams[side])
    witness(view, record.opening)
    bot.observe([event for entry in record.entries for event in witness(view, entry.events)])
    played, table = len(record.entries), Table(match, {side: BotSource(bot, match.squad(side))})
    enough = process_time() + limits.BOT_TURN_SECONDS
    try:
        while (match.status.round, match.status.side) == turn and table.tick():
            if process_time() > enough and turn[0] and match.status.awaited() == [side]:
                match.play(EndTurn(side))
    except Exception:
        # It would fail again at the same point, and hold up the match for ever.
        logging.exception("the bot in seat %d of match %s failed, and resigns", side, game.hex())
        match.play(Resign(side))
    return played, [entry.command for entry in record.entries[played:]]
