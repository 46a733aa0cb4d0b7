"""A sequential probability ratio test, to stop a run of two bots once the answer is known."""

from collections import Counter
from math import log

from engine.arena.game import GameSummary
from engine.arena.stats.ratings import expected_score
from engine.arena.stats.trials import identity

MAX_ELO = 1000
ERROR_RATE = 0.05
BOUND = log((1 - ERROR_RATE) / ERROR_RATE)
_PRIOR = 1e-3
"""Pairs credited to each possible score, so that none is ever ruled out."""


class Sprt:
    """Is the first entrant `low` Elo stronger than the second (H0), or `high` (H1)?

    It is the generalised test on the five scores that a pair of games can give.
    """

    def __init__(self, low: float, high: float) -> None:
        self.low = low
        self.high = high
        self.llr = 0.0
        self._pairs: Counter[float] = Counter()
        self._seen: set[object] = set()
        self._first: GameSummary | None = None

    @property
    def verdict(self) -> str | None:
        return "H1" if self.llr >= BOUND else "H0" if self.llr <= -BOUND else None

    def add(self, game: GameSummary) -> None:
        if self._first is None:
            self._first = game
            return
        pair, self._first = (self._first, game), None
        course = tuple(map(identity, pair))
        if course not in self._seen:
            self._seen.add(course)
            self._pairs[sum(g.points(g.entrants.index(0)) for g in pair) / 2] += 1
            counts = {score / 4: self._pairs[score / 4] + _PRIOR for score in range(5)}
            self.llr = _likelihood(counts, self.high) - _likelihood(counts, self.low)

    def __str__(self) -> str:
        findings = {
            "H1": f"H1 accepted: the first bot leads by nearer {self.high:g} Elo than {self.low:g}",
            "H0": f"H0 accepted: the first bot leads by nearer {self.low:g} Elo than {self.high:g}",
            None: "undecided; play more games",
        }
        return f"SPRT: {findings[self.verdict]} (LLR {self.llr:.2f}, bounds ±{BOUND:.2f})"


def _likelihood(counts: dict[float, float], elo: float) -> float:
    """The best log-likelihood of any distribution whose mean suits an Elo, less a constant.

    That distribution is `count / (1 + tilt * (score - mean))`, and the tilt is found by halving.
    """
    mean = expected_score(elo)
    least, most = -1 / (1 - mean), 1 / mean
    for _ in range(48):
        tilt = (least + most) / 2
        excess = sum(
            n * (score - mean) / (1 + tilt * (score - mean)) for score, n in counts.items()
        )
        least, most = (tilt, most) if excess > 0 else (least, tilt)
    return -sum(n * log(1 + tilt * (score - mean)) for score, n in counts.items())
