"""Starting a server in this process, and stopping it cleanly."""

import asyncio
import gc
import logging
import signal
import sqlite3
import ssl
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.disk import unwritable
from engine.errors import FoglineError, InputError
from net.server.front import Front
from net.transport.addresses import Address, own_addresses
from net.transport.tcp import listen

_COLLECTIONS_TO_A_FULL_ONE = 300

log = logging.getLogger("fogline")


def run(
    folder: Path, bind: str | None, port: int, tls: ssl.SSLContext | None, public_url: str | None
) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
    # The library logs a traceback for every stranger who does not speak HTTP.
    logging.getLogger("websockets.server").setLevel(logging.ERROR)
    logging.getLogger("websockets.server").addFilter(lambda r: "handshake" not in str(r.msg))
    # Python's 5 ms would be added to a reply each time that the loop met a busy thread.
    sys.setswitchinterval(0.0005)
    with _occupying(folder), closing(listen(bind, port)) as listener:
        front, port = Front(folder, tls, public_url), listener.getsockname()[1]
        urls = (f"{'wss' if tls else 'ws'}://{Address(host, port)}" for host in own_addresses(bind))
        log.info("Serving %s, listening on %s", folder, ", ".join(urls))
        gc.freeze()
        # With 200 matches a full collection holds up every reply for a tenth of a second.
        gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_TO_A_FULL_ONE)

        async def until_signalled() -> None:
            stop, loop = asyncio.Event(), asyncio.get_running_loop()
            for number in signal.SIGINT, signal.SIGTERM:
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
            await front.run(listener, stop)

        asyncio.run(until_signalled())
    log.info("Stopped")


def read_certificate(cert: Path, key: Path) -> ssl.SSLContext:
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    for path in cert, key:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
    try:
        tls.load_cert_chain(cert, key, password="")
    except ssl.SSLError as error:
        words = "are not a certificate and its key, in PEM form with no password"
        raise InputError(f"{cert} and {key} {words}") from error
    except OSError as error:
        raise InputError(f"{cert} or {key} cannot be read: {error.strerror}") from error
    return tls


@contextmanager
def _occupying(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process however that ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "lock", timeout=2)
    except OSError as error:
        raise unwritable(folder, error) from error
    except sqlite3.Error as error:
        raise FoglineError(f"{folder}: cannot be written: {error}") from error
    with closing(lock):
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise FoglineError(f"{folder}: another server is using it") from error
        yield
