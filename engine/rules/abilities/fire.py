"""Setting forest alight. It burns whoever is in it, spreads, and leaves open ash."""

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.abilities.ability import Ability, Target, cross
from engine.rules.mechanics.combat import swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.tile_effects import begin_effect
from engine.rules.model.catalog import Action
from engine.rules.model.land import Land
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Unit
from engine.rules.model.world import View


def _kindling(land: Land, origin: Pos, target: Pos) -> Bits:
    return cross(land, origin, target) & land.flammable


def _check(view: View, mage: Unit, target: Pos) -> Refusal | None:
    return None if view.land.terrain(target).burns_to else Refusal.WILL_NOT_BURN


def _forest(view: View) -> Bits:
    return view.land.flammable


def _fire(ledger: Ledger, mage: Unit, target: Pos) -> None:
    land = ledger.state.land
    swing(ledger, mage.id, Action.FIRE, target)
    tiles = _kindling(land, mage.pos, target)
    begin_effect(ledger, EffectKind.FIRE, mage.side, tiles, land.tuning.fire_spreads)


FIRE = Ability(
    (2, 6),
    Target.TILE,
    _fire,
    _check,
    _kindling,
    harms=True,
    conspicuous=True,
    uses=1,
    shortlist=_forest,
)
