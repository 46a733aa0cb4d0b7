"""Light clients that play games worked out beforehand, so that one process can play hundreds."""

import asyncio
import os
import time
from functools import cache

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from engine.content.maps.library import skirmish_maps
from engine.play.lineup import draw_lots, make_setup
from engine.play.match import Match
from engine.play.online import MatchPlan
from engine.play.record import Seat
from engine.play.table import Table, seat_source
from engine.rules.serial.codec import encode
from net.protocol import directory
from net.protocol import messages as msg
from net.protocol.framing import frame, parse, take_frame
from net.server.directory import draw_up

_HEEDED = {kind.__struct_config__.tag for kind in (msg.Beat, msg.Recap, msg.Settled, msg.Welcome)}


@cache
def script(number):
    """A plan for each standard map in turn, and the commands of two `normal` bots on it."""
    maps = list(skirmish_maps("standard"))
    plan = MatchPlan(maps[number % len(maps)], "standard", ("remote",) * 2, clock=300, seed=number)
    board, seats = draw_up(plan, "")[0], [Seat("remote")] * 2
    setup, _ = draw_lots(make_setup(board.map, board.catalog, seats, undo=False), seats, number)
    match = Match.begin(setup, number, seats)
    Table(match, {side: seat_source(match, side, "normal") for side in (0, 1)}).run()
    return plan, [entry.command for entry in match.record.entries]


def call(url, secret, **options):
    header = {"Authorization": directory.Credentials(1, secret, "Script").header()}
    quiet = {"proxy": None, "compression": None, "ping_interval": None, "close_timeout": 1}
    return connect(url, additional_headers=header | options.pop("headers", {}), **quiet, **options)


async def ask(url, secret, inquiry):
    async with call(url, secret) as socket:
        await socket.send(encode(inquiry))
        return parse(await socket.recv(), directory.Response)


class ScriptedSeat:
    def __init__(self, socket):
        self.socket = socket
        self.played = []
        """The commands that the server says are this side's."""
        self._is_welcome = False
        self._recap = None
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def take(cls, invite, secret, side):
        seat = cls(await call(invite, secret))
        hello = msg.Hello("Script", "remote", secret, None, None, None)
        await seat.socket.send(frame(msg.version()) + frame(hello))
        await seat._until(lambda: seat._is_welcome)
        await seat.socket.send(frame(msg.Choose(side, side, None, True)))
        return seat

    async def catch_up(self):
        await self._until(lambda: self._recap is not None and self._recap <= 0)

    async def play(self, command):
        """Returns once the command is acknowledged."""
        before = len(self.played)
        await self.socket.send(frame(msg.Propose(1 << 40, command)))
        await self._until(lambda: len(self.played) > before)
        assert self.played[before:] == [command]

    async def _until(self, condition):
        while not condition():
            if self._reading.done():
                raise self._reading.result()
            await self._news.wait()
            self._news.clear()

    async def _read(self):
        buffer = bytearray()
        try:
            while True:
                buffer += await self.socket.recv()
                while body := take_frame(buffer, 1 << 22):
                    await self._take(body)
                self._news.set()
        except ConnectionClosed as error:
            return error
        finally:
            self._news.set()

    async def _take(self, body):
        assert body[1] != msg.Decline.__struct_config__.tag
        if self._recap:
            self._recap -= 1
        match parse(body) if body[1] in _HEEDED else None:
            case msg.Beat(stamp=stamp):
                await self.socket.send(frame(msg.Echo(stamp)))
            case msg.Welcome():
                self._is_welcome = True
            case msg.Recap(count=count):
                self._recap = count
            case msg.Settled(command=command) if command:
                self.played.append(command)


class ScriptedMatch:
    def __init__(self, number):
        self.plan, self.commands = script(number)
        self.secrets = os.urandom(16), os.urandom(16)
        self.game = None
        self.acknowledged = 0
        self.seats = []

    @property
    def is_over(self):
        return self.acknowledged == len(self.commands)

    async def enter(self, url):
        """Makes the match if need be. Returns how many commands the server has of it."""
        if not self.game:
            self.game = (await ask(url, self.secrets[0], directory.Create(self.plan))).match.game
        self.seats = []
        for side, secret in enumerate(self.secrets):
            self.seats.append(await ScriptedSeat.take(f"{url}/m/{self.game.hex()}", secret, side))
        for seat in self.seats:
            await seat.catch_up()
        kept = sum(len(seat.played) for seat in self.seats)
        for side, seat in enumerate(self.seats):
            assert seat.played == [c for c in self.commands[:kept] if c.side == side]
        return kept

    async def play_next(self):
        """Returns the seconds from sending the command to its acknowledgement."""
        command, began = self.commands[self.acknowledged], time.perf_counter()
        await self.seats[command.side].play(command)
        self.acknowledged += 1
        return time.perf_counter() - began

    async def leave(self):
        await asyncio.gather(*(seat.socket.close() for seat in self.seats))
