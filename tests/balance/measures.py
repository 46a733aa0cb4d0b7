"""Each measure plays its games, and yields rows: what was measured, the figure, and the games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement, permutations
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from engine.content.maps.library import skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.rules.rng import Rng
from tests.balance.games import Entrant, Played, Spec, map_for

TRICKS = {
    "guard": "shove",
    "rider": "overrun",
    "archer": "flare",
    "mage": "fire",
    "medic": "smoke",
    "scout": "decoy",
    "sapper": "demolish",
    "kite": "lift",
}
_GENERATED = [f"generated-{seed}" for seed in range(1, 41)]
_NORMAL = Entrant()


class Trial(NamedTuple):
    rules: str
    seed: int
    percent: int
    play: Callable[[list[Spec]], Iterable[Played]]

    @property
    def commanders(self):
        return [one.name for one in built_in_catalog(self.rules).commanders] or [None]

    def sides(self, name):
        return len(map_for(self.rules, name).camps)

    def maps(self, duels=True):
        return [name for name in skirmish_maps(self.rules) if (self.sides(name) == 2) == duels]

    def games(self, usual, lineups, maps=None):
        """Goes through the line-ups on one map after another, each game with a seed of its own."""
        maps, count = maps or self.maps(), max(usual * self.percent // 100, 2)
        return list(
            self.play(
                [
                    Spec(
                        self.rules,
                        maps[(n // len(lineups) + n % len(lineups) // 2) % len(maps)],
                        lineups[n % len(lineups)],
                        self.seed + n,
                    )
                    for n in range(count)
                ]
            )
        )

    def duel(self, usual, ours, theirs=_NORMAL, maps=None):
        """Our points in each game. Seats alternate, and a bot meets its own commander."""
        has_squad = ours.squad or theirs.squad
        lineups = [
            tuple(one._replace(commander=commander) for one in pair)
            for commander in ([None] if has_squad else self.commanders)
            for pair in ((ours, theirs), (theirs, ours))
        ]
        return [game.points(n % 2) for n, game in enumerate(self.games(usual, lineups, maps))]

    def among_equals(self, usual, maps, bot="normal"):
        """Every order of commanders, for as many sides as the first map has."""
        sides, names = self.sides(maps[0]), self.commanders
        orders = list(permutations(names, sides)) or [names * sides]
        if sides > 2:
            orders = Rng(self.seed).shuffled(orders)
        lineups = [tuple(Entrant(bot, name) for name in order) for order in orders]
        return self.games(usual, lineups, maps)


def mean(label, values, form="{:.2f} ± {:.2f}", scale=1):
    """With its 95% interval."""
    values = [scale * value for value in values]
    if len(values) < 2:
        return label, "too few games", len(values)
    return label, form.format(fmean(values), 1.96 * stdev(values) / len(values) ** 0.5), len(values)


def share(label, values):
    return mean(label, values, "{:.1f}% ± {:.1f}", 100)


def usual(trial):
    """One set of games serves for the course of a match, the commanders and the seats."""
    games = trial.among_equals(4800, trial.maps())
    yield from _course(games)
    for kind, trick in TRICKS.items():
        had = [game.counts[trick] > 0 for game in games if kind in game.kinds]
        yield share(f"{trick} is used, of games with a {kind}", had)
    if any(trial.commanders):
        yield from _commanders(games)
    for name in trial.maps():
        yield share(f"first seat, {name}", [g.points(0) for g in games if g.spec.map == name])


def _course(games):
    halves = [(game, game.leads[len(game.leads) // 2 - 1]) for game in games]
    yield share("behind at half-time, and wins", [g.points(n > 0) for g, n in halves if n])
    yield mean("ambushes a game", [game.counts["ambushed"] for game in games])
    yield mean("shoves a game", [game.counts["shove"] for game in games])
    yield share("drawn", [not game.winners for game in games])
    yield share("ends in a rout", [game.reason == "rout" for game in games])
    tenths = quantiles([len(game.leads) for game in games], n=10)
    rounds = f"{tenths[4]:.0f}; {tenths[0]:.0f} to {tenths[8]:.0f}"
    yield "rounds: median; four games in five", rounds, len(games)


def _commanders(games):
    overall, pairings = defaultdict(list), defaultdict(list)
    for game in games:
        names = [entrant.commander for entrant in game.spec.entrants]
        for side, name in enumerate(names):
            overall[name].append(game.points(side))
            pairings[name, names[1 - side]].append(game.points(side))
    for name, points in overall.items():
        yield share(f"{name} against the rest", points)
    ours, theirs = max(pairings, key=lambda pair: fmean(pairings[pair]))
    yield share(f"widest pairing: {ours} against {theirs}", pairings[ours, theirs])


def seats(trial):
    for name in trial.maps(duels=False):
        games = trial.among_equals(480, [name])
        for side in range(trial.sides(name)):
            yield share(f"seat {side + 1}, {name}", [game.points(side) for game in games])
    games = trial.among_equals(600, _GENERATED)
    yield share("first seat, generated maps", [game.points(0) for game in games])


def passing(trial):
    games = trial.among_equals(600, trial.maps(), "passer")
    won = [game.points(game.passer) for game in games if game.passer is not None]
    yield share("a leader passes from two thirds of the target, and wins", won)


def mines(trial):
    yield share("ignores mine numbers, against itself", trial.duel(576, Entrant("unread")))


def fog(trial):
    yield share("sees through fog, against itself", trial.duel(384, Entrant("seer")))


def squads(trial):
    """Successive halving finds the best against the default, and then the best against that."""
    camp = map_for(trial.rules, trial.maps()[0]).camps[0]
    field = Rng(trial.seed).shuffled(mixed_squads(built_in_catalog(trial.rules), camp.budget))
    rival = Entrant(squad=camp.squad)
    for against, size in (("the default", 64), ("that", 32)):
        best = Entrant(squad=_best_squad(trial, field[:size], rival))
        afresh = trial._replace(seed=trial.seed + 500_000).duel(400, best, rival)
        yield share(f"{_spelt(best.squad)}, against {against}", afresh)
        rival = best


def mixed_squads(catalog, budget):
    """Those with three classes or more that leave at most one point unspent."""
    prices = {kind.name: kind.price for kind in catalog.classes if kind.price}
    cheapest = min(prices.values())
    return [
        squad
        for size in range(1, budget // cheapest + 1)
        for squad in combinations_with_replacement(prices, size)
        if 0 <= budget - sum(map(prices.get, squad)) < 2 and len(set(squad)) > 2
    ]


def _best_squad(trial, field, rival):
    points, games = Counter(), 8
    while len(field) > 1:
        trial = trial._replace(seed=trial.seed + 1000)
        for squad in field:
            points[squad] += sum(trial.duel(games, Entrant(squad=squad), rival))
        field, games = sorted(field, key=points.get)[-max(len(field) // 4, 1) :], games * 3
    return field[0]


def _spelt(squad):
    return ", ".join(f"{n} {kind}s" if n > 1 else kind for kind, n in Counter(squad).items())


def bots(trial):
    maps = trial.maps() + _GENERATED[:4]
    for name, games in (("camp", 240), ("rush", 480), ("easy", 480)):
        yield share(f"normal against {name}", trial.duel(games, _NORMAL, Entrant(name), maps))
    for name in trial.maps(duels=False):
        points = trial.duel(192, _NORMAL, Entrant("easy"), [name])
        yield share(f"normal against easy, {name}", points)


def hard(trial):
    points = trial.duel(96, Entrant("hard"), maps=trial.maps() + _GENERATED[:4])
    yield share("hard against normal", points)


MEASURES = {one.__name__: one for one in (usual, seats, passing, mines, fog, squads, bots, hard)}
