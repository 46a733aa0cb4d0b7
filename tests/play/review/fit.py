"""Fits the review's chances to bot games, and checks them on others.

python -m tests.play.review.fit [GAMES]           writes assets/chances.toml, then checks it
python -m tests.play.review.fit [GAMES] --check   only checks
"""

import sys
from itertools import cycle
from statistics import fmean

import numpy as np

from engine.content.maps.library import open_map, skirmish_maps
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.play.lineup import draw_lots, make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.review.chances import WEIGHTS_FILE, chances, measures
from engine.play.review.turns import turn_starts
from engine.play.table import local_table

HELD_OUT = 1_000_000
"""The first seed of the games that are never fitted to."""
MARGIN = 0.10
_RIDGE = 2.0
_UNEVEN = 5
"""One game in so many has `easy` in a seat, so that lopsided positions are met too."""
_HEADER = """\
# The weights of the review's chances, by rule set. `python -m tests.play.review.fit` writes them.
"""


def bot_game(rules, name, seed):
    catalog = built_in_catalog(rules)
    gamemap = open_map(name, catalog)
    seats = [Seat("normal")] * len(gamemap.camps)
    if seed % _UNEVEN == _UNEVEN - 1:
        seats[seed // _UNEVEN % len(seats)] = Seat("easy")
    setup, seats = draw_lots(make_setup(gamemap, catalog, seats), seats, seed)
    local_table(match := Match.begin(setup, seed, seats)).run()
    return match.record


def positions(rules, seeds):
    """The state as each turn began, and each side's share of the win. Most maps are duels."""
    catalog = built_in_catalog(rules)
    names = list(skirmish_maps(rules))
    duels = [name for name in names if len(open_map(name, catalog).camps) == 2]
    for seed, name in zip(seeds, cycle(duels + names)):
        *turns, end = turn_starts(bot_game(rules, name, seed))
        yield from ((turn.state, chances(end.state)) for turn in turns)


def fit(samples):
    """Newton's method, on the likelihood of the winners."""
    rows = []
    for state, result in samples:
        teams = measures(state)
        won = np.array([result[state.setup.teams.index(team)] for team in teams])
        rows.append((np.array([list(each.values()) for each in teams.values()]), won / won.sum()))
        names = list(next(iter(teams.values())))
    weights = np.zeros(len(names))
    for _ in range(12):
        slope, curve = -_RIDGE * weights, _RIDGE * np.eye(len(names))
        for values, won in rows:
            odds = np.exp((sums := values @ weights) - sums.max())
            odds /= odds.sum()
            centred = values - odds @ values
            slope += won @ centred
            curve += centred.T @ (centred * odds[:, None])
        weights += np.linalg.solve(curve, slope)
    return dict(zip(names, weights, strict=True))


def calibration(samples):
    """For each fifth of the range: the readings in it, their mean, and how often they came true."""
    fifths = [[] for _ in range(5)]
    for state, result in samples:
        for side, chance in enumerate(chances(state)):
            if state.status.playing[side]:
                fifths[min(int(chance * 5), 4)].append((chance, result[side]))
    return [(len(pairs), *map(fmean, zip(*pairs, strict=True))) for pairs in fifths]


def main(arguments):
    games = next((int(word) for word in arguments if word.isdigit()), 150)
    if "--check" not in arguments:
        text = _HEADER
        for rules in RULE_SETS:
            weights = fit(positions(rules, range(games)))
            text += f"\n[{rules}]\n" + "".join(f"{k} = {w:.3f}\n" for k, w in weights.items())
        WEIGHTS_FILE.write_text(text)
    worst = 0
    for rules in RULE_SETS:
        for count, said, won in calibration(positions(rules, range(HELD_OUT, HELD_OUT + games))):
            print(f"{rules:9}{count:6} readings   said {said:6.1%}   won {won:6.1%}", flush=True)
            worst = max(worst, abs(said - won))
    return worst > MARGIN


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
