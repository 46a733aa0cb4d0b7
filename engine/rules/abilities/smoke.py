"""A cross of smoke, which cuts sight and hides whoever is in it."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import Ability, Target, cross
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.tile_effects import begin_effect
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Unit


def _smoke(ledger: Ledger, medic: Unit, target: Pos) -> None:
    land = ledger.state.land
    ledger.emit(ev.Acted(medic.id, Action.SMOKE, target))
    tiles = cross(land, medic.pos, target)
    begin_effect(ledger, EffectKind.SMOKE, medic.side, tiles, land.tuning.smoke_rounds)


SMOKE = Ability((1, 3), Target.TILE, _smoke, footprint=cross, conspicuous=True, uses=1)
