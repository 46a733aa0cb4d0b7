"""The share of one core that a 1920x1080 window takes while the player does nothing."""

import time
from collections.abc import Iterator

from engine.ui.menus.title import TitleScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from tests.bench.battlefields import FILLS_THE_SCREEN, Scroller, battle_of, window
from tests.bench.harness import Figure, Options, duration

_NEARLY_IDLE = 5


def measure(options: Options) -> Iterator[Figure]:
    seconds = options.amount(4, 0.05)
    with window() as app:
        app.push(TitleScreen(app))
        yield _figure("the title, left alone", app, seconds, shown=True)
        Scroller(app, battle_of(FILLS_THE_SCREEN, 12))
        yield _figure("a battle, waiting for the player", app, seconds, shown=True)
        yield _figure("that battle, minimised", app, seconds, shown=False)


def _figure(work: str, app: App, seconds: float, shown: bool) -> Figure:
    loop = Loop(app)
    # The title plays on for a while after the last touch.
    while app.is_lively:
        loop.frame([], 0.1, shown=False)
    loop.frame([], 1, shown)
    began, used = time.perf_counter(), time.process_time()
    while (waited := time.perf_counter() - began) < seconds:
        loop.turn(shown)
    used = time.process_time() - used
    readings = {"processor": duration(used), "in": duration(waited)}
    return Figure(work, 100 * used / waited, "% of a core", readings, at_most=_NEARLY_IDLE)
