"""Games of `normal` against `normal` under `classic`, beside the same command of release 1.

Each side plays the same seeds on every map for two that release 1 had. The time is the command's
processor time, less that of the same command playing one game, which takes out the launch. The bots
differ, so there is no answer to compare.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from os import environ, times
from pathlib import Path

from tests.bench.harness import ROOT, Figure, Options, UnavailableError, duration
from tests.release.running import has_release, unpack_release

MAPS = "abbey", "emberwood", "millford", "saltpan", "whitestair"


def measure(options: Options) -> Iterator[Figure]:
    if not has_release():
        raise UnavailableError("needs a git clone, for release 1")
    maps, games = options.amount(MAPS, MAPS[:1]), options.amount(20, 1)
    with tempfile.TemporaryDirectory() as folder:
        spent = dict.fromkeys((ROOT, unpack_release(Path(folder))), 0.0)
        for name in maps:
            for source in spent:
                spent[source] += _sim(source, name, games + 1) - _sim(source, name, 1)
    ours, theirs = (max(seconds, 1e-3) / (games * len(maps)) for seconds in spent.values())
    readings = {"a game": duration(ours), "in release 1": duration(theirs)}
    yield Figure("normal against normal", theirs / ours, "x as fast", readings, at_least=1.5)


def _sim(source: Path, name: str, games: int) -> float:
    flags = "--seats=normal,normal", f"--map={name}", f"--games={games}", "--seed=1", "--jobs=1"
    command, before = [sys.executable, source / "main.py", "sim", *flags, "--json"], times()
    settings = environ | {"PYTHONPATH": str(source), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, capture_output=True, check=True, env=settings)
    assert len(json.loads(done.stdout)["games"]) == games
    return times().children_user - before.children_user
