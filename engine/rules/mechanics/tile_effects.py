"""Fire, smoke and flares, which lie on the ground for a time and are seen by all."""

from collections.abc import Mapping

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.mechanics.combat import hurt
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import look_again
from engine.rules.model import events as ev
from engine.rules.model.status import EffectKind, TileEffect
from engine.rules.model.unit import Side
from engine.rules.model.world import World


def begin_effect(ledger: Ledger, kind: EffectKind, side: Side, tiles: Bits, turns: int) -> None:
    state = ledger.state
    land, covered = state.land, tuple(state.land.grid.positions(tiles))
    ledger.emit(ev.EffectBegan(TileEffect(kind, side, covered, state.status.round, turns)))
    if kind is EffectKind.FIRE:
        _burn(ledger, tiles)
        remains = ((pos, land.terrain(pos).burns_to) for pos in covered)
        change_ground(ledger, {pos: name for pos, name in remains if name})
    else:
        look_again(ledger)


def change_ground(ledger: Ledger, patches: Mapping[Pos, str]) -> None:
    """Whoever cannot stand on what is left, as when a bridge burns, is lost with it."""
    state = ledger.state
    ledger.emit(ev.GroundChanged(tuple(patches.items())))
    for unit in list(state.units.values()):
        if unit.pos in patches and not state.land.can_stand(state.stats(unit), unit.pos):
            drowns = state.land.terrain(unit.pos).drowns
            hurt(ledger, unit.id, unit.hp, ev.Cause.DROWNING if drowns else ev.Cause.RUBBLE)
    look_again(ledger)


def age_effects(ledger: Ledger, side: Side) -> None:
    """As a side's turn begins. Those of a side that is out age with the next to play."""
    state = ledger.state
    for effect in state.status.effects:
        if effect.side != side and state.status.playing[effect.side]:
            continue
        if effect.kind is EffectKind.FIRE:
            ahead = next_to_catch(state, effect)
            ledger.emit(ev.EffectEnded(effect))
            _burn(ledger, state.land.grid.bits(effect.tiles))
            if ahead:
                begin_effect(ledger, effect.kind, side, ahead, effect.turns - 1)
        elif state.status.round >= effect.round + effect.turns:
            ledger.emit(ev.EffectEnded(effect))
            look_again(ledger)


def next_to_catch(world: World, fire: TileEffect) -> Bits:
    grid = world.land.grid
    return grid.spread(grid.bits(fire.tiles)) & world.land.flammable if fire.turns else 0


def about_to_burn(world: World) -> Bits:
    """Where a unit would be burnt, were it still there when each fire next moves on."""
    tiles = 0
    for effect in world.status.effects:
        if effect.kind is EffectKind.FIRE:
            tiles |= world.land.grid.bits(effect.tiles) | next_to_catch(world, effect)
    return tiles


def _burn(ledger: Ledger, tiles: Bits) -> None:
    land = ledger.state.land
    for unit in list(ledger.state.units.values()):
        if land.grid.has(tiles, unit.pos):
            hurt(ledger, unit.id, land.tuning.fire_damage, ev.Cause.FIRE)
