"""Shooting a tile where a mine is known or believed to be."""

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.abilities.ability import Ability, Target, cross
from engine.rules.mechanics import mines
from engine.rules.mechanics.combat import swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View


def _check(view: View, shooter: Unit, target: Pos) -> Refusal | None:
    is_marked = target in view.chart.flags or target in view.chart.mines
    return None if is_marked else Refusal.NO_MINE_MARKED


def _marked(view: View) -> Bits:
    return view.land.grid.bits([*view.chart.flags, *view.chart.mines])


def _detonate(ledger: Ledger, shooter: Unit, target: Pos) -> None:
    """A miss pulls the flag, but sweeps nothing: guessing is no way to read a field."""
    state = ledger.state
    team = state.team_of(shooter)
    swing(ledger, shooter.id, Action.DETONATE, target)
    if target in state.mines:
        mines.explode(ledger, target)
        return
    chart = state.charts[team]
    if target in chart.mines:
        ledger.emit(ev.MineGone(team, target, chart.mines[target]))
    if target in chart.flags:
        ledger.emit(ev.Flagged(team, target, None))


DETONATE = Ability((2, 5), Target.TILE, _detonate, _check, cross, harms=True, shortlist=_marked)
