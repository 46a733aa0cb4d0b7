"""Bringing down a building or a bridge. The wreck hurts all but its maker, on it or beside it."""

from engine.grid.bitboard import Bits
from engine.grid.position import Pos, distance
from engine.rules.abilities.ability import Ability, Target, cross
from engine.rules.mechanics import mines
from engine.rules.mechanics.combat import hurt, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.tile_effects import change_ground
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View


def _check(view: View, sapper: Unit, target: Pos) -> Refusal | None:
    falls_to = view.land.terrain(target).falls_to
    if not falls_to or target in view.setup.map.beacons:
        return Refusal.WILL_NOT_FALL
    if not view.sees(target):
        return Refusal.OUT_OF_SIGHT
    # Dropping a bridge from under a unit would be a kill with no answer.
    remains = next(terrain for terrain in view.land.catalog.terrain if terrain.name == falls_to)
    return Refusal.OCCUPIED if view.unit_at(target) and not remains.walkable else None


def _buildings(view: View) -> Bits:
    return view.land.breakable


def _demolish(ledger: Ledger, sapper: Unit, target: Pos) -> None:
    state, land = ledger.state, ledger.state.land
    remains = land.terrain(target).falls_to
    assert remains is not None
    swing(ledger, sapper.id, Action.DEMOLISH, target)
    if target in state.mines:
        mines.burst(ledger, target)
    for unit in list(state.units.values()):
        if distance(unit.pos, target) <= 1 and unit.id != sapper.id and not land.stats(unit).flies:
            hurt(ledger, unit.id, land.tuning.rubble_damage, ev.Cause.RUBBLE)
    change_ground(ledger, {target: remains})


DEMOLISH = Ability(
    (1, 2),
    Target.TILE,
    _demolish,
    _check,
    cross,
    harms=True,
    conspicuous=True,
    uses=1,
    shortlist=_buildings,
)
