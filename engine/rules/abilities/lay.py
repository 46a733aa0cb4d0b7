"""Burying a mine on a neighbouring tile."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import ADJACENT, Ability, Target
from engine.rules.abilities.probe import check_bare_ground
from engine.rules.mechanics import mines
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View


def _check(view: View, sapper: Unit, target: Pos) -> Refusal | None:
    is_ours = view.chart.mines.get(target) == view.team
    return check_bare_ground(view, sapper, target) or (Refusal.ALREADY_MINED if is_ours else None)


def _lay(ledger: Ledger, sapper: Unit, target: Pos) -> None:
    ledger.emit(ev.Acted(sapper.id, Action.LAY, target))
    mines.lay(ledger, ledger.state.team_of(sapper), target)


LAY = Ability(ADJACENT, Target.TILE, _lay, _check, mines=1)
