"""What the scorer of any ability is given, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import ClassVar

from msgspec import Struct

from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import harm, life
from engine.grid.position import Pos, distance
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model.catalog import Action
from engine.rules.model.state import State
from engine.rules.model.unit import Unit, UnitId

_KEPT_BACK = 110
"""What a use of a limited ability is worth saving, with a whole match still to play."""


class ScoredAction(Struct, frozen=True, gc=False):
    worth: int
    action: Action
    target: Pos
    slain: UnitId | None = None
    reply: int = 0
    """The damage that comes straight back."""
    hits: tuple[tuple[UnitId, int], ...] = ()
    """The damage to each enemy in sight, with the one that may reply first."""
    lands: Pos | None = None
    """Where the unit ends up, if the action moves it."""


class Surroundings:
    """Those whom one unit could affect this turn, and what wounds to them are worth."""

    def __init__(self, situation: Situation, unit: Unit, weights: Weights) -> None:
        self.situation = situation
        self.view = situation.view
        self.unit = unit
        self.weights = weights
        self.span = span = situation.span(unit)
        self.contacts = [c for c in situation.contacts if distance(c.unit.pos, unit.pos) <= span]
        self.foes = [contact.unit for contact in self.contacts if contact.seen]
        self._wounds: dict[tuple[UnitId, int], int] = {}

    @cached_property
    def kept_back(self) -> int:
        """The worth of saving a use of a limited ability, which wanes as the end comes near."""
        return _KEPT_BACK * (100 - self.situation.progress) // 100

    @cached_property
    def friends(self) -> list[Unit]:
        unit, allies = self.unit, self.situation.allies
        return [
            one for one in allies if one.id != unit.id and distance(one.pos, unit.pos) <= self.span
        ]

    def wounding(self, foe: Unit, damage: int) -> int:
        if (foe.id, damage) in self._wounds:
            return self._wounds[foe.id, damage]
        worth = harm(self.view, foe, damage)
        if damage < foe.hp:
            support = self.situation.firepower(foe, self.unit) if foe in self.foes else 0
            can_finish = damage + support >= foe.hp
            share = life(self.view, foe) * damage // foe.hp * self.weights.focus // 100
            worth += share if can_finish else share // 4
        self._wounds[foe.id, damage] = worth
        return worth

    def regret(self, friend: Unit, damage: int) -> int:
        return damage and harm(self.view, friend, damage) * self.weights.care // 100

    def area_damage(
        self, tiles: Container[Pos], damage: int, unit: Unit, flyers: bool = True
    ) -> int:
        """The worth of so much damage to all on some tiles. `unit` is as it will have moved."""
        stats = self.view.stats
        worth = sum(
            self.wounding(foe, damage) * blind_odds(contact) // CERTAIN
            for contact in self.contacts
            if (foe := contact.unit).pos in tiles and (flyers or not stats(foe).flies)
        )
        return worth - sum(
            self.regret(friend, damage)
            for friend in (unit, *self.friends)
            if friend.pos in tiles and (flyers or not stats(friend).flies)
        )

    def is_bare(self, pos: Pos) -> bool:
        """Whether it is ground with nobody on it, once the unit itself has moved."""
        there = self.view.unit_at(pos)
        return self.view.land.terrain(pos).walkable and (there is None or there.id == self.unit.id)


class AbilityScorer(ABC):
    """One is made for each unit and moment, so it may keep what it has worked out."""

    order: ClassVar[int]
    """In a planned turn the lowest go first: they count on units being where they are now."""
    work: ClassVar[int] = 2
    """What it costs to score one target, where a tile costs 1."""

    def __init__(self, action: Action, around: Surroundings) -> None:
        self.action = action
        self.around = around
        self.view = around.view
        self.land = around.view.land

    @abstractmethod
    def targets(self) -> Iterable[Pos]:
        """The tiles that may be worth aiming at, from anywhere."""

    @abstractmethod
    def score(self, unit: Unit, target: Pos) -> ScoredAction | None:
        """For one of the targets, with the unit moved to a tile that has it in range."""

    @cached_property
    def wanted(self) -> list[Pos]:
        ability, unit = ABILITIES[self.action], self.around.unit
        return (
            list(self.targets())
            if ability.uses <= unit.uses and ability.mines <= unit.stock
            else []
        )

    def options(self, unit: Unit) -> Iterator[ScoredAction]:
        in_range, land, stats = ABILITIES[self.action].in_range, self.land, self.view.stats(unit)
        for target in self.wanted:
            if in_range(land, stats, unit.pos, target):
                self.around.situation.memory.work += self.work
                if scored := self.score(unit, target):
                    yield scored


class TrialScorer(AbilityScorer):
    """Aims at each enemy, runs the real rule, and counts the wounds. It suits any attack."""

    order = 3
    work = 8

    def targets(self) -> Iterable[Pos]:
        return [foe.pos for foe in self.around.foes]

    def score(self, unit: Unit, target: Pos) -> ScoredAction | None:
        around, ability = self.around, ABILITIES[self.action]
        if ability.aim_refusal(self.view, unit, target):
            return None
        state = around.situation.supposed.copy()
        state.units[unit.id] = unit
        ability.effect(Ledger(state), unit, target)

        def lost(one: Unit) -> int:
            return one.hp - (state.units[one.id].hp if one.id in state.units else 0)

        struck = sorted(filter(lost, around.foes), key=lambda foe: foe.pos != target)
        worth = sum(around.wounding(foe, lost(foe)) for foe in struck) + self.bonus(state, target)
        worth -= sum(around.regret(friend, lost(friend)) for friend in (unit, *around.friends))
        slain = next((foe.id for foe in struck if foe.id not in state.units), None)
        hits = tuple((foe.id, lost(foe)) for foe in struck)
        after = state.units.get(unit.id, unit)
        lands = after.pos if after.pos != unit.pos else None
        return ScoredAction(
            worth, self.action, target, slain, lost(unit) if hits else 0, hits, lands
        )

    def bonus(self, after: State, target: Pos) -> int:
        """For whatever it does besides wounding."""
        return 0


def blind_odds(contact: Contact) -> int:
    """An enemy lost from sight is likelier to be near its marker than exactly on it."""
    return contact.belief if contact.seen or contact.belief == CERTAIN else contact.belief // 3
