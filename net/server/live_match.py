"""One match while it is in memory: a task that steps it, stores it, and only then answers."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from engine.play.online import MatchStage
from engine.rules.model.commands import Command
from engine.rules.serial.codec import encode
from net.protocol.link import Link
from net.protocol.messages import Parting
from net.sealed.referee import AHEAD_BYTES
from net.server import limits
from net.server.bot_pool import BotPool
from net.server.callers import Caller, Player
from net.server.database import Database
from net.server.ratings import rate
from net.server.served_game import ServedGame, summary_of
from net.server.served_host import PlayerVisit, ServedHost
from net.server.store import Store

_T = TypeVar("_T")
_EPOCH = time.time() - time.monotonic()

log = logging.getLogger("fogline")


def now() -> float:
    """The time of day, which within one run never goes back."""
    return _EPOCH + time.monotonic()


class Services(NamedTuple):
    """What all matches share."""

    database: Database
    bots: BotPool
    chores: Executor
    """For work of more than a few milliseconds, which the event loop must not wait for."""
    since: float
    objection: Callable[[Player], str]

    async def chore(self, work: Callable[[], _T]) -> _T:
        return await asyncio.wrap_future(self.chores.submit(work))


@dataclass(eq=False)
class _Peer:
    caller: Caller
    visit: PlayerVisit
    inbound: bytearray = field(default_factory=bytearray)
    is_gone: bool = False
    link: Link | None = None
    last_flush: float = field(default_factory=now)


class LiveMatch:
    def __init__(self, game: bytes, services: Services) -> None:
        self.id = game
        self._services = services
        self._peers: list[_Peer] = []
        self._wake = asyncio.Event()
        self._thought: asyncio.Task[tuple[int, list[Command]]] | None = None
        self._parting: tuple[str, Parting] | None = None
        self._saved = 0
        self._stage = MatchStage.OPEN
        self._written: tuple[object, ...] = ()

    async def attend(self, caller: Caller, visit: PlayerVisit) -> None:
        """Returns when the connection ends. The peer counts from the moment that this is called."""
        self._peers.append(peer := _Peer(caller, visit))
        self._wake.set()
        with suppress(ConnectionClosed):
            while True:
                peer.inbound += await caller.recv(decode=False)
                self._wake.set()
        peer.is_gone = True
        self._wake.set()

    def stop(self, reason: str, parting: Parting) -> None:
        self._parting = reason, parting
        self._wake.set()

    async def run(self) -> None:
        """Until nobody is there and no bot is thinking. After a fault, nothing unsaved is sent."""
        try:
            host = await self._load()
            while self._parting is None:
                self._wake.clear()
                await self._step(host)
                self._flush(host)
                if not self._peers and not self._thought:
                    return
                timer = asyncio.get_running_loop().call_later(host.leisure(), self._wake.set)
                await self._wake.wait()
                timer.cancel()
            for peer in self._peers:
                if peer.link:
                    peer.link.close(*self._parting)
            self._flush(host)
        finally:
            if self._thought:
                self._thought.cancel()
            for peer in self._peers:
                peer.caller.hang_up()

    async def _load(self) -> ServedHost:
        services = self._services
        kept = await services.database.run(lambda store: store.load(self.id))
        game = await services.chore(lambda: _warmed(ServedGame(self.id, kept, now())))
        self._saved, self._stage = len(kept.entries), game.summary(game.stored).stage
        self._written = game.stored, _turn(game), kept.due
        return ServedHost(game, now(), services.since, services.objection)

    async def _step(self, host: ServedHost) -> None:
        game = host.game
        for peer in self._peers:
            if not peer.link:
                peer.link = host.connect(now())
                host.visits[peer.link] = peer.visit
            if peer.inbound:
                peer.link.feed(bytes(peer.inbound), now())
                peer.inbound.clear()
            if peer.is_gone:
                peer.link.sever()
        if self._thought and self._thought.done():
            thought, self._thought = self._thought, None
            host.play_for_bot(*thought.result())
        host.step(now())
        if game.may_start:
            await self._services.chore(lambda: _started(game))
            host.step(now())
        await self._save(host)
        if not self._thought and (bots := game.awaited(people=False)):
            self._thought = asyncio.create_task(self._services.bots.think(self.id, bots[0]))
            self._thought.add_done_callback(lambda _: self._wake.set())

    async def _save(self, host: ServedHost) -> None:
        game, first, sequel = host.game, self._saved, host.sequel
        fresh = game.sequencer.match.record.entries[first:] if game.sequencer else []
        stored, entries, turn = game.put_away(), [*map(encode, fresh)], _turn(game)
        due = 0.0 if game.awaited(people=False) else game.deadline
        is_changed = (stored, turn, due) != self._written
        if not (is_changed or entries):
            return
        summary, time_now = game.summary(stored), now()
        has_ended = summary.stage is MatchStage.OVER and self._stage is not MatchStage.OVER

        def write(store: Store) -> None:
            store.append(self.id, first, entries)
            if is_changed:
                store.save(self.id, stored, summary, time_now)
                store.set_due(self.id, due)
            if has_ended and summary.is_rated and summary.round:
                rate(store, stored.seats, summary)
            if sequel:
                board = game.seating.board
                store.add(sequel.game, sequel.maker, encode(board), listed=False)
                store.save(sequel.game, sequel.stored, summary_of(board, sequel.stored), time_now)

        await self._services.database.run(write)
        if summary.stage is not self._stage:
            log.info("match %s %s", self.id.hex(), "ended" if has_ended else "began")
        game.stored, host.sequel = stored, None
        self._written = stored, turn, due
        self._saved, self._stage = first + len(entries), summary.stage

    def _flush(self, host: ServedHost) -> None:
        """A reader that falls behind is sent nothing more, and is dropped if it stays behind."""
        for peer in list(self._peers):
            if not (link := peer.link):
                continue
            if peer.caller.transport.get_write_buffer_size() < limits.UNREAD_BYTES:
                peer.last_flush = now()
                if link.outgoing:
                    broadcast([peer.caller], bytes(link.outgoing))
                    if len(link.outgoing) >= AHEAD_BYTES:
                        self._wake.set()
                    link.outgoing.clear()
            elif now() - peer.last_flush > limits.UNREAD_SECONDS:
                log.warning("dropped %s, which does not read", peer.visit.player)
                peer.caller.transport.abort()
            if link.is_closed:
                peer.caller.hang_up()
                self._peers.remove(peer)
                del host.visits[link]


def _turn(game: ServedGame) -> object:
    """It changes whenever the match waits for someone else."""
    status = game.sequencer.match.status if game.sequencer else None
    return status and (status.round, status.awaited())


def _started(game: ServedGame) -> ServedGame:
    game.start()
    return _warmed(game)


def _warmed(game: ServedGame) -> ServedGame:
    """Works out what each team will be told, ahead of its first reader."""
    if game.referee:
        for place in game.seating.places:
            if place.claim:
                game.referee.transcript(place.team)
    return game
