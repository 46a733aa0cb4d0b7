"""A command in a whole match on 256x256, beside one on 16x16. Both are six a side."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from tests.bench.games import at_a_table, by_the_rules, generated
from tests.bench.harness import Figure, Options, agree, duration, race


def measure(options: Options) -> Iterator[Figure]:
    setups = generated(options.amount(256, 20)), generated(16)
    rounds = [_round(setups, seed) for seed in range(options.amount(15, 1))]
    ratio = median(large / small for large, small in rounds)
    large, small = map(median, zip(*rounds, strict=True))
    readings = {"256x256": duration(large), "16x16": duration(small)}
    yield Figure("a command on 256x256", ratio, "x as long", readings, at_most=3)
    # Sight is worked out the first time that a tile is stood on, and then kept.
    large, small = rounds[0]
    readings = {"256x256": duration(large), "16x16": duration(small)}
    yield Figure("in the first game on each map", large / small, "x as long", readings)


def _round(setups, seed: int) -> list[float]:
    laps = race(*(partial(at_a_table, setup, seed) for setup in setups), rounds=1)
    again = [by_the_rules(setup, seed) for setup in setups]
    agree("the length and last hash of each game", [lap.answer for lap in laps], again)
    return [lap.seconds / lap.answer.commands for lap in laps]
