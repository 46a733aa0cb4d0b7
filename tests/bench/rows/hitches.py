"""The longest 1920x1080 frame on 256x256 with 200 units, as the view is changed.

Each change is made at every zoom from the usual one out to the farthest, and its frames are timed
until the picture is whole again. The picture is compared with one drawn afresh after each run of
changes of one kind.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter

from engine.render.colour.palette import Hour, Mode
from engine.ui.shell.app import App
from tests.bench.battlefields import FILLS_THE_SCREEN, Scroller, battle_of, frame_clock, window
from tests.bench.harness import Figure, Options, agree, duration

_LONGEST = 50
_GIVE_UP = 2000
_PALETTES = (Mode.DEUTAN, Hour.DAY), (Mode.FULL, Hour.NIGHT), (Mode.RETRO16, Hour.DAY)


def measure(options: Options) -> Iterator[Figure]:
    side, units = options.amount((256, 200), (FILLS_THE_SCREEN, 12))
    changes: dict[str, list[list[float]]] = defaultdict(list)
    with window() as app:
        scroller = Scroller(app, battle_of(side, units))
        script = list(_script(app, scroller, round(scroller.board.camera.zoom) - 1))
        for work, run in groupby(script[:: options.amount(1, 7)], key=itemgetter(0)):
            changes[work] += [_frames(scroller, change) for _, change in run]
            agree(f"the picture after {work}", *scroller.both_ways())
    for work, runs in changes.items():
        readings = {
            "changes": str(len(runs)),
            "the slowest is whole in": duration(max(map(sum, runs))),
        }
        longest = 1000 * max(map(max, runs))
        yield Figure(f"the longest frame, {work}", longest, " ms", readings, at_most=_LONGEST)


def _script(app: App, scroller: Scroller, steps: int) -> Iterator[tuple[str, Callable[[], None]]]:
    def repaint(mode: Mode, hour: Hour) -> None:
        app.settings.colours, app.settings.hour = mode, hour
        app.apply_settings()
        scroller.frame("")

    for step in range(steps + 1):
        if step:
            yield "zooming", partial(scroller.frame, "-")
        yield from [("turning", partial(scroller.frame, "e"))] * 2
        for palette in (*_PALETTES, (Mode.FULL, Hour.DAY)):
            yield "changing palette", partial(repaint, *palette)
    # The last step out opens the large minimap.
    yield "zooming", partial(scroller.frame, "-")
    yield "turning", partial(scroller.frame, "e")
    yield from [("zooming", partial(scroller.frame, "="))] * steps


def _frames(scroller: Scroller, change: Callable[[], None]) -> list[float]:
    seconds: list[float] = []
    while len(seconds) < 2 or scroller.board.is_catching_up:
        assert len(seconds) < _GIVE_UP, "the picture never became whole"
        began = frame_clock()
        scroller.frame("") if seconds else change()
        seconds.append(frame_clock() - began)
    return seconds
