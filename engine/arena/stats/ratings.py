"""Scores and Elo ratings, with 95% error bars that allow for games being played in pairs."""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple, TypeAlias

from engine.arena.stats.trials import PairedGames

Z95 = 1.96
ELO_PER_LOGIT = 400 / log(10)
_NEWTON_STEPS = 100

_Matrix: TypeAlias = list[list[float]]


class Estimate(NamedTuple):
    value: float
    error: float


def share(trials: Sequence[tuple[int, float]]) -> Estimate:
    """The share of the points, from the games and points of each independent trial.

    The error counts one more trial won and one more lost, so a short sweep is not a certainty.
    """
    games = sum(count for count, _ in trials)
    if not games:
        return Estimate(0.5, 0.5)
    size = games / len(trials)
    padded = [*trials, (size, 0.0), (size, size)]
    total = games + 2 * size
    middle = sum(points for _, points in padded) / total
    spread = sum((points - middle * count) ** 2 for count, points in padded)
    return Estimate(sum(points for _, points in trials) / games, Z95 * sqrt(spread) / total)


def expected_score(elo: float) -> float:
    return 1 / (1 + exp(-elo / ELO_PER_LOGIT))


def elo_ratings(entrants: int, results: Sequence[PairedGames]) -> list[Estimate]:
    """Bradley-Terry ratings that average zero, with sandwich errors taken over whole pairs.

    Every two entrants are also given half a win and half a loss, which keeps a sweep finite.
    """
    pairs = [(a, b) for b in range(entrants) for a in range(b)]
    trials = [
        (result.entrant, result.opponent, float(result.games), result.points, 1.0)
        for result in results
    ]
    trials += [(a, b, 1.0, points, 0.5) for a, b in pairs for points in (0.0, 1.0)]
    strengths = [0.0] * entrants
    for _ in range(_NEWTON_STEPS):
        slope, curvature, scatter = _derivatives(strengths, trials)
        # Only differences are known. Adding a constant to the curvature pins the mean at zero.
        inverse = _inverse([[cell + 1 for cell in row] for row in curvature])
        steps = [_dot(row, slope) for row in inverse]
        longest = max(map(abs, steps))
        if longest < 1e-9:
            break
        strengths = [s + step / max(longest, 1) for s, step in zip(strengths, steps, strict=True)]
    variances = [_dot(row, [_dot(line, row) for line in scatter]) for row in inverse]
    return [
        Estimate(ELO_PER_LOGIT * strength, ELO_PER_LOGIT * Z95 * sqrt(variance))
        for strength, variance in zip(strengths, variances, strict=True)
    ]


def _derivatives(
    strengths: list[float], trials: list[tuple[int, int, float, float, float]]
) -> tuple[list[float], _Matrix, _Matrix]:
    """The log-likelihood's slope and curvature, and the scatter of the trials' own slopes."""
    size = len(strengths)
    slope = [0.0] * size
    curvature, scatter = ([[0.0] * size for _ in range(size)] for _ in range(2))
    for a, b, games, points, weight in trials:
        chance = 1 / (1 + exp(strengths[b] - strengths[a]))
        surprise = points - games * chance
        slope[a] += weight * surprise
        slope[b] -= weight * surprise
        for row, column, sign in ((a, a, 1), (b, b, 1), (a, b, -1), (b, a, -1)):
            curvature[row][column] += sign * weight * games * chance * (1 - chance)
            scatter[row][column] += sign * weight * surprise**2
    return slope, curvature, scatter


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))


def _inverse(matrix: _Matrix) -> _Matrix:
    """Gauss-Jordan. The matrix is positive definite, so no rows need swapping."""
    size = len(matrix)
    rows = [[*row, *(float(n == m) for m in range(size))] for n, row in enumerate(matrix)]
    for n in range(size):
        pivot = [cell / rows[n][n] for cell in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[size:] for row in rows]
