"""How a guest reaches its host: across the network, or within one program."""

import time
from collections.abc import Sequence
from typing import Protocol

from engine.play.lan.interface import Connection, Found, Search
from net.discovery.mdns import Browser
from net.guest.client import Guest
from net.host.listener import Server
from net.protocol.link import splice
from net.transport.addresses import Address
from net.transport.connector import Call
from net.transport.tcp import Sockets

_FIRST_CALL_SECONDS = 3.0
"""Long enough for a host that was started at the same moment."""
_REDIAL_SECONDS = 0.25
_SEARCH_AFTER_SECONDS = 1.0


class HostRoute(Protocol):
    def pump(self, now: float) -> bool:
        """Carries the bytes both ways, and steps the guest. False if nothing happened."""

    def wait(self, seconds: float) -> None:
        """Sleeps until there may be something to pump. Only headless loops call this."""

    def close(self) -> None: ...


class LocalRoute:
    """The host's own player is a guest like any other, on a link that needs no socket."""

    def __init__(self, guest: Guest, server: Server) -> None:
        self._guest = guest
        self._server = server
        self._connect(time.monotonic())

    def pump(self, now: float) -> bool:
        if self._guest.needs_link:
            self._connect(now)
        # An empty feed: however long the window stalls, the host has not fallen silent.
        self._ends[0].feed(b"", now)
        happened = self._guest.step(now)
        happened |= splice(*self._ends, now)
        happened |= self._server.pump()
        happened |= splice(*self._ends, now)
        return self._guest.step(now) or happened

    def wait(self, seconds: float) -> None:
        self._server.sockets.wait(seconds)

    def close(self) -> None:
        self._server.close()

    def _connect(self, now: float) -> None:
        self._ends = self._guest.connect(now), self._server.host.connect(now, is_owner=True)


class NetworkRoute:
    """Calls the host, and calls again whenever the connection is lost.

    It also looks for the same game at other addresses, where another player may have reopened it.
    """

    def __init__(
        self, guest: Guest, addresses: Sequence[Address], bind: str | None, patience: float | None
    ) -> None:
        self._guest = guest
        self._addresses = list(addresses)
        self._bind = bind
        self._patience = patience
        self._sockets = Sockets()
        self._calls: dict[tuple[Address, ...], Call] = {}
        self._search: Search | None = None
        self._last_contact = time.monotonic()
        self._next_call = 0.0

    def pump(self, now: float) -> bool:
        guest = self._guest
        if guest.state.connection is Connection.CONNECTED:
            self._last_contact = now
            self._stop_searching()
        elif guest.needs_link:
            self._call(now)
        heard = self._sockets.read(now)
        played = guest.step(now)
        self._sockets.write()
        return heard or played

    def wait(self, seconds: float) -> None:
        if self._sockets.is_idle:
            time.sleep(seconds)
        else:
            self._sockets.wait(seconds)

    def close(self) -> None:
        self._stop_calling()
        self._stop_searching()
        self._sockets.close()

    def _call(self, now: float) -> None:
        for addresses, call in list(self._calls.items()):
            if connection := call.answer():
                self._stop_calling()
                self._sockets.attach(connection, self._guest.connect(now))
                return
            if call.has_failed:
                del self._calls[addresses]
                if self._guest.game is None:
                    self._guest.state.trouble = call.failure
        if reason := self._reason_to_give_up(now):
            self._guest.end(reason)
            self._stop_calling()
            self._stop_searching()
        elif now >= self._next_call:
            self._next_call = now + _REDIAL_SECONDS
            for addresses in self._addresses_to_try(now):
                if addresses not in self._calls:
                    self._calls[addresses] = Call(addresses)

    def _reason_to_give_up(self, now: float) -> str | None:
        waited, trouble = now - self._last_contact, self._guest.state.trouble
        if self._guest.game is None:
            return trouble if waited > _FIRST_CALL_SECONDS and not self._calls else None
        if self._patience is not None and waited > self._patience:
            return f"{trouble}, and the host did not come back in {self._patience:g} seconds"
        return None

    def _addresses_to_try(self, now: float) -> list[tuple[Address, ...]]:
        game = self._guest.game
        if game and not self._search and now - self._last_contact > _SEARCH_AFTER_SECONDS:
            self._search = Browser(self._bind)
        games = self._search.games() if self._search else []
        announced = [addresses_of(found) for found in games if found.game == game]
        return [*announced, tuple(self._addresses)]

    def _stop_calling(self) -> None:
        while self._calls:
            self._calls.popitem()[1].cancel()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.close()
            self._search = None


def addresses_of(found: Found) -> tuple[Address, ...]:
    return tuple(Address(host, found.port) for host in found.addresses)
