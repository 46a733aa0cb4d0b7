"""Lighting a patch for the team for a round, forest included."""

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.abilities.ability import Ability, Target
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.tile_effects import begin_effect
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.land import Land
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Unit

_RADIUS = 2


def _patch(land: Land, origin: Pos, target: Pos) -> Bits:
    return land.grid.spread(land.grid.bit(target), _RADIUS)


def _flare(ledger: Ledger, archer: Unit, target: Pos) -> None:
    ledger.emit(ev.Acted(archer.id, Action.FLARE, target))
    begin_effect(
        ledger, EffectKind.FLARE, archer.side, _patch(ledger.state.land, archer.pos, target), 1
    )


FLARE = Ability((2, 7), Target.TILE, _flare, footprint=_patch, conspicuous=True, uses=1)
