"""The one thread that writes autosaves, in the order asked. It starts with its first job."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class BackgroundWriter:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "autosave")
        self._pending: Future[None] | None = None

    def submit(self, job: Callable[[], None]) -> None:
        """Waits for the job before, so that a killed process can lose only this one."""
        self.finish()
        self._pending = self._pool.submit(job)

    def finish(self) -> None:
        """Waits until the files are as they were asked to be. Python does so too as it exits."""
        pending, self._pending = self._pending, None
        if pending:
            pending.result()


WRITER = BackgroundWriter()
