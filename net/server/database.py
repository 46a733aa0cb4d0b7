"""The store, on a thread of its own, so that the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from net.server.store import Store

_T = TypeVar("_T")
_Job = Callable[[Store], Any]


class Database:
    """Jobs that come while the disk is busy share the next commit, and so one sync."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None

    async def run(self, job: Callable[[Store], _T]) -> _T:
        """Returns once all of the job is on the disk. If it raises, none of it is."""
        future: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        self._task = self._task or asyncio.create_task(self._drain())
        return await future

    def close(self) -> None:
        self._thread.shutdown()
        self._store.close()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            jobs = [job for job, _ in batch]
            results = await asyncio.wrap_future(self._thread.submit(self._commit, jobs))
            for (_, future), result in zip(batch, results, strict=True):
                if not future.cancelled():
                    is_error = isinstance(result, Exception)
                    (future.set_exception if is_error else future.set_result)(result)
        self._task = None

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        db = self._store.db
        try:
            db.execute("BEGIN IMMEDIATE")
            results = [job(self._store) for job in jobs]
            db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                db.rollback()
            # One at a time, so that only the job at fault fails.
            return [error] if len(jobs) == 1 else [self._commit([job])[0] for job in jobs]
        return results
