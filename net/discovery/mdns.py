"""Announcing and finding games by mDNS. Each runs in a thread, so neither holds up a frame."""

import asyncio
import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

import zeroconf
from zeroconf import DNSQuestionType, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from engine.play.lan.interface import Found
from net.discovery.advert import Advert, read_advert
from net.protocol.text import plain
from net.transport.addresses import address_rank, interfaces, own_addresses

SERVICE = "_fogline._tcp.local."
_LIFE_SECONDS = 4
"""The life of address records. A host that dies without a goodbye is missed when they run out."""
_ANSWER_MILLISECONDS = 2500
_POLL_SECONDS = 0.1
_MOST_GAMES = 64
# A unicast answer reaches only one of the programs that share a machine's mDNS port.
_MULTICAST = DNSQuestionType.QM


class _Responder(ABC):
    def __init__(self, bind: str | None) -> None:
        self.trouble = ""
        self._bind = bind
        self._closing = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()

    def join(self) -> None:
        """Waits for the goodbye to go out, before the program ends."""
        self._thread.join(timeout=2)

    @abstractmethod
    async def _work(self, mdns: AsyncZeroconf) -> None:
        """Runs until closing."""

    async def _run(self) -> None:
        try:
            async with self._open() as mdns:
                await self._work(mdns)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            self.trouble = f"discovery is not working ({plain(str(error), 120)})"

    def _open(self) -> AsyncZeroconf:
        if self._bind:
            return AsyncZeroconf(interfaces=[self._bind])
        # Not both: a socket for the two families does not work on macOS and the BSDs.
        is_ipv6_only = all(":" in address for address in own_addresses(None))
        return AsyncZeroconf(ip_version=IPVersion.V6Only if is_ipv6_only else IPVersion.V4Only)


class Announcer(_Responder):
    """Set `advert` at any time, and the network is told."""

    def __init__(self, bind: str | None, port: int, advert: Advert) -> None:
        self.advert = advert
        self._port = port
        self._label = f"fogline-{secrets.token_hex(6)}"
        super().__init__(bind)

    async def _work(self, mdns: AsyncZeroconf) -> None:
        told = self.advert
        # The label is random, so the second spent probing for a clash can be saved.
        repeats = await mdns.async_register_service(
            self._service(told), cooperating_responders=True
        )
        while not self._closing.is_set():
            if told != self.advert:
                told = self.advert
                repeats = await mdns.async_update_service(self._service(told))
            # Each announcement is sent three times, and must not be repeated after the next.
            await asyncio.gather(repeats, asyncio.sleep(_POLL_SECONDS))

    def _service(self, advert: Advert) -> AsyncServiceInfo:
        return AsyncServiceInfo(
            SERVICE,
            f"{self._label}.{SERVICE}",
            port=self._port,
            properties=advert.properties(),
            server=f"{self._label}.local.",
            parsed_addresses=own_addresses(self._bind),
            host_ttl=_LIFE_SECONDS,
        )


class Browser(_Responder):
    """Implements `engine.play.lan.interface.Search`."""

    def __init__(self, bind: str | None) -> None:
        self._found: dict[str, Found] = {}
        self._followers: dict[str, asyncio.Task[None]] = {}
        super().__init__(bind)

    def games(self) -> list[Found]:
        return sorted(self._found.copy().values())

    async def _work(self, mdns: AsyncZeroconf) -> None:
        def changed(name: str, state_change: ServiceStateChange, **_: object) -> None:
            if state_change is ServiceStateChange.Removed:
                if follower := self._followers.pop(name, None):
                    follower.cancel()
                self._found.pop(name, None)
            elif name not in self._followers and len(self._followers) < _MOST_GAMES:
                self._followers[name] = asyncio.create_task(self._follow(mdns, name))

        async with AsyncServiceBrowser(
            mdns.zeroconf, SERVICE, handlers=[changed], question_type=_MULTICAST
        ):
            while not self._closing.is_set():
                await asyncio.sleep(_POLL_SECONDS)
        # One that woke while mDNS was closing would fail, and print its traceback.
        for follower in self._followers.values():
            follower.cancel()

    async def _follow(self, mdns: AsyncZeroconf, name: str) -> None:
        """Asks the network only when the cached records have run out."""
        with suppress(zeroconf.BadTypeInNameException):
            while True:
                service = AsyncServiceInfo(SERVICE, name)
                found = None
                if await service.async_request(mdns.zeroconf, _ANSWER_MILLISECONDS, _MULTICAST):
                    addresses = self._reachable(service.parsed_scoped_addresses())
                    found = read_advert(service.decoded_properties, addresses, service.port)
                if found:
                    self._found[name] = found
                else:
                    self._found.pop(name, None)
                await asyncio.sleep(3 * _POLL_SECONDS)

    def _reachable(self, addresses: Sequence[str]) -> tuple[str, ...]:
        """Those on one of our own networks come first; when confined, only those on that one."""
        networks = [own.network for own in interfaces()]
        if self._bind:
            networks = [network for network in networks if ip_address(self._bind) in network]
        near = [text for text in addresses if any(ip_address(text) in net for net in networks)]
        far = [] if self._bind else [text for text in addresses if text not in near]
        return tuple(sorted(near, key=address_rank) + sorted(far, key=address_rank))[:8]
