"""Sweeping a neighbouring tile, and lifting any mine on it."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import ADJACENT, Ability, Target
from engine.rules.mechanics import mines
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View


def check_bare_ground(view: View, unit: Unit, target: Pos) -> Refusal | None:
    if not view.land.terrain(target).walkable:
        return Refusal.NO_GROUND
    return Refusal.OCCUPIED if view.unit_at(target) else None


def _probe(ledger: Ledger, sapper: Unit, target: Pos) -> None:
    ledger.emit(ev.Acted(sapper.id, Action.PROBE, target))
    state = ledger.state
    is_kept = target in state.mines and state.land.tuning.keep_lifted_mines
    mines.probe(ledger, state.team_of(sapper), target)
    if is_kept:
        ledger.spend(sapper.id, Stage.DONE, mines=-1)


PROBE = Ability(ADJACENT, Target.TILE, _probe, check_bare_ground)
