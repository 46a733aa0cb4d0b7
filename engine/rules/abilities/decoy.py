"""A double that the enemy sees as a real unit, until it is hit or stood beside."""

from msgspec.structs import replace

from engine.grid.position import Pos, bearing
from engine.rules.abilities.ability import Ability, Target
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import notice
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View


def _check(view: View, scout: Unit, target: Pos) -> Refusal | None:
    if not scout.decoy_ids:
        return Refusal.NO_USES_LEFT
    if not view.sees(target):
        return Refusal.OUT_OF_SIGHT
    if not view.land.can_stand(view.stats(scout), target):
        return Refusal.IMPASSABLE
    return Refusal.OCCUPIED if view.unit_at(target) else None


def _decoy(ledger: Ledger, scout: Unit, target: Pos) -> None:
    """A unit has one at a time, so a new one takes the old one's place."""
    state, key = ledger.state, replace(scout, uses=scout.uses - 1).decoy_id
    assert key is not None
    ledger.emit(ev.Acted(scout.id, Action.DECOY, target))
    if scout.decoy_id in state.units:
        ledger.emit(ev.Unmasked(scout.decoy_id))
    double = replace(scout.outward(), id=key, pos=target, facing=bearing(scout.pos, target))
    double = replace(double, replied=False, exposed=False, stage=Stage.DONE, decoy=True)
    ledger.emit(ev.Arrived(state.team_of(scout), double))
    notice(ledger, key)


DECOY = Ability((1, 3), Target.TILE, _decoy, _check, uses=1, secret=True)
