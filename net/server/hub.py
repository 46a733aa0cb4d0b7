"""All the matches of one server: waking them, letting them go, and keeping house."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from engine.errors import FoglineError, InputError
from engine.play.online import Listing, MatchPlan
from engine.rules.serial.codec import encode
from net.protocol import directory as asked
from net.protocol.messages import Parting
from net.protocol.text import plain
from net.protocol.tokens import new_game_id
from net.server import directory, limits
from net.server.bot_pool import BotPool
from net.server.callers import Allowances, Player
from net.server.database import Database
from net.server.live_match import LiveMatch, Services, now
from net.server.served_game import summary_of
from net.server.store import MatchRow, Store

_WOKEN_AT_ONCE = 32
_EXPIRED_AT_ONCE = 5
_REST_SECONDS = 5
"""After a fault, so that one which repeats cannot keep the server busy."""

log = logging.getLogger("fogline")


class Hub:
    def __init__(self, folder: Path) -> None:
        store = Store(folder)
        store.drop_unused_boards()
        self.bans = store.bans()
        self.database = Database(store)
        self.is_open = True
        self.live: dict[bytes, LiveMatch] = {}
        self._resting: dict[bytes, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._creations = Allowances(limits.CREATION_BURST, limits.CREATIONS_A_SECOND)
        self._is_full = store.used_bytes() >= limits.STORAGE_BYTES
        chores = ThreadPoolExecutor(1, "chores")
        self._services = Services(self.database, BotPool(folder), chores, now(), self._objection)

    def is_resting(self, game: bytes) -> bool:
        return game in self._resting

    def wake(self, game: bytes) -> LiveMatch:
        if game not in self.live:
            self.live[game] = LiveMatch(game, self._services)
            self._tasks.add(task := asyncio.create_task(self._run(self.live[game])))
            task.add_done_callback(self._tasks.discard)
        return self.live[game]

    async def answer(self, inquiry: asked.Inquiry, player: Player) -> asked.Response:
        try:
            if isinstance(inquiry, asked.Create):
                return await self._create(inquiry.plan, player)
            if isinstance(inquiry, asked.Cancel):
                await self._cancel(inquiry.game, player)
        except FoglineError as error:
            log.info("refused %s: %s", player, plain(str(error), 400))
            return asked.Denied(plain(str(error), 400), isinstance(error, InputError))
        return await self._browse(player)

    async def keep_house(self) -> None:
        """Once a second. It takes up new bans, and wakes the matches whose time has come."""
        time, most = now(), len(self.live) + _WOKEN_AT_ONCE

        def look(store: Store) -> tuple[set[str], int, list[bytes], list[bytes]]:
            if expired := store.expire(time, _EXPIRED_AT_ONCE):
                store.drop_unused_boards()
            return store.bans(), store.used_bytes(), expired, store.due(time, most)

        self.bans, used, expired, due = await self.database.run(look)
        self._is_full = used >= limits.STORAGE_BYTES
        self._resting = {game: until for game, until in self._resting.items() if until > time}
        self._creations.sweep()
        for game in expired:
            self._end(game, "the match lay untouched for too long")
        asleep = [game for game in due if game not in self.live and not self.is_resting(game)]
        for game in asleep[:_WOKEN_AT_ONCE]:
            self.wake(game)

    async def close(self) -> None:
        self.is_open = False
        for match in self.live.values():
            match.stop("the server is restarting", Parting.BUSY)
        await asyncio.gather(*self._tasks)
        self._services.chores.shutdown()
        self._services.bots.close()

    async def _run(self, match: LiveMatch) -> None:
        try:
            await match.run()
        except Exception:
            log.exception("match %s failed, and goes on from what is stored", match.id.hex())
            self._resting[match.id] = until = now() + _REST_SECONDS
        else:
            return
        finally:
            del self.live[match.id]
        # To the back of the queue, where it cannot keep others from being woken.
        with suppress(Exception):
            await self.database.run(lambda store: store.set_due(match.id, until))

    def _objection(self, player: Player) -> str:
        if self._is_full:
            return "the server's storage is full"
        if not self._creations.draw(player.address):
            return "too many matches were made from your address; try again in a minute"
        return ""

    async def _browse(self, player: Player) -> Listing:
        return await self.database.run(lambda store: directory.listing(store, player, now()))

    async def _create(self, plan: MatchPlan, player: Player) -> asked.Created:
        if why := self._objection(player):
            raise FoglineError(why)
        board, stored = await self._services.chore(lambda: directory.draw_up(plan, player.name))
        game, summary = new_game_id(), summary_of(board, stored)

        def write(store: Store) -> bool:
            if has_room := store.count_made(player.owner) < limits.OPEN_MATCHES_A_PLAYER:
                store.add(game, player.owner, encode(board), plan.listed)
                store.save(game, stored, summary, now())
            return has_room

        if not await self.database.run(write):
            most = limits.OPEN_MATCHES_A_PLAYER
            raise FoglineError(f"you have made the limit of {most} matches that have not begun")
        log.info("match %s made by %s", game.hex(), player)
        return asked.Created(directory.listed(MatchRow(game, player.owner, summary), player, now()))

    async def _cancel(self, game: bytes, player: Player) -> None:
        if not await self.database.run(lambda store: store.cancel(game, player.owner)):
            raise FoglineError("only its maker can cancel a match, and only before it begins")
        log.info("match %s cancelled by %s", game.hex(), player)
        self._end(game, "the match was cancelled")

    def _end(self, game: bytes, reason: str) -> None:
        if match := self.live.get(game):
            match.stop(reason, Parting.FINAL)
