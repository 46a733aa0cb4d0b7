"""Mending a neighbour's wounds."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import ADJACENT, Ability, Target
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View, World


def healing(world: World, healer: Unit, patient: Unit) -> int:
    return min(world.stats(healer).heal, world.stats(patient).hp - patient.hp)


def _check(view: View, healer: Unit, target: Pos) -> Refusal | None:
    patient = view.unit_at(target)
    return None if patient and patient.hp < view.stats(patient).hp else Refusal.UNHURT


def _heal(ledger: Ledger, healer: Unit, target: Pos) -> None:
    patient = ledger.state.unit_at(target)
    assert patient is not None
    ledger.emit(ev.Acted(healer.id, Action.HEAL, target))
    ledger.emit(ev.Healed(patient.id, healing(ledger.state, healer, patient)))


HEAL = Ability(ADJACENT, Target.ALLY, _heal, _check)
