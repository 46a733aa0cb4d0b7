"""The match's end of the pipes to a bot's process."""

import os
import subprocess
import sys
import weakref
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from engine.errors import FoglineError
from engine.play.bots.requests import LoadCheck, Reply, Request, SeatRequest, receive, send
from engine.rules.serial.codec import CodecError

_ROOT = Path(__file__).parents[3]
DIED = "ended its own process"


class ProcessLink:
    """Implements `BotLink`. A thread does the waiting, so `ask` never blocks.

    It is a plain subprocess, because the daemon workers of a cluster may not use multiprocessing.
    """

    def __init__(self, opening: LoadCheck | SeatRequest, folder: Path | None = None) -> None:
        paths = [str(_ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
        try:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "engine.play.bots.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=folder if folder and folder.is_dir() else None,
                # A fixed hash seed lets a bot that walks a set of strings repeat its games.
                env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"},
                # Each keeps Ctrl+C, on its own system, for the match to answer.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise FoglineError(f"a process for a bot cannot be started: {error}") from error
        self.pid = process.pid
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        Thread(target=_carry, args=(process, self._requests, self._replies), daemon=True).start()
        self._stop = weakref.finalize(self, _stop, process, self._requests)
        self.ask(opening)

    def ask(self, request: Request) -> None:
        self._requests.put(request)

    def reply(self, patience: float = 0) -> Reply | None:
        try:
            return self._replies.get(timeout=patience)
        except Empty:
            return None

    def close(self) -> None:
        self._stop()


def _carry(
    process: subprocess.Popen[bytes],
    requests: SimpleQueue[Request | None],
    replies: SimpleQueue[Reply],
) -> None:
    assert process.stdin is not None
    assert process.stdout is not None
    with suppress(OSError, CodecError), process.stdin, process.stdout:
        while request := requests.get():
            send(process.stdin, request)
            replies.put(receive(process.stdout, Reply))
    process.kill()
    process.wait()
    replies.put(Reply(failure=DIED))


def _stop(process: subprocess.Popen[bytes], requests: SimpleQueue[Request | None]) -> None:
    process.kill()
    requests.put(None)
