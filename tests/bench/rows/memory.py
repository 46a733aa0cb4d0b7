"""Resident memory after 1,000 headless games in one process, beside that after the first 200.

The games are a tournament's: they go round the built-in maps for two. One in five has `normal`
in it, and the rest are random. Only the first game's result is kept.
"""

from collections.abc import Iterator

import psutil

from engine.arena.game import GameOptions, play
from engine.arena.schedule import Fixture, round_robin
from engine.content.maps.library import open_map, skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import make_setup
from engine.play.record import Seat
from engine.rules.model.catalog import CLASSIC
from tests.bench.games import SEATS
from tests.bench.harness import ROOT, Figure, Options, agree

_TERMS = GameOptions(timeout=1, folder=ROOT, keep_records=False)
_FLAT = 1.1


def measure(options: Options) -> Iterator[Figure]:
    fixtures = _fixtures(fifths := options.amount(200, 1))
    first, sizes = play(fixtures[0], _TERMS), {}
    for played, fixture in enumerate(fixtures[1:], start=2):
        play(fixture, _TERMS)
        if played % fifths == 0:
            sizes[f"after {played}"] = psutil.Process().memory_info().rss / 1e6
    agree("the first game, played again at the end", play(fixtures[0], _TERMS), first)
    early, *_, late = sizes.values()
    readings = {when: f"{size:.1f} MB" for when, size in sizes.items()}
    yield Figure("memory over headless games", late / early, "x as much", readings, at_most=_FLAT)


def _fixtures(fifths: int) -> list[Fixture]:
    catalog = built_in_catalog(CLASSIC)
    maps = {name: open_map(name, catalog) for name in skirmish_maps()}
    setups = {name: make_setup(m, catalog, SEATS) for name, m in maps.items() if len(m.camps) == 2}
    thoughtful = round_robin(setups, (Seat("normal"), Seat("random")), fifths, seed=0)
    random = round_robin(setups, SEATS, 4 * fifths, seed=0)
    return [game for n, one in enumerate(thoughtful) for game in (one, *random[4 * n : 4 * n + 4])]
