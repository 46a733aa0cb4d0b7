"""Where games are played: in this process, on this machine's cores, or on a Dask cluster."""

import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeAlias

from engine.arena.game import GameOptions, GameSummary, play
from engine.arena.schedule import Fixture
from engine.errors import FoglineError, InputError
from engine.play.record import Record

MAX_JOBS = 61
"""The most processes that Windows lets one pool wait on."""
CONNECT_TIMEOUT = 10
WORKER_TIMEOUT = 60
_BACKLOG = 4
"""Games handed out for each worker, so that one long game does not leave the others idle."""
_RECOUNT_SECONDS = 1.0

Played: TypeAlias = tuple[GameSummary, Record | None]
Workers: TypeAlias = Callable[[Iterable[Fixture], GameOptions], Generator[Played, None, None]]
"""Plays fixtures, and yields them in the order given."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield lambda fixtures, terms: (play(fixture, terms) for fixture in fixtures)
        return
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    # `held` closes first, which stops the workers in mid-game if the run is cut short.
    with lifeline, ProcessPoolExecutor(jobs, context, _enlist, (lifeline,)) as pool, held:
        try:
            yield partial(_in_order, pool, lambda: jobs)
        except BrokenExecutor as error:
            raise FoglineError("a worker process was killed; is memory short?") from error


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        # Dask is optional and slow to load, and has no types to check against.
        dask = import_module("distributed")
    except ImportError as error:
        raise FoglineError(
            '--scheduler needs Dask; in the clone: pip install ".[cluster]"'
        ) from error
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        # A client given a malformed address only says so after a long wait.
        dask.comm.get_address_host_port(address, strict=False)
        client = dask.Client(address, timeout=CONNECT_TIMEOUT, set_as_default=False)
    except (ValueError, NotImplementedError) as error:
        raise InputError(
            f"{address!r} is not a scheduler's address, such as tcp://host:8786"
        ) from error
    except OSError as error:
        raise FoglineError(f"no Dask scheduler answers at {address!r}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_TIMEOUT)
        except TimeoutError as error:
            raise FoglineError(f"no worker joined {address!r} in {WORKER_TIMEOUT} s") from error
        try:
            pool = client.get_executor(pure=False)
            yield partial(_in_order, pool, lambda: sum(client.nthreads().values()))
        except CancelledError as error:
            raise FoglineError(f"the scheduler at {address!r} has gone") from error
        except (OSError, ImportError, dask.KilledWorker) as error:
            raise FoglineError(f"the cluster at {address!r} failed: {error}") from error


def _in_order(
    pool: Executor, width: Callable[[], int], fixtures: Iterable[Fixture], terms: GameOptions
) -> Generator[Played, None, None]:
    """`width` is asked again and again, because workers may join a cluster at any time."""
    running: deque[Future[Played]] = deque()
    waiting = iter(fixtures)
    while True:
        room = max(_BACKLOG * max(width(), 1) - len(running), 0)
        running.extend(pool.submit(play, fixture, terms) for fixture in islice(waiting, room))
        if not running:
            return
        wait([running[0]], timeout=_RECOUNT_SECONDS)
        if running[0].done():
            yield running.popleft().result()


def _enlist(lifeline: Connection) -> None:
    """Leaves Ctrl-C to the parent, and ends this worker as soon as the parent lets go or dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
