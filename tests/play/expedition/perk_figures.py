"""How each perk fares against the two that it is offered with.

`python -m tests.play.expedition.perk_figures [HANDS [PERK...]]` deals hands to the soldiers of
trial runs. With each perk of a hand in turn, `normal` fights the same few battles of that region.
"""

import sys
from collections import defaultdict
from statistics import mean, stdev

from msgspec.structs import replace

from engine.ai.bots.personalities import NormalBot
from engine.content.expedition.soldier import perks_for
from engine.play.expedition.battles import casualties_of
from engine.play.expedition.run import Due, Visit
from engine.play.expedition.trial import fight, play_run
from engine.rules.rng import Rng
from tests.play.expedition.runs import BOOK, amended

RUNS, BATTLES = range(5000, 5012), 3
VICTORY, LIFE = 20, 10
"""What each is worth, in health."""


def outcome(run, stop):
    toll = casualties_of(fight(replace(run, visits=(Visit(run.depth, stop),)), NormalBot))
    health = [toll.health[key] for key in range(len(run.living))]
    return VICTORY * toll.won + sum(health) + LIFE * sum(map(bool, health))


def edges(hands, wanted):
    """By perk, how far it beat the mean of its rivals in each hand, and whether it beat both."""
    moments, rng, found = [], Rng(0), defaultdict(list)
    for seed in RUNS:
        play_run(BOOK, seed, 1, NormalBot, lambda run: run.due is Due.PERK and moments.append(run))
    for _ in range(hands):
        # The perk with the fewest hands so far is in the next.
        first = min(rng.shuffled(wanted), key=lambda perk: len(found[perk]))
        run, number, deck = rng.choice(
            [
                (run, number, deck)
                for run in moments
                for number, one in run.living.items()
                if first
                in (deck := [p for p in perks_for(BOOK, one.recruit.kind) if p not in one.perks])
            ]
        )
        hand = [first, *rng.shuffled(p for p in deck if p != first)[:2]]
        stops = rng.shuffled(n for n, stop in enumerate(run.stretch.stops) if stop.fight)[:BATTLES]
        perks = run.soldiers[number].perks
        scores = [
            mean(outcome(amended(run, number, perks=(*perks, perk)), stop) for stop in stops)
            for perk in hand
        ]
        for perk, score in zip(hand, scores, strict=True):
            is_best = score > sorted(scores)[1]
            found[perk].append((score - (sum(scores) - score) / 2, is_best))
    return {perk: found[perk] for perk in wanted}


if __name__ == "__main__":
    table = edges(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:] or BOOK.perks)
    for perk, hands in sorted(table.items(), key=lambda row: -mean(edge for edge, _ in row[1])):
        gains, best = zip(*hands, strict=True)
        error = stdev(gains) / len(gains) ** 0.5
        print(
            f"{perk:16} best in {sum(best):2} of {len(hands):2}  {mean(gains):+5.1f} ± {error:.1f}"
        )
