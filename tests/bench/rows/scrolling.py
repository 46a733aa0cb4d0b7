"""Resident memory at its highest, while a 1920x1080 window shows every tile of 256x256."""

from collections.abc import Iterator

import psutil

from engine.grid.position import pack
from tests.bench.battlefields import FILLS_THE_SCREEN, Scroller, battle_of, window
from tests.bench.harness import Figure, Options

_STRIDE = 8
"""A square of so many tiles fits the window, whatever their heights."""


def measure(options: Options) -> Iterator[Figure]:
    side, units = options.amount((256, 200), (FILLS_THE_SCREEN, 12))
    process, stops = psutil.Process(), range(_STRIDE // 2, side, _STRIDE)
    with window() as app:
        scroller = Scroller(app, battle_of(side, units))
        megabytes = [process.memory_info().rss / 1e6]
        for pos in (pack(x, y) for y in stops for x in stops):
            scroller.board.camera.centre_on(pos)
            scroller.board.camera.arrive()
            scroller.frame("d")
            megabytes.append(process.memory_info().rss / 1e6)
    moments = {"at first": 0, "halfway": len(megabytes) // 2, "at the end": -1}
    readings = {name: f"{megabytes[index]:.0f} MB" for name, index in moments.items()}
    work = f"memory over all of {side}x{side}"
    yield Figure(work, max(megabytes), " MB", readings, at_most=300)
