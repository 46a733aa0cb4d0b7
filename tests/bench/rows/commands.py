"""Random legal commands chosen and applied on 16x16, beside python-chess's random plies.

Both play whole games, and ask after each move whether the game is over. No game is timed twice,
so none finds its positions in a cache. Chess has no answer to compare, so the games of a whole
match are checked against the rules alone.
"""

import random
from collections.abc import Iterator
from statistics import median

import chess

from tests.bench.games import at_a_table, by_the_rules, commands_in, generated
from tests.bench.harness import Figure, Options, agree, duration, race

WORKS = "a command, by the rules alone", "with its hash, record and feeds"


def measure(options: Options) -> Iterator[Figure]:
    setup, each = generated(16), options.amount(8, 2)
    rounds = [_round(setup, range(n * each, (n + 1) * each)) for n in range(options.amount(15, 1))]
    *commands, plies = zip(*rounds, strict=True)
    for work, ours in zip(WORKS, commands, strict=True):
        ratio = median(ply / command for ply, command in zip(plies, ours, strict=True))
        readings = {"a command": duration(median(ours)), "a ply": duration(median(plies))}
        yield Figure(work, ratio, "x as fast", readings, at_least=0.5)


def _round(setup, seeds: range) -> tuple[float, float, float]:
    """Seconds for a command by the rules alone, for one in a whole match, and for a ply."""
    bare, whole, plies = race(
        lambda: [by_the_rules(setup, seed) for seed in seeds[::2]],
        lambda: [at_a_table(setup, seed) for seed in seeds[1::2]],
        lambda: sum(map(_chess_plies, seeds)),
        rounds=1,
    )
    again = [by_the_rules(setup, seed) for seed in seeds[1::2]]
    agree("the length and last hash of each game", whole.answer, again)
    return (
        bare.seconds / commands_in(bare.answer),
        whole.seconds / commands_in(whole.answer),
        plies.seconds / plies.answer,
    )


def _chess_plies(seed: int) -> int:
    board, rng = chess.Board(), random.Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board.ply()
