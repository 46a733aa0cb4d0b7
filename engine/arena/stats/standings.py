"""A run's games, summed up by bot, by pairing and by seat."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import median_low

from msgspec import Struct

from engine.arena.game import GameSummary
from engine.arena.stats.ratings import Estimate, elo_ratings, share
from engine.arena.stats.trials import distinct, identity, pairs
from engine.play.record import Seat


class BotStanding(Struct, frozen=True):
    """The field names are the JSON keys and the CSV columns."""

    bot: str
    games: int
    distinct: int
    wins: int
    draws: int
    forfeits: int
    score: float
    """The share of the points, from 0 to 1."""
    score_error: float
    elo: float
    elo_error: float


class SimSummary:
    def __init__(self, seats: Sequence[Seat], games: Sequence[GameSummary]) -> None:
        self.names = entrant_names(seats)
        self.games = games
        self._pairs = pairs(games)

    @cached_property
    def standings(self) -> dict[int, BotStanding]:
        """By entrant, best first."""
        ratings = elo_ratings(len(self.names), self._pairs)
        rows = {entrant: self._standing(entrant, elo) for entrant, elo in enumerate(ratings)}
        return dict(sorted(rows.items(), key=lambda row: (-row[1].elo, -row[1].score)))

    def head_to_head(self, entrant: int, opponent: int) -> Estimate | None:
        trials = [
            (pair.games, pair.points if pair.entrant == entrant else pair.games - pair.points)
            for pair in self._pairs
            if {pair.entrant, pair.opponent} == {entrant, opponent}
        ]
        return share(trials) if trials else None

    def on_map(self, name: str) -> list[GameSummary]:
        return [game for game in self.games if game.map == name]

    def seat_shares(self, name: str) -> list[Estimate]:
        """How much of the winning each seat of a map did, whoever sat there."""
        games = self.on_map(name)
        return [
            share([(1, _seat_points(game, side)) for game in games])
            for side in range(len(games[0].entrants))
        ]

    def __str__(self) -> str:
        rounds = sorted(game.result.rounds for game in self.games)
        tenth = len(rounds) // 10
        endings = Counter(game.result.reason for game in self.games).most_common()
        return (
            f"Games: {len(rounds)}, of which {distinct(self.games)} distinct and "
            f"{sum(not game.result.winners for game in self.games)} drawn. "
            f"Rounds: median {median_low(rounds)}, "
            f"four in five from {rounds[tenth]} to {rounds[-1 - tenth]}. "
            f"Endings: {', '.join(f'{reason} {count}' for reason, count in endings)}."
        )

    def _standing(self, entrant: int, elo: Estimate) -> BotStanding:
        seated = [(g, g.entrants.index(entrant)) for g in self.games if entrant in g.entrants]
        trials: dict[tuple[object, ...], list[tuple[GameSummary, int]]] = {}
        for game, side in seated:
            key = game.map, game.result.seed, frozenset(game.entrants)
            trials.setdefault(key, []).append((game, side))
        points = {
            tuple(identity(game) for game, _ in trial): (
                len(trial),
                sum(game.points(side) for game, side in trial),
            )
            for trial in trials.values()
        }
        return BotStanding(
            bot=self.names[entrant],
            games=len(seated),
            distinct=distinct(game for game, _ in seated),
            wins=sum(side in game.result.winners for game, side in seated),
            draws=sum(not game.result.winners for game, _ in seated),
            forfeits=sum(f.seat == side for game, side in seated for f in game.result.forfeits),
            score=round(sum(game.points(side) for game, side in seated) / max(len(seated), 1), 4),
            score_error=round(share(list(points.values())).error, 4),
            elo=round(elo.value, 1) + 0.0,
            elo_error=round(elo.error, 1),
        )


def entrant_names(seats: Sequence[Seat]) -> list[str]:
    """Each bot with its squad, and numbered if that does not tell it from another."""
    names = [
        f"{seat.control} ({seat.squad.name})" if seat.squad else seat.control for seat in seats
    ]
    return [
        f"{name} #{names[: n + 1].count(name)}" if names.count(name) > 1 else name
        for n, name in enumerate(names)
    ]


def _seat_points(game: GameSummary, side: int) -> float:
    winners = game.result.winners
    return float(side in winners) if winners else 1 / len(set(game.teams))
