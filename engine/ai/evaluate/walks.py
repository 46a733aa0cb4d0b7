"""Where a unit can end its move, each by the path least likely to meet a mine."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec import Struct

from engine.ai.belief.mine_odds import CERTAIN
from engine.grid.footing import Footing
from engine.grid.position import FACINGS, Pos, distance
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View


class Walk(Struct, frozen=True, gc=False):
    path: tuple[Pos, ...]
    """Only the unit's own tile, if it stays."""
    cost: int
    risk: int
    """The chance of a mine on the way, in per cent."""


class Walks:
    def __init__(self, view: View, unit: Unit, odds: Mapping[Pos, int]) -> None:
        land, stats = view.land, view.stats(unit)
        self._footing = land.footing(stats)
        self._run = land.tuning.charge_run
        self._budget = stats.move if unit.stage is Stage.READY else 0
        self._odds = {} if stats.flies else odds
        start, budget = unit.pos, self._budget
        enemies = (enemy.pos for enemy in view.enemies(view.team_of(unit)))
        self._passing = _search(
            self._footing,
            start,
            budget,
            frozenset(pos for pos in enemies if distance(pos, start) <= budget),
            tuple(doubt for doubt in self._odds.items() if distance(doubt[0], start) <= budget),
        )
        taken = {other.pos for other in view.units.values() if other.id != unit.id}
        self.stops = {
            pos: walk
            for pos, walk in self._passing.items()
            if pos not in taken and (not stats.flies or land.can_stand(stats, pos))
        }

    def charge(self, goal: Pos) -> Walk | None:
        """The safest way to a tile that ends in a straight run, if there is one."""
        found = []
        for facing in FACINGS:
            run = [goal]
            while len(run) <= self._run:
                previous = self._footing.grid.step(run[-1], facing)
                if previous is None or previous not in self._passing:
                    break
                run.append(previous)
            else:
                found.append(self._follow(self._passing[run.pop()], run[::-1]))
        return min(filter(None, found), key=lambda walk: (walk.risk, walk.cost), default=None)

    def _follow(self, walk: Walk, tiles: Collection[Pos]) -> Walk | None:
        path, spent, risk = walk.path, walk.cost, walk.risk
        for pos in tiles:
            cost = self._footing.step_cost(path[-1], pos)
            if cost is None or spent + cost > self._budget or pos in path:
                return None
            path, spent, risk = (*path, pos), spent + cost, _riskier(risk, self._odds.get(pos, 0))
        return Walk(path, spent, risk)


@lru_cache(maxsize=512)
def _search(
    footing: Footing,
    start: Pos,
    budget: int,
    enemies: frozenset[Pos],
    doubts: tuple[tuple[Pos, int], ...],
) -> dict[Pos, Walk]:
    """Cheap paths come first, and a dearer one replaces them only by being safer.

    It is given only what is within the budget, so that a move elsewhere leaves the answer cached.
    """
    best: dict[Pos, Walk] = {}
    waves: list[list[tuple[tuple[Pos, ...], int]]] = [[] for _ in range(budget + 1)]
    waves[0].append(((start,), 0))
    odds, queued = dict(doubts), dict.fromkeys(enemies, (0, 0)) | {start: (0, 0)}
    for spent, wave in enumerate(waves):
        for path, risk in wave:
            here = path[-1]
            if here in best and best[here].risk <= risk:
                continue
            best[here] = Walk(path, spent, risk)
            for there, cost in _steps(footing, here) if spent < budget else ():
                cost += spent
                rival = queued.get(there)
                if cost > budget or (rival and rival[0] <= cost and rival[1] <= risk):
                    continue
                worse = _riskier(risk, odds[there]) if there in odds else risk
                waves[cost].append(((*path, there), worse))
                queued[there] = cost, worse
    return best


def _riskier(risk: int, odds: int) -> int:
    return risk + (CERTAIN - risk) * odds // CERTAIN


@lru_cache(maxsize=1 << 14)
def _steps(footing: Footing, here: Pos) -> tuple[tuple[Pos, int], ...]:
    costs = ((there, footing.step_cost(here, there)) for there in footing.grid.neighbours(here))
    return tuple((there, cost) for there, cost in costs if cost is not None)
