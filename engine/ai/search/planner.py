"""Fitting a whole turn together: an order for each unit, weighed with the enemy's best answer."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, combinations
from typing import NamedTuple, TypeAlias

from engine.ai.evaluate.assignment import Assignments
from engine.ai.evaluate.exposure import Exposure
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import hit_point, life
from engine.ai.search.candidates import Candidate, shortlist, standing_order
from engine.grid.position import distance
from engine.rules.model.unit import Unit, UnitId
from engine.rules.rng import Rng

TurnPlan: TypeAlias = tuple[Candidate, ...]
"""In the order in which it is to be carried out."""

_SWEEPS = 3
_MOST_BYSTANDERS = 6
_MOST_TARGETS = 6
"""In a crowd, only the nearest allies are minded, and only the weakest enemies started on."""
_SPLASH = 2
"""Two units this close can be caught in one blast."""


class Priorities(NamedTuple):
    """Each is in per cent of the full worth."""

    caution: int = 72
    """For the enemy's answer."""
    suspicion: int = 170
    """For the part in it of enemies out of sight."""
    purpose: int = 100
    """For assignments, beacons and good ground."""
    softening: int = 30
    """For the part of an enemy's life that a wound takes."""


class Planner:
    def __init__(
        self,
        situation: Situation,
        waiting: Sequence[Unit],
        assignments: Assignments,
        weights: Weights,
    ) -> None:
        view = situation.view
        others = [unit for unit in situation.allies if unit not in waiting]
        exposure = Exposure(situation, others)
        self._lists = [
            shortlist(situation, exposure, unit, assignments[unit.id], weights) for unit in waiting
        ]
        near = sorted(others, key=lambda ally: min(distance(ally.pos, u.pos) for u in waiting))
        minded = [ally for ally in others if ally in near[:_MOST_BYSTANDERS]]
        standing = (standing_order(situation, exposure, unit) for unit in minded)
        self._standing = [order for order in standing if order.threats]
        self._foes = {f.id: (f.hp, hit_point(view, f), life(view, f)) for f in situation.foes}
        struck = {key for order in chain(*self._lists) for key, _ in order.hits}
        weakest = sorted(struck, key=lambda key: (view.units[key].hp, key))
        self._targets = sorted(weakest[:_MOST_TARGETS])

    def drafts(self, priorities: Priorities) -> list[TurnPlan]:
        """The different plans that come of starting on each target, and on none. Best first."""
        plans = dict.fromkeys(
            self._climb(self._lists, priorities, target) for target in (None, *self._targets)
        )
        return sorted(plans, key=lambda plan: -self.worth(plan, priorities))

    def variation(self, priorities: Priorities, dice: Rng) -> TurnPlan:
        """The best that can be done with some of the orders struck out by lot."""
        lists = [
            [order for order in orders if order.pos == order.unit.pos or dice.below(3)]
            for orders in self._lists
        ]
        return self._climb(lists, priorities, dice.choice((None, *self._targets)))

    def _climb(
        self, lists: list[list[Candidate]], priorities: Priorities, target: UnitId | None
    ) -> TurnPlan:
        """Starts with all who can on one target, and changes one order at a time while it pays.

        No single change would find a kill that takes three blows, hence the start.
        """
        plan: list[Candidate] = []
        for orders in lists:
            free = _free(orders, plan)
            plan.append(
                max(free, key=lambda order: sum(n for key, n in order.hits if key == target))
            )
        best, unchanged = self.worth(plan, priorities), 0
        for step in range(_SWEEPS * len(plan)):
            number = step % len(plan)
            rest = plan[:number] + plan[number + 1 :]
            unchanged += 1
            for order in _free(lists[number], rest):
                if (worth := self.worth([*rest, order], priorities)) > best:
                    best, plan[number], unchanged = worth, order, 1
            if unchanged == len(plan):
                break
        return tuple(sorted(plan))

    def worth(self, plan: Iterable[Candidate], priorities: Priorities) -> int:
        left: dict[UnitId, int] = {}
        replied: set[UnitId] = set()
        exposed = [(order, order.unit.hp) for order in self._standing]
        worth = ground = 0
        for order in sorted(plan):
            hp, gain = order.unit.hp, order.aside
            for key, damage in order.hits:
                whole, point, fall = self._foes[key]
                if (before := left.get(key, whole)) > 0:
                    left[key] = before - damage
                    share = fall * priorities.softening // (100 * whole)
                    gain += min(damage, before) * (point + share)
                    gain += fall - share * whole if damage >= before else 0
            if order.reply and left[key := order.hits[0][0]] > 0 and key not in replied:
                replied.add(key)
                gain -= order.regret
                hp -= order.reply
            worth += gain * (100 - order.choice.walk.risk) // 100
            ground += order.choice.ground
            if order.threats and hp > 0:
                exposed.append((order, hp))
        slain = {key for key, hp in left.items() if hp <= 0}
        answer = _answer(exposed, slain, priorities.suspicion)
        return worth + (ground * priorities.purpose - answer * priorities.caution) // 100


def _free(orders: list[Candidate], plan: list[Candidate]) -> list[Candidate]:
    taken = {order.pos for order in plan}
    return [order for order in orders if order.pos not in taken]


def _answer(exposed: list[tuple[Candidate, int]], spent: set[UnitId], suspicion: int) -> int:
    """The harm that the enemy does by making the kills that it can, and then the worst wounds."""
    total = _splash([order for order, _ in exposed], spent)
    while True:
        best: tuple[int, int, int, list[UnitId]] | None = None
        wounds: dict[UnitId, int] = {}
        for number, (order, hp) in enumerate(exposed):
            needed, killers = 100 * hp, []
            for damage, foe, seen, _ in order.threats:
                if foe in spent:
                    continue
                if not seen:
                    damage = damage * suspicion // 100
                if damage * order.hit_point > wounds.get(foe, 0):
                    wounds[foe] = damage * order.hit_point
                if needed > 0:
                    needed -= damage
                    killers.append(foe)
            if needed <= 0:
                loss = hp * order.hit_point + order.life
                if best is None or loss // len(killers) > best[0]:
                    best = loss // len(killers), loss, number, killers
        if best is None:
            return total + sum(wounds.values()) // 100
        _, loss, number, killers = best
        total += loss
        spent.update(killers)
        del exposed[number]


def _splash(exposed: list[Candidate], spent: Collection[UnitId]) -> int:
    """What each blast gains from a second unit under it."""
    under: dict[UnitId, list[tuple[int, int]]] = {}
    for order in exposed:
        for damage, foe, _, splashes in order.threats:
            if splashes and foe not in spent:
                under.setdefault(foe, []).append((order.pos, damage * order.hit_point // 100))
    total = 0
    for caught in under.values():
        worst = 0
        for (here, one), (there, other) in combinations(caught, 2):
            if min(one, other) > worst and distance(here, there) <= _SPLASH:
                worst = min(one, other)
        total += worst
    return total
