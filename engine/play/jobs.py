"""Long work, such as a review or a search, that a frame must not wait for."""

import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from engine.errors import FoglineError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Work: TypeAlias = Callable[[], Iterable[Any]]
"""It can be pickled, and yields often: its progress as it goes, and its result last."""

_CHECK_SECONDS = 0.05


class Job(Protocol):
    runs_by_itself: bool
    """If not, it only gets on as often as it is polled."""

    def poll(self) -> list[Any]:
        """What the work has yielded since the last call. Raises FoglineError if it has failed."""

    def close(self) -> None: ...


JobRunner: TypeAlias = Callable[[Work], Job]


class InlineJob:
    """For a platform with no processes or threads. Each poll takes the work one step on."""

    runs_by_itself = False

    def __init__(self, work: Work) -> None:
        self._steps = iter(work())

    def poll(self) -> list[Any]:
        for step in self._steps:
            return [step]
        return []

    def close(self) -> None:
        self._steps = iter(())


class ProcessJob:
    """In a process, since a busy thread would hold up the frames. A thread does the waiting."""

    runs_by_itself = True

    def __init__(self, work: Work) -> None:
        self._news: SimpleQueue[Any] = SimpleQueue()
        self._closed = Event()
        Thread(target=self._attend, args=(work,), daemon=True).start()

    def poll(self) -> list[Any]:
        news = [self._news.get() for _ in range(self._news.qsize())]
        if news and isinstance(news[-1], FoglineError):
            raise news[-1]
        return news

    def close(self) -> None:
        self._closed.set()

    def _attend(self, work: Work) -> None:
        from multiprocessing import get_context  # It would slow the launch.

        context = get_context("spawn")
        inbound, outbound = context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(work, outbound), daemon=True)
        try:
            with outbound:
                process.start()
        except OSError as error:
            self._news.put(FoglineError(f"a process cannot be started: {error}"))
            return
        with inbound, suppress(EOFError, OSError):
            while not self._closed.is_set():
                if inbound.poll(_CHECK_SECONDS):
                    self._news.put(inbound.recv())
            process.kill()
        process.join()
        if process.exitcode:
            self._news.put(FoglineError("the work stopped before it was done"))


def _serve(work: Work, outbound: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with outbound, suppress(BrokenPipeError):
        try:
            for step in work():
                outbound.send(step)
        except FoglineError as error:
            outbound.send(FoglineError(str(error)))
