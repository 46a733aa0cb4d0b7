"""A bad network on the loopback: it dribbles the bytes, and cuts each connection before long."""

import select
import socket
import threading
from contextlib import suppress
from random import Random


class Proxy:
    def __init__(self, port, seed):
        self.cuts = 0
        self._target = "127.0.0.1", port
        self._chance = Random(seed)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(0.1)
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def close(self):
        self._closing.set()
        self._thread.join()
        self._listener.close()

    def _serve(self):
        while not self._closing.is_set():
            with suppress(OSError):
                near, _ = self._listener.accept()
                with near, socket.create_connection(self._target) as far:
                    self._carry(near, far)

    def _carry(self, near, far):
        # Only the guest's bytes are counted, so that a whole map can still get through to it.
        allowance = self._chance.randint(20, 300)
        across = {near: far, far: near}
        for end in across:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while allowance > 0 and not self._closing.is_set():
            for end in select.select(list(across), [], [], 0.1)[0]:
                if not (data := end.recv(self._chance.randint(1, 7))):
                    return
                across[end].sendall(data)
                allowance -= len(data) if end is near else 0
        self.cuts += 1
