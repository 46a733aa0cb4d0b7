"""Random steps of the PettingZoo environment, under each rule set, beside PettingZoo's chess.

All go through the documented loop: `last` for the observation and the mask, the space's own
`sample`, and `step`. Games are played whole, with their resets, and none is played twice.
Chess has no answer to compare, so the last games are checked against those of a new environment.
"""

import warnings
from collections.abc import Iterator
from functools import partial
from statistics import median

from engine.env import env
from tests.bench.harness import Figure, Options, agree, duration, race

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    from pettingzoo.classic import chess_v6

RULES = "classic", "standard"


def measure(options: Options) -> Iterator[Figure]:
    games, each = [env(rules=rules) for rules in RULES], options.amount(4, 1)
    chess, rounds = chess_v6.env(), []
    for number in range(options.amount(9, 1)):
        seeds = range(number * each, (number + 1) * each)
        runners = [partial(_lengths, game, seeds) for game in games]
        laps = race(*runners, partial(_lengths, chess, seeds[:2]), rounds=1)
        rounds.append([lap.seconds / sum(lap.answer) for lap in laps])
    *steps, plies = zip(*rounds, strict=True)
    for rules, ours, last in zip(RULES, steps, laps, strict=False):
        agree("the length of each game", last.answer, _lengths(env(rules=rules), seeds))
        ratio = median(ply / step for ply, step in zip(plies, ours, strict=True))
        readings = {"a step": duration(median(ours)), "one of chess": duration(median(plies))}
        yield Figure(f"a step under {rules}", ratio, "x as fast", readings, at_least=5)


def _lengths(game, seeds: range) -> list[int]:
    return [_steps(game, seed) for seed in seeds]


def _steps(game, seed: int) -> int:
    game.reset(seed=seed)
    for number, agent in enumerate(game.agents):
        game.action_space(agent).seed(2 * seed + number)
    steps = 0
    for agent in game.agent_iter():
        seen, _, terminated, truncated, _ = game.last()
        if terminated or truncated:
            break
        game.step(game.action_space(agent).sample(seen["action_mask"]))
        steps += 1
    return steps
