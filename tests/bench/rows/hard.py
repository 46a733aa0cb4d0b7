"""`hard` against release 1's `hard` under `classic`. Both join a headless host on the loopback.

Seats alternate, on every map for two that release 1 had. The time is the processor time of each
guest and its bot, launch included.
"""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import fmean, pstdev

import psutil

from tests.bench.harness import ROOT, Figure, Options, UnavailableError, agree, duration
from tests.bench.rows.normal import MAPS
from tests.release.running import Peer, Peers, eventually, has_release, unpack_release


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
        seconds = _seconds([guests[name] for name in sources])
        results = [guests[name].result() for name in sources]
    agree("the last hash", [results[0]["hash"]], [results[1]["hash"]])
    winners = results[0]["winners"]
    return float(side in winners) if winners else 0.5, *seconds


def _seconds(guests: list[Peer]) -> list[float]:
    """Sampled while they play: a guest kills its bot's process, and does not inherit its time."""
    spent: list[dict[int, float]] = [{} for _ in guests]

    def sample() -> bool:
        for guest, by_process in zip(guests, spent, strict=True):
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(guest.pid)
                for process in parent, *parent.children():
                    by_process[process.pid] = process.cpu_times().user
        return all(guest.has_ended() for guest in guests)

    eventually(sample)
    return [max(sum(by_process.values()), 1e-3) for by_process in spent]
