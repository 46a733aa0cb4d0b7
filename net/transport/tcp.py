"""Carrying links over TCP, without ever blocking."""

import errno
import selectors
import socket
from collections.abc import Callable
from contextlib import suppress

from engine.errors import FoglineError
from net.protocol import limits
from net.protocol.link import Link

_READ_BYTES = 64 << 10
"""From one socket in one pump, so that no peer can hold up a frame."""
_WRITE_BYTES = 256 << 10


class PortError(FoglineError):
    """Another port might do."""


def listen(bind: str | None, port: int) -> socket.socket:
    """With no address, it takes IPv4 and IPv6 on every interface."""
    dual = bind is None and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if dual or ":" in (bind or "") else socket.AF_INET
    try:
        listener = socket.create_server((bind or "", port), family=family, dualstack_ipv6=dual)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortError(f"port {port} is in use; choose another with --port") from error
        # Windows keeps ranges of high ports for itself, and other systems the low ones.
        if port and isinstance(error, PermissionError):
            raise PortError(f"port {port} is reserved; choose another with --port") from error
        cause = (error.strerror or str(error)).partition(" (while")[0].lower()
        where = f"{bind}, port {port}" if bind else f"port {port}"
        raise FoglineError(f"cannot listen on {where}: {cause}") from error
    listener.setblocking(False)
    return listener


class Sockets:
    """Moves bytes between sockets and their links."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._links: dict[socket.socket, Link] = {}
        self._listeners: dict[socket.socket, Callable[[float], Link]] = {}

    def serve(self, listener: socket.socket, connect: Callable[[float], Link]) -> None:
        self._listeners[listener] = connect
        self._selector.register(listener, selectors.EVENT_READ)

    def attach(self, connection: socket.socket, link: Link) -> None:
        connection.setblocking(False)
        # Fails on some systems if the peer has already gone, which the first read will show.
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._links[connection] = link
        self._selector.register(connection, selectors.EVENT_READ)

    @property
    def is_idle(self) -> bool:
        return not self._links and not self._listeners

    def wait(self, seconds: float) -> None:
        """Sleeps until there is something to read. Only headless loops call this."""
        self._selector.select(seconds)

    def read(self, now: float) -> bool:
        """False if nothing had arrived."""
        for listener, connect in self._listeners.items():
            # Fewer than may await a handshake, so a crowd cannot push a caller straight out.
            for _ in range(limits.HANDSHAKES // 4):
                try:
                    connection, _ = listener.accept()
                except OSError:
                    break
                self.attach(connection, connect(now))
        heard = False
        for connection, link in self._links.items():
            try:
                data = connection.recv(_READ_BYTES)
            except BlockingIOError:
                continue
            except OSError:
                data = b""
            if data:
                link.feed(data, now)
            else:
                link.sever()
            heard = True
        return heard

    def write(self) -> None:
        """A closed link gets this one chance to send its last words."""
        for connection, link in list(self._links.items()):
            # A failure is left for `read` to find, after whatever the peer said first.
            with suppress(OSError):
                if link.outgoing:
                    del link.outgoing[: connection.send(link.outgoing[:_WRITE_BYTES])]
            if link.is_closed:
                self._hang_up(connection)

    def close(self) -> None:
        self.write()
        for connection in list(self._links):
            self._hang_up(connection)
        for listener in self._listeners:
            listener.close()
        self._listeners.clear()
        self._selector.close()

    def _hang_up(self, connection: socket.socket) -> None:
        self._links.pop(connection).sever()
        self._selector.unregister(connection)
        # Closing with bytes unread sends a reset, which could overtake the reason just sent.
        with suppress(OSError):
            connection.shutdown(socket.SHUT_WR)
            connection.recv(_WRITE_BYTES)
        connection.close()
