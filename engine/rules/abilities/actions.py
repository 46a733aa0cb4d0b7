"""Carrying out a unit's action."""

from typing import assert_never

from engine.rules.abilities.shove import shove
from engine.rules.mechanics import mines
from engine.rules.mechanics.combat import blast, strike
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act
from engine.rules.model.unit import Stage


def perform(ledger: Ledger, act: Act) -> None:
    state, target = ledger.state, act.target
    unit = state.units[act.unit]
    match act.action:
        case Action.STRIKE:
            strike(ledger, unit, target)
        case Action.BLAST:
            blast(ledger, unit, target)
        case Action.SHOVE:
            shove(ledger, unit, target)
        case Action.HEAL:
            patient = state.unit_at(target)
            assert patient is not None
            ledger.emit(ev.Acted(unit.id, act.action, target))
            wounds = state.stats(patient).hp - patient.hp
            ledger.emit(ev.Healed(patient.id, min(state.stats(unit).heal, wounds)))
        case Action.LAY:
            ledger.emit(ev.Acted(unit.id, act.action, target))
            mines.lay(ledger, state.team_of(unit), target)
        case Action.PROBE:
            ledger.emit(ev.Acted(unit.id, act.action, target))
            mines.probe(ledger, state.team_of(unit), target)
        case _:
            assert_never(act.action)
    ledger.spend(unit.id, Stage.DONE, mines=int(act.action is Action.LAY))
