"""Striking at the end of a charge, and riding on to the tile beyond."""

from engine.grid.position import Pos, bearing
from engine.rules.abilities.ability import (
    ADJACENT,
    Ability,
    Target,
    in_line,
    tile_beyond,
)
from engine.rules.mechanics import mines
from engine.rules.mechanics.combat import hit, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import relocate
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View


def _check(view: View, rider: Unit, target: Pos) -> Refusal | None:
    land, stats, beyond = view.land, view.stats(rider), tile_beyond(view.land, rider.pos, target)
    if rider.run < land.tuning.charge_run:
        return Refusal.NO_CHARGE
    if beyond is None or not land.can_stand(stats, beyond) or view.unit_at(beyond):
        return Refusal.NO_ROOM
    footing = land.footing(stats)
    is_level = footing.step_cost(rider.pos, target) and footing.step_cost(target, beyond)
    return None if is_level else Refusal.TOO_STEEP


def _overrun(ledger: Ledger, rider: Unit, target: Pos) -> None:
    """It draws no reply. Someone unseen on the tile beyond pulls the rider up where it is."""
    state, beyond = ledger.state, tile_beyond(ledger.state.land, rider.pos, target)
    swing(ledger, rider.id, Action.OVERRUN, target)
    hit(ledger, rider, target, ev.Cause.STRIKE)
    if beyond is not None and not state.unit_at(beyond):
        relocate(ledger, ev.Stepped(rider.id, beyond, bearing(rider.pos, target)))
        mines.tread(ledger, rider.id)


OVERRUN = Ability(ADJACENT, Target.ENEMY, _overrun, _check, in_line, harms=True)
