"""Random legal commands chosen and applied on 16x16, beside python-chess's random plies.

Both play whole games, and ask after each move whether the game is over. Every round is new games.
"""

import random
from collections.abc import Iterator
from statistics import median

import chess

from tests.bench.games import at_a_table, by_the_rules, commands_in, generated
from tests.bench.harness import Figure, Options, agree, duration, race


def measure(options: Options) -> Iterator[Figure]:
    setup, each = generated(16), options.amount(4, 1)
    rounds = [_round(setup, range(n * each, (n + 1) * each)) for n in range(options.amount(20, 1))]
    for work in ("the rules alone", "a whole match, with hash, record and feeds"):
        ratio = median(times["chess"] / times[work] for times in rounds)
        readings = {
            name: duration(median(times[key] for times in rounds))
            for name, key in (("a command", work), ("a ply", "chess"))
        }
        yield Figure(work, ratio, "x python-chess", readings, at_least=0.5)


def _round(setup, seeds: range) -> dict[str, float]:
    bare, whole, plies = race(
        lambda: [by_the_rules(setup, seed) for seed in seeds],
        lambda: [at_a_table(setup, seed) for seed in seeds],
        lambda: sum(map(_chess_plies, seeds)),
        rounds=1,
    )
    agree("the length and last hash of each game", bare.answer, whole.answer)
    commands = commands_in(bare.answer)
    return {
        "the rules alone": bare.seconds / commands,
        "a whole match, with hash, record and feeds": whole.seconds / commands,
        "chess": plies.seconds / plies.answer,
    }


def _chess_plies(seed: int) -> int:
    board, rng = chess.Board(), random.Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board.ply()
