"""`fogline sim --jobs 2` beside `--jobs 1`, by the wall clock from launch to exit.

Two separate runs of half the games each show how much this machine's second core has to give.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator

from engine.arena.workers import cores
from tests.bench.harness import ROOT, Figure, Options, UnavailableError, agree, duration, race


def measure(options: Options) -> Iterator[Figure]:
    if cores() < 2:
        raise UnavailableError("needs two cores")
    games = options.amount(320, 4)
    half = games // 2
    # Each seed is played from both seats, so the second half starts a quarter of the way along.
    one, two, apart = race(
        lambda: _games(_sim(games, jobs=1)),
        lambda: _games(_sim(games, jobs=2)),
        lambda: _games(_sim(half, jobs=1), _sim(half, jobs=1, seed=half // 2)),
        rounds=1,
        clock=time.perf_counter,
    )
    for work, lap, target in ("sim --jobs 2", two, 1.8), ("two separate runs", apart, None):
        agree(f"the result of each game in {work}", lap.answer, one.answer)
        readings = {f"{games} games": duration(lap.seconds), "one job": duration(one.seconds)}
        yield Figure(work, one.seconds / lap.seconds, "x as fast", readings, at_least=target)


def _sim(games: int, jobs: int, seed: int = 0) -> subprocess.Popen:
    flags = [f"--games={games}", f"--jobs={jobs}", f"--seed={seed}", "--json"]
    command = [sys.executable, str(ROOT / "main.py"), "sim", *flags]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _games(*runs: subprocess.Popen) -> list[dict]:
    return [game for run in runs for game in json.loads(run.communicate()[0])["games"]]
