"""Fetching a friend over anything, and setting it down alongside."""

from engine.grid.position import Pos, distance
from engine.rules.abilities.ability import Ability, Target
from engine.rules.mechanics import mines
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import relocate
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View, World


def drop_tile(world: World, kite: Unit, friend: Unit) -> Pos | None:
    """The free tile beside the carrier that is nearest to the friend.

    The carrier may be one imagined after a move, so the tile that it would leave is free.
    """
    land, stats = world.land, world.stats(friend)
    taken = {unit.pos for unit in world.units.values() if unit.id != kite.id}
    beside = land.grid.neighbours(kite.pos)
    free = [pos for pos in beside if land.can_stand(stats, pos) and pos not in taken]
    return min(free, key=lambda pos: distance(pos, friend.pos), default=None)


def _check(view: View, kite: Unit, target: Pos) -> Refusal | None:
    friend = view.unit_at(target)
    if friend is None or friend.decoy or view.stats(friend).flies:
        return Refusal.CANNOT_BE_CARRIED
    return Refusal.NO_ROOM if drop_tile(view, kite, friend) is None else None


def _lift(ledger: Ledger, kite: Unit, target: Pos) -> None:
    state, friend = ledger.state, ledger.state.unit_at(target)
    assert friend is not None
    pos = drop_tile(state, kite, friend)
    assert pos is not None
    ledger.emit(ev.Acted(kite.id, Action.LIFT, target))
    relocate(ledger, ev.Pushed(friend.id, pos))
    # A charge does not survive the flight, and a mine underfoot ends the friend's turn.
    stage = Stage.DONE if mines.tread(ledger, friend.id) else friend.stage
    ledger.spend(friend.id, stage, origin=friend.pos if friend.origin is None else friend.origin)


LIFT = Ability((2, 5), Target.ALLY, _lift, _check, uses=1)
