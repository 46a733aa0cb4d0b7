"""Carrying a guest's link to a server, and calling again whenever it is lost."""

import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from engine.play.lan.interface import Connection
from net.guest.client import Guest
from net.online.dialling import CallError, dial
from net.online.invites import invite_to
from net.protocol.directory import Credentials
from net.protocol.link import Link

_FIRST_CALL_SECONDS = 3.0
"""Long enough for a server that was started at the same moment."""
_QUICKEST_REDIAL, _SLOWEST_REDIAL = 0.25, 4.0
_INBOUND_MESSAGES = 64


class _Line:
    """One connection. Two threads do its waiting, so that no frame does."""

    def __init__(self, url: str, credentials: Credentials, has_news: Event) -> None:
        self.is_open = self.has_ended = False
        self.failure: CallError | None = None
        self.inbound: SimpleQueue[bytes] = SimpleQueue()
        self.outbound: SimpleQueue[bytes | None] = SimpleQueue()
        """None hangs up."""
        self._has_news = has_news
        self._thread = Thread(target=self._call, args=(url, credentials), daemon=True)
        self._thread.start()

    def finish(self) -> None:
        """Gives the last words a moment to leave, in case the program is about to end."""
        self.outbound.put(None)
        if self.is_open:
            self._thread.join(0.3)

    def _call(self, url: str, credentials: Credentials) -> None:
        try:
            with dial(url, credentials) as socket:
                self.is_open = True
                Thread(target=self._speak, args=(socket,), daemon=True).start()
                self._listen(socket)
        except CallError as error:
            self.failure = error
        finally:
            self.has_ended = True
            self.outbound.put(None)
            self._has_news.set()

    def _listen(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                self.inbound.put(socket.recv(decode=False))
                self._has_news.set()
                while self.inbound.qsize() > _INBOUND_MESSAGES and self.is_open:
                    time.sleep(0.01)

    def _speak(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while data := self.outbound.get():
                socket.send(data)
        self.is_open = False
        socket.close()


class ServerRoute:
    """Implements `HostRoute`."""

    def __init__(
        self, guest: Guest, server: str, credentials: Credentials, patience: float | None
    ) -> None:
        """The guest's `game` says which match to call."""
        self._guest = guest
        self._server = server
        self._credentials = credentials
        self._patience = patience
        self._has_news = Event()
        self._line: _Line | None = None
        self._link: Link | None = None
        self._last_contact = time.monotonic()
        self._next_call = 0.0

    def pump(self, now: float) -> bool:
        guest = self._guest
        self._has_news.clear()
        if guest.state.connection is Connection.CONNECTED:
            self._last_contact = now
        elif guest.needs_link and not self._line:
            self._call(now)
        heard = self._read(self._line, now) if self._line else False
        played = guest.step(now)
        self._write()
        return heard or played

    def wait(self, seconds: float) -> None:
        self._has_news.wait(seconds)

    def close(self) -> None:
        line = self._line
        self._write()
        if line:
            line.finish()

    def _call(self, now: float) -> None:
        guest, waited = self._guest, now - self._last_contact
        trouble = guest.state.trouble
        if guest.state.lobby is None and trouble and waited > _FIRST_CALL_SECONDS:
            guest.end(trouble)
        elif self._patience is not None and trouble and waited > self._patience:
            guest.end(f"{trouble}, and the server did not come back in {self._patience:g} seconds")
        elif now >= self._next_call and guest.game:
            self._next_call = now + min(max(waited / 4, _QUICKEST_REDIAL), _SLOWEST_REDIAL)
            self._line = _Line(
                invite_to(self._server, guest.game), self._credentials, self._has_news
            )

    def _read(self, line: _Line, now: float) -> bool:
        has_ended, arrived = line.has_ended, line.inbound.qsize()
        if not self._link and (line.is_open or arrived):
            self._link = self._guest.connect(now)
        if self._link:
            for _ in range(arrived):
                self._link.feed(line.inbound.get(), now)
            if has_ended:
                self._link.sever()
        elif has_ended:
            self._line, failure = None, line.failure or CallError("the server hung up")
            self._guest.state.trouble = str(failure)
            if failure.is_final:
                self._guest.end(str(failure))
        return bool(arrived)

    def _write(self) -> None:
        line, link = self._line, self._link
        if line and link:
            if link.outgoing:
                line.outbound.put(bytes(link.outgoing))
                link.outgoing.clear()
            if link.is_closed:
                line.outbound.put(None)
                self._line = self._link = None
