"""A 1920x1080 battle frame while scrolling, with fog, water and the panels, beside one blit.

A frame is all that the game's loop does between two flips. Each kind of frame, and the blit, runs
for a stretch at a time, so that each has warm caches and a busy spell falls on all alike.
"""

from collections.abc import Callable, Iterator
from statistics import median, quantiles

from tests.bench.battlefields import (
    FILLS_THE_SCREEN,
    Scroller,
    battle_of,
    frame_clock,
    tour,
    window,
)
from tests.bench.harness import Figure, Options, agree, duration

_ROUND_THE_CLASH = [("d", 14), ("s", 5), ("a", 28), ("w", 10), ("d", 28), ("s", 5), ("a", 14)]
_ACROSS_COUNTRY = [("d", 300), ("s", 100), ("a", 600), ("w", 200), ("d", 300)]


def measure(options: Options) -> Iterator[Figure]:
    side, units = options.amount((256, 200), (FILLS_THE_SCREEN, 12))
    with window() as first, window() as second, window() as third:
        scrollers = [
            Scroller(first, battle_of(FILLS_THE_SCREEN, 12)),
            Scroller(second, battle_of(side, units)),
            Scroller(third, battle_of(side, units)),
        ]
        routes = map(tour, (_ROUND_THE_CLASH, _ROUND_THE_CLASH, _ACROSS_COUNTRY))
        picture = first.window.copy()
        blit, small, large, roaming = _time_each(
            options,
            lambda: first.window.blit(picture, (0, 0)),
            *(_scrolling(*pair) for pair in zip(scrollers, routes, strict=True)),
        )
        for scroller in scrollers:
            agree("the mended picture and one drawn afresh", *scroller.both_ways())
    big, one_blit = f"{side}x{side} with {units} units", ("blit", median(blit))
    yield _ratio("a frame, median", median(small), one_blit, 16)
    yield _ratio("a frame, 99th percentile", _slow(small), one_blit, 40)
    yield _ratio(f"that frame on {big}", median(large), ("small map", median(small)), 1.3)
    yield _ratio("crossing new ground there, median", median(roaming), one_blit)
    yield _ratio("crossing new ground there, 99th percentile", _slow(roaming), one_blit)


def _scrolling(scroller: Scroller, route: Iterator[str]) -> Callable[[], None]:
    return lambda: scroller.frame(next(route))


def _time_each(options: Options, *runners: Callable[[], object]) -> list[list[float]]:
    seconds: list[list[float]] = [[] for _ in runners]
    for _ in range(options.amount(15, 1)):
        for runner, times in zip(runners, seconds, strict=True):
            for _ in range(options.amount(100, 20)):
                began = frame_clock()
                runner()
                times.append(frame_clock() - began)
    return seconds


def _slow(seconds: list[float]) -> float:
    return quantiles(seconds, n=100, method="inclusive")[-1]


def _ratio(work: str, ours: float, peer: tuple[str, float], most: float | None = None) -> Figure:
    readings = {"ours": duration(ours), peer[0]: duration(peer[1])}
    return Figure(work, ours / peer[1], "x as long", readings, at_most=most)
