"""The worth of a strike, a blast and a shove."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from engine.ai.abilities.scorer import (
    AbilityScorer,
    ScoredAction,
    Surroundings,
    TrialScorer,
    blind_odds,
)
from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.grid.bitboard import CROSS, Grid
from engine.grid.position import Pos, distance, is_behind
from engine.rules.mechanics.combat import blow, reply_damage
from engine.rules.model.catalog import Action
from engine.rules.model.state import State
from engine.rules.model.unit import Unit

_DISLODGING = 150
_BLASTS_WEIGHED = 3
_TURNED_FLANK = 120


class StrikeScorer(AbilityScorer):
    order = 2

    def targets(self) -> Iterable[Pos]:
        return self._foes

    @cached_property
    def _foes(self) -> dict[Pos, Unit]:
        return {foe.pos: foe for foe in self.around.foes}

    @cached_property
    def _beliefs(self) -> dict[Pos, int]:
        """That each is no decoy."""
        return {c.unit.pos: c.belief for c in self.around.contacts if c.seen}

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        foe = self._foes[target]
        damage = blow(self.land, unit, foe).damage
        slain = foe.id if damage >= foe.hp else None
        reply = reply_damage(self.land, foe, unit) if slain is None else 0
        worth = self.around.wounding(foe, damage) * self._beliefs[
            target
        ] // CERTAIN - self.around.regret(unit, reply)
        return ScoredAction(worth, self.action, target, slain, reply, ((foe.id, damage),))


class _Catch(NamedTuple):
    """What lies under a blast, wherever it is fired from."""

    contacts: list[Contact]
    friends: list[Unit]
    clearing: int
    """The worth of the mines that it may set off."""


class BlastScorer(AbilityScorer):
    order = 1

    def __init__(self, action: Action, around: Surroundings) -> None:
        super().__init__(action, around)
        self._damages: dict[tuple[int, ...], int] = {}

    def targets(self) -> Iterable[Pos]:
        """Roughly best first. Some are in the fog."""
        unit = self.around.unit
        return sorted(self._catches, key=lambda centre: -self.score(unit, centre).worth)

    def options(self, unit: Unit) -> Iterator[ScoredAction]:
        return islice(super().options(unit), _BLASTS_WEIGHED)

    @cached_property
    def _catches(self) -> dict[Pos, _Catch]:
        around, grid = self.around, self.land.grid
        odds = around.situation.odds if self.land.tuning.blasts_clear_mines else {}
        marks = [contact.unit.pos for contact in around.contacts]
        marks += [
            pos
            for pos, chance in odds.items()
            if chance >= CERTAIN // 2 and distance(pos, around.unit.pos) <= around.span
        ]
        catches = {}
        for centre in sorted({pos for mark in marks for pos in _around(grid, mark, CROSS)}):
            cross = _around(grid, centre, CROSS)
            catches[centre] = _Catch(
                [contact for contact in around.contacts if contact.unit.pos in cross],
                [friend for friend in around.friends if friend.pos in cross],
                sum(odds.get(pos, 0) for pos in cross) // 2,
            )
        return catches

    def score(self, unit: Unit, target: Pos) -> ScoredAction:
        land, around, (contacts, friends, worth) = self.land, self.around, self._catches[target]
        slain, reply = None, 0
        hits: list[tuple[int, int]] = []
        for contact in contacts:
            foe = contact.unit
            damage = self._damage(unit, foe) + self._mine_under(foe)
            worth += around.wounding(foe, damage) * blind_odds(contact) // CERTAIN
            if not contact.seen:
                continue
            hits.insert(0 if foe.pos == target else len(hits), (foe.id, damage))
            if damage >= foe.hp:
                slain = foe.id
            elif foe.pos == target:
                reply = reply_damage(land, foe, unit)
        for friend in friends if distance(unit.pos, target) > 1 else (*friends, unit):
            worth -= around.regret(friend, self._damage(unit, friend))
        worth -= around.regret(unit, reply)
        return ScoredAction(worth, self.action, target, slain, reply, tuple(hits))

    def _damage(self, unit: Unit, victim: Unit) -> int:
        """Blasts overlap, so that most victims are asked about several times."""
        key = unit.pos, unit.run, victim.id, victim.pos
        if key not in self._damages:
            self._damages[key] = blow(self.land, unit, victim).damage
        return self._damages[key]

    def _mine_under(self, foe: Unit) -> int:
        mined = foe.pos in self.view.chart.mines and not self.view.stats(foe).flies
        return self.land.tuning.mine_damage * (mined and self.land.tuning.blasts_clear_mines)


class ShoveScorer(TrialScorer):
    """Walls, cliffs, water and bystanders all come into it, so the real rules are asked."""

    def bonus(self, after: State, target: Pos) -> int:
        foe = self.view.unit_at(target)
        pushed = foe and after.units.get(foe.id)
        dislodged = pushed and pushed.pos != target and not self.view.stats(pushed).flies
        situation = self.around.situation
        return (
            _DISLODGING * situation.beacon_weight(target)
            if dislodged and target in situation.prizes
            else 0
        )


_around = lru_cache(maxsize=4096)(Grid.around)


class OverrunScorer(TrialScorer):
    def bonus(self, after: State, target: Pos) -> int:
        """A rider that ends up behind its foe makes it turn away from the rest of the squad."""
        foe, rider = after.unit_at(target), after.units.get(self.around.unit.id)
        return _TURNED_FLANK * bool(foe and rider and is_behind(target, foe.facing, rider.pos))
