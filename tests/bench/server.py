"""`python -m tests.bench.server`: how many matches one `fogline serve` holds, on the loopback."""

import argparse
import asyncio
import gc
import os
import signal
import time
from contextlib import closing, suppress
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil

from net.protocol.directory import Browse
from net.server.store import FILE_NAME, Store
from tests.net.programs import launching
from tests.net.server.scripted import ScriptedMatch, ask, script

_SCRIPTS = 24
_PACE_SECONDS = 2.0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.server", description=__doc__)
    parser.add_argument("--live", type=int, default=200, help="matches, with two players each")
    parser.add_argument("--stored", type=int, default=10_000, help="more, which are idle")
    parser.add_argument("--seconds", type=float, default=120)
    options = parser.parse_args()
    for number in range(_SCRIPTS):
        script(number)
    with TemporaryDirectory() as folder, launching(Path(folder)) as fogline:
        data = Path(folder) / "data"
        server, url = _serve(fogline, data)
        print(f"memory with nothing stored: {_megabytes(server)} MB")
        idle = asyncio.run(_play_halves(url))
        server.process.send_signal(signal.SIGTERM)
        server.status()
        idle = _multiply(data, idle, options.stored)
        server, url = _serve(fogline, data)
        size = (data / FILE_NAME).stat().st_size >> 20
        print(f"memory with {len(idle)} stored, in {size} MiB: {_megabytes(server)} MB")
        asyncio.run(_measure(server, url, idle, options))
        _report("a bare write and sync", _syncs(data))
        assert "Traceback" not in server.errors, server.errors


def _serve(fogline, data):
    server = fogline.run("serve", "--port", 0, "--data", data)
    return server, f"ws://127.0.0.1:{server.port()}"


def _megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss // 10**6


async def _begun(url, number, share):
    match = ScriptedMatch(number % _SCRIPTS)
    await match.enter(url)
    while match.acknowledged < share * (len(match.commands) - 1):
        await match.play_next()
    return match


async def _play_halves(url):
    matches = await asyncio.gather(*(_begun(url, number, 0.5) for number in range(_SCRIPTS)))
    for match in matches:
        await match.leave()
    return matches


def _multiply(data, originals, total):
    """Copies of half-played matches, each with a deadline that is far off."""
    copies = []
    with closing(Store(data)) as store:
        store.db.execute("BEGIN")
        for _, original in zip(range(total), cycle(originals)):
            copies.append(copy := ScriptedMatch(original.plan.seed))
            copy.game, copy.secrets = os.urandom(8), original.secrets
            ids = {"new": copy.game, "old": original.game}
            for statement in (
                "matches SELECT :new, maker, board, listed, progress, changed, due + 1e6, summary,"
                " game FROM matches WHERE id = :old",
                "entries SELECT :new, number, entry FROM entries WHERE match = :old",
                "seats SELECT :new, randomblob(16) FROM seats WHERE match = :old",
            ):
                store.db.execute(f"INSERT INTO {statement}", ids)
        store.db.execute("COMMIT")
    return copies


async def _measure(server, url, idle, options):
    """Matches end and are replaced. Each second, someone lists theirs and opens an idle one."""
    rng, numbers, replies, openings, memory = Random(1), count(), [], [], []
    matches = []
    while len(matches) < options.live:
        batch = range(min(20, options.live - len(matches)))
        matches += await asyncio.gather(*(_begun(url, next(numbers), rng.random()) for _ in batch))

    async def play(match):
        due = time.monotonic() + rng.random() * _PACE_SECONDS
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += _PACE_SECONDS
            replies.append(await match.play_next())
            if match.is_over:
                await match.leave()
                match = await _begun(url, next(numbers), 0)

    async def visit():
        for match in cycle(idle):
            await asyncio.sleep(1)
            await ask(url, match.secrets[0], Browse())
            began = time.perf_counter()
            await match.enter(url)
            openings.append(time.perf_counter() - began)
            await match.leave()
            memory.append(_megabytes(server))

    gc.disable()  # This process's pauses would be counted as the server's.
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(visit(), *map(play, matches)), options.seconds)
    busy = (sum(process.cpu_times()[:2]) - before) / options.seconds
    print(f"{len(replies) / options.seconds:.0f} commands a second, using {busy:.0%} of one core")
    print(f"matches that ended and were replaced: {next(numbers) - options.live}")
    print(f"most memory with {options.live} live: {max(memory)} MB (target 400)")
    _report("a reply (target 50 ms at the 99th percentile)", replies)
    _report("both players entering an idle match", openings)


def _syncs(folder):
    times = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(300):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return times


def _report(what, seconds):
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "99th percentile": cuts[98], "worst": max(seconds)}
    print(f"{what}: " + ", ".join(f"{name} {1000 * s:.1f} ms" for name, s in figures.items()))


if __name__ == "__main__":
    main()
