"""Games as evidence. Those of one seed share their luck, so together they count as one trial."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from engine.arena.game import GameSummary


class PairedGames(NamedTuple):
    """How one entrant did against one opponent, over the games of one seed on one map."""

    entrant: int
    opponent: int
    games: int
    points: float


def pairs(games: Iterable[GameSummary]) -> list[PairedGames]:
    """The lower entrant is named first. A pair that only repeats an earlier one is left out."""
    meetings: dict[tuple[int, int, str, int], list[tuple[GameSummary, float]]] = {}
    for game in games:
        sides = sorted(range(len(game.entrants)), key=game.entrants.__getitem__)
        for a, b in combinations(sides, 2):
            if game.teams[a] != game.teams[b]:
                key = game.entrants[a], game.entrants[b], game.map, game.result.seed
                points = (1 + game.points(a) - game.points(b)) / 2
                meetings.setdefault(key, []).append((game, points))
    found = {}
    for (first, second, _, _), played in meetings.items():
        course = tuple(identity(game) for game, _ in played)
        found[first, second, course] = PairedGames(
            first, second, len(played), sum(p for _, p in played)
        )
    return list(found.values())


def identity(game: GameSummary) -> tuple[object, ...]:
    """Two games that end in the same state after as many commands are taken to be one."""
    return game.result.seats, game.result.hash, game.result.commands


def distinct(games: Iterable[GameSummary]) -> int:
    return len({identity(game) for game in games})
