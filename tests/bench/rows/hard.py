"""`hard` against release 1's `hard` under `classic`. Both join a headless host on the loopback.

Seats alternate, on every map for two that release 1 had. The time is the processor time of each
guest and its bot, launch included.
"""

import tempfile
from collections.abc import Iterator
from os import times
from pathlib import Path
from statistics import fmean, pstdev

from tests.bench.harness import ROOT, Figure, Options, UnavailableError, agree, duration
from tests.bench.rows.normal import MAPS
from tests.release.running import Peers, has_release, unpack_release


def measure(options: Options) -> Iterator[Figure]:
    if not has_release():
        raise UnavailableError("needs a git clone, for release 1")
    with tempfile.TemporaryDirectory() as name:
        folder, bot = Path(name), options.amount("hard", "random")
        release = unpack_release(folder / "release")
        games = [_game(folder / str(n), release, bot, n) for n in range(options.amount(40, 1))]
    points, ours, theirs = zip(*games, strict=True)
    error = 196 * pstdev(points) / len(points) ** 0.5
    readings = {"games": str(len(points)), "95% interval": f"± {error:.0f}"}
    yield Figure("hard against release 1's", 100 * fmean(points), "%", readings, at_least=60)
    readings = {"a game": duration(fmean(ours)), "release 1's": duration(fmean(theirs))}
    yield Figure("its time", fmean(ours) / fmean(theirs), "x as long", readings, at_most=1)


def _game(folder: Path, release: Path, bot: str, number: int) -> tuple[float, float, float]:
    """Our points, our seconds and theirs."""
    side, sources = number % 2, {"today": ROOT, "release": release}
    with Peers(folder) as peers:
        host = peers.host("--map", MAPS[number // 2 % len(MAPS)], "--seed", number)
        guests = {
            name: peers.join(host, name, bot=bot, source=sources[name])
            for name in sorted(sources, reverse=not side)
        }
        results, seconds = [], []
        for name in sources:
            before = times().children_user
            results.append(guests[name].result())
            seconds.append(max(times().children_user - before, 1e-3))
    agree("the last hash", [results[0]["hash"]], [results[1]["hash"]])
    winners = results[0]["winners"]
    return float(side in winners) if winners else 0.5, *seconds
