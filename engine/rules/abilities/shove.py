"""Pushing a neighbour one tile, into whatever is there."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import ADJACENT, Ability, Target, in_line, tile_beyond
from engine.rules.mechanics.combat import hurt, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mines import tread
from engine.rules.mechanics.vision import relocate
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.land import Land
from engine.rules.model.unit import Stage, Unit


def _shove(ledger: Ledger, shover: Unit, target: Pos) -> None:
    state, land = ledger.state, ledger.state.land
    victim = state.unit_at(target)
    assert victim is not None
    swing(ledger, shover.id, Action.SHOVE, target)
    if state.team_of(victim) != state.team_of(shover):
        hurt(ledger, victim.id, land.stats(shover).shove_damage, ev.Cause.STRIKE)
    push(ledger, shover.pos, target)


def push(ledger: Ledger, origin: Pos, target: Pos) -> None:
    """Whoever still stands on the target, one tile away from the origin."""
    state, land = ledger.state, ledger.state.land
    victim = state.unit_at(target)
    if victim is None or land.stats(victim).steadfast:
        return
    landing = tile_beyond(land, origin, target)
    if landing is None or _is_barred(land, victim, landing):
        hurt(ledger, victim.id, land.tuning.collision_damage, ev.Cause.COLLISION)
    elif bystander := state.unit_at(landing):
        for unit in (victim, bystander):
            hurt(ledger, unit.id, land.tuning.collision_damage, ev.Cause.COLLISION)
    else:
        relocate(ledger, ev.Pushed(victim.id, landing))
        _land(ledger, victim, landing)


def _is_barred(land: Land, victim: Unit, landing: Pos) -> bool:
    """A wall or a cliff face stops anyone; a flyer will not be pushed where it cannot stop."""
    flies = land.stats(victim).flies
    if not flies and land.height(landing) - land.height(victim.pos) > 1:
        return True
    return not land.can_stand(land.stats(victim), landing) and (
        flies or not land.terrain(landing).drowns
    )


def _land(ledger: Ledger, victim: Unit, landing: Pos) -> None:
    state, land = ledger.state, ledger.state.land
    if state.stats(victim).flies:
        return
    if not land.can_stand(land.stats(victim), landing):
        hurt(ledger, victim.id, victim.hp, ev.Cause.DROWNING)
        return
    drop = land.height(victim.pos) - land.height(landing)
    hurt(ledger, victim.id, (drop - 1) * land.tuning.fall_damage, ev.Cause.FALL)
    if victim.id in state.units and tread(ledger, victim.id):
        ledger.spend(victim.id, Stage.DONE)


SHOVE = Ability(ADJACENT, Target.ANY_UNIT, _shove, footprint=in_line, harms=True)
