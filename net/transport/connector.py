"""Opening connections in the background, since looking up a name can take seconds."""

import socket
import threading
from collections.abc import Iterable

from net.transport.addresses import Address

_CONNECT_SECONDS = 4


class Call:
    """Tries several addresses of one host at once. The first to answer is kept."""

    def __init__(self, addresses: Iterable[Address]) -> None:
        self._lock = threading.Lock()
        self._ringing = list(dict.fromkeys(addresses))
        self._answer: socket.socket | None = None
        self._is_wanted = True
        self.failure = ""
        for address in list(self._ringing):
            threading.Thread(target=self._ring, args=(address,), daemon=True).start()

    @property
    def has_failed(self) -> bool:
        with self._lock:
            return not self._ringing and self._is_wanted

    def answer(self) -> socket.socket | None:
        """The connection, once. It is then the caller's to close."""
        with self._lock:
            connection, self._answer = self._answer, None
        return connection

    def cancel(self) -> None:
        with self._lock:
            self._is_wanted = False
        if connection := self.answer():
            connection.close()

    def _ring(self, address: Address) -> None:
        try:
            connection = socket.create_connection(address, _CONNECT_SECONDS)
        except OSError as error:
            with self._lock:
                self.failure = f"cannot connect to {address}: {cause_of(error)}"
                self._ringing.remove(address)
            return
        with self._lock:
            if self._is_wanted:
                self._answer, self._is_wanted = connection, False
            else:
                connection.close()


def cause_of(error: OSError) -> str:
    if isinstance(error, ConnectionRefusedError):
        return "connection refused; is a game hosted there?"
    if isinstance(error, socket.gaierror):
        return "no machine of that name was found"
    if isinstance(error, TimeoutError):
        return "no answer; a firewall may be in the way"
    return (error.strerror or str(error)).lower()
