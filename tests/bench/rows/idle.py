"""The share of one core that a 1920x1080 window takes while the player does nothing.

It is measured over two loops of the board's own motion. The first loop after the last input, in
which each beat's picture is made, is reported beside that.
"""

import time
from collections.abc import Iterator

from engine.render.scene import BEATS_A_LOOP, BEATS_A_SECOND
from engine.ui.menus.title import TitleScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from tests.bench.battlefields import FILLS_THE_SCREEN, Scroller, battle_of, window
from tests.bench.harness import Figure, Options, duration

_NEARLY_IDLE = 5


def measure(options: Options) -> Iterator[Figure]:
    seconds = options.amount(BEATS_A_LOOP / BEATS_A_SECOND, 0.03)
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
    first, settled = _share(loop, seconds, shown), _share(loop, 2 * seconds, shown)
    readings = {
        "over": duration(2 * seconds),
        f"in the {duration(seconds)} before": f"{first:.2g}%",
    }
    return Figure(work, settled, "% of a core", readings, at_most=_NEARLY_IDLE)


def _share(loop: Loop, seconds: float, shown: bool) -> float:
    began, used = time.perf_counter(), time.process_time()
    while (waited := time.perf_counter() - began) < seconds:
        loop.turn(shown)
    return 100 * (time.process_time() - used) / waited
