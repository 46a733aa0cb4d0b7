"""Resident memory over an hour's worth of bot matches in a 1920x1080 window, on four maps in turn.

The window's clock is run fast: each step is a tenth of a second, and one in twelve may be drawn.
"""

from collections.abc import Iterator
from itertools import count, cycle, islice

import psutil

from engine.content.maps.library import open_map
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.session.table_session import TableSession
from engine.play.table import local_table
from engine.rules.model.catalog import CLASSIC
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from tests.bench.battlefields import window
from tests.bench.harness import Figure, Options

MAPS = "millford", "abbey", "saltpan", "whitestair"
_STEP = 0.1


def measure(options: Options) -> Iterator[Figure]:
    process, steps = psutil.Process(), round(options.amount(15 * 60, 1) / _STEP)
    megabytes = []
    with window() as app:
        watching = _watch(app)
        for _ in range(4):
            played = max(islice(watching, steps))
            megabytes.append(process.memory_info().rss / 1e6)
    readings = {f"after {15 * n} min": f"{size:.0f} MB" for n, size in enumerate(megabytes, 1)}
    readings["matches"] = str(played)
    growth = megabytes[-1] - megabytes[1]
    yield Figure("growth in the second half hour", growth, " MB", readings, at_most=5)


def _watch(app: App) -> Iterator[int]:
    """Runs one step at a time, and tells how many matches have been played out."""
    catalog, seats = built_in_catalog(CLASSIC), [Seat("normal")] * 2
    loop = Loop(app)
    for played, name in enumerate(cycle(MAPS)):
        setup = make_setup(open_map(name, catalog), catalog, seats)
        app.go_home()
        table = local_table(Match.begin(setup, played, seats))
        app.push(BattleScreen(app, TableSession(table, app.platform.storage)))
        for step in count():
            loop.frame([], _STEP, shown=step % 12 == 0)
            yield played
            if isinstance(app.top, ResultScreen) and not app.is_lively and step % 12 == 0:
                break
