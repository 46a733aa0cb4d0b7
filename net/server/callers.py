"""Who is calling, and how much of the server each may use."""

import asyncio
from collections import Counter
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.protocol import Event

from engine.content.squad import MAX_NAME
from net.protocol.directory import Credentials
from net.protocol.limits import BYTES_A_MESSAGE, Allowance
from net.protocol.text import plain
from net.protocol.tokens import SECRET_BYTES, claim_of
from net.server import limits

LOCAL = "local"
"""The address of the server's own machine, which is held to no limit for an address."""
BOT_MARK = " (bot)"
_SLICE_BYTES = 1024
_REST_SECONDS = 0.1
_PARTING_SECONDS = 3


class Player(NamedTuple):
    owner: bytes
    """The hash of the secret. A person and their bots share it."""
    token: bytes
    """Stands for one person or one bot, and is never stored."""
    name: str
    bot: str
    address: str
    server: str
    """How invitations for this player begin."""

    @property
    def tag(self) -> str:
        """What the log shows, and a ban names."""
        return self.owner.hex()[:16]

    def __str__(self) -> str:
        return f"{self.name!r} (player {self.tag}, address {self.address})"


def identify(credentials: Credentials, address: str, server: str) -> Player:
    token, name = credentials.secret, plain(credentials.name) or "Player"
    owner, bot = claim_of(token), plain(credentials.bot)
    if bot:
        token = sha256(token + f"{name}\n{bot}".encode()).digest()[:SECRET_BYTES]
        name = name[: MAX_NAME - len(BOT_MARK) - 3] + BOT_MARK
    return Player(owner, token, name, bot, address, server)


def address_of(host: str) -> str:
    """One household has a whole /64 of IPv6. Raises ValueError."""
    address = ip_address(host.strip().partition("%")[0])
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return LOCAL
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))


class Allowances:
    """A token bucket for each address that has drawn on one lately."""

    def __init__(self, burst: float, rate: float) -> None:
        self._terms = burst, rate
        self._buckets: dict[str, Allowance] = {}

    def draw(self, address: str) -> bool:
        if address == LOCAL:
            return True
        bucket, now = self._buckets.setdefault(address, Allowance(*self._terms)), monotonic()
        if bucket.is_spent(now):
            return False
        bucket.spend(now)
        return True

    def sweep(self) -> None:
        now = monotonic()
        self._buckets = {key: one for key, one in self._buckets.items() if not one.is_full(now)}


class Crowd:
    """Counts the connections: in all, by address and by player."""

    def __init__(self) -> None:
        self.calls = Allowances(limits.CALL_BURST, limits.CALLS_A_SECOND)
        self.callers: set[Caller] = set()
        self.counts: Counter[str] = Counter()

    def enter(self, caller: "Caller", key: str, most: int) -> bool:
        if self.counts[key] >= most:
            return False
        self.counts[key] += 1
        caller.counted.append(key)
        return True

    def enter_from(self, caller: "Caller", address: str) -> bool:
        caller.address, most = address, limits.CONNECTIONS_AN_ADDRESS
        return address == LOCAL or (self.calls.draw(address) and self.enter(caller, address, most))

    def leave(self, caller: "Caller") -> None:
        self.callers.discard(caller)
        while caller.counted:
            key = caller.counted.pop()
            self.counts[key] -= 1
            if not self.counts[key]:
                del self.counts[key]


class Caller(ServerConnection):
    """A connection that is counted from its first byte, and is read no faster than its limit.

    The library would answer pings and join fragments as fast as they came, so this sits below it.
    """

    crowd: Crowd
    player: Player | None = None
    address = LOCAL
    _closing: asyncio.Task[None] | None = None

    def hang_up(self) -> None:
        if self.response is None:
            self.transport.abort()
        elif not self._closing:
            self._closing = self.loop.create_task(self.close())
            # Closing waits for what is still unsent, which a stalled reader would never take.
            self.loop.call_later(_PARTING_SECONDS, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.counted: list[str] = []
        self._allowance = Allowance(limits.FRAME_BURST, limits.FRAMES_A_SECOND)
        self._unread = bytearray()
        self._rest: asyncio.TimerHandle | None = None
        peer, crowd = transport.get_extra_info("peername"), self.crowd
        crowd.callers.add(self)
        has_room = peer and len(crowd.callers) <= limits.CONNECTIONS
        if not (has_room and crowd.enter_from(self, address_of(peer[0]))):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.crowd.leave(self)
        self._unread.clear()
        super().connection_lost(exc)

    def eof_received(self) -> None:
        self._unread.clear()
        super().eof_received()

    def data_received(self, data: bytes) -> None:
        self._unread += data
        while self._unread and not self._allowance.is_spent(monotonic()):
            part = bytes(self._unread[:_SLICE_BYTES])
            del self._unread[:_SLICE_BYTES]
            self._allowance.spend(monotonic(), len(part) / BYTES_A_MESSAGE)
            super().data_received(part)
        if self._unread:
            self.transport.pause_reading()
            self._rest = self._rest or self.loop.call_later(_REST_SECONDS, self._read_on)

    def process_event(self, event: Event) -> None:
        self._allowance.spend(monotonic())
        super().process_event(event)

    def _read_on(self) -> None:
        self._rest = None
        if not self.transport.is_closing():
            self.transport.resume_reading()
            self.data_received(b"")
