"""The processor time that a bot takes over a whole turn against `normal`, with fog."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean
from time import process_time

from msgspec.structs import replace

from engine.content.generator import generate
from engine.content.maps.library import open_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import distance, pack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model.catalog import CLASSIC, STANDARD
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import land_of
from engine.rules.model.unit import MAX_SQUAD
from tests.bench.harness import Figure, Options, duration

_USUAL = ("abbey", "emberwood", "millford", "saltpan", "whitestair")
_LONGEST = 5


def measure(options: Options) -> Iterator[Figure]:
    for rules in STANDARD, CLASSIC:
        names, rounds = options.amount((_USUAL, 20), (_USUAL[:1], 1))
        usual = [open_map(name, built_in_catalog(rules)) for name in names]
        for bot, about in (("normal", 0.02), ("hard", 1)):
            times = [t for gamemap in usual for t in _turns(gamemap, bot, rounds, rules)]
            title = f"{bot}, {rules}, six a side, mean"
            yield Figure(title, mean(times), " s", _spread(times), at_most=about)

    size = options.amount(256, 24)
    large = generate(size, size, 1, 2, built_in_catalog(CLASSIC))
    fronts = pack(size // 2, size // 2 - 3), pack(size // 2, size // 2 + 3)
    corners = pack(0, 0), pack(size - 1, size - 1)
    crowd = options.amount(MAX_SQUAD, 1)
    for work, gamemap, rounds in (
        ("as generated", large, 20),
        ("from far corners", _camped(large, corners, 6), 3),
        ("6 a side in battle", _camped(large, fronts, options.amount(6, 1)), 4),
        ("the same with stragglers", _camped(large, fronts, options.amount(5, 1), corners), 4),
        (f"{crowd} a side in battle", _camped(large, fronts, crowd), 3),
    ):
        for bot in ("normal", "hard"):
            times = _turns(gamemap, bot, options.amount(rounds, 1))
            title = f"{bot}, {size}x{size} {work}, longest"
            yield Figure(title, max(times), " s", _spread(times), at_most=_LONGEST)


def _camped(gamemap: GameMap, places, units: int, strays=()) -> GameMap:
    """The same ground, with a squad of so many round each place, and one at each of `strays`."""
    land = land_of(gamemap, built_in_catalog(CLASSIC))
    free, camps = set(land.grid.positions(land.walkable & ~land.minefields)), []
    for side, camp in enumerate(gamemap.camps):
        zone = _nearest(free, places[side])[:units]
        zone += _nearest(free, strays[side])[:1] if strays else []
        free.difference_update(zone)
        squad = (camp.squad * units)[: len(zone)]
        camps.append(replace(camp, zone=tuple(sorted(zone)), squad=squad, budget=6 * len(zone)))
    return replace(gamemap, camps=tuple(camps))


def _nearest(tiles, place):
    return sorted(tiles, key=lambda pos: (distance(pos, place), pos))


def _turns(gamemap: GameMap, bot: str, rounds: int, rules: str = CLASSIC) -> list[float]:
    """Each includes what the rules take to play the turn's commands."""
    land_of.cache_clear()
    seats = (Seat(bot), Seat("normal"))
    match = Match.begin(make_setup(gamemap, built_in_catalog(rules), seats), 1, seats)
    table, spent = local_table(match), Counter()
    while not match.is_over and match.status.round <= rounds:
        status, began = match.status, process_time()
        table.tick()
        if status.round and status.side == 0:
            spent[status.round] += process_time() - began
    return list(spent.values())


def _spread(times: list[float]) -> dict[str, str]:
    return {
        "turns": str(len(times)),
        "mean": duration(mean(times)),
        "longest": duration(max(times)),
    }
