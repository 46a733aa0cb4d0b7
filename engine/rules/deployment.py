"""Bringing units on to the board."""

from collections.abc import Sequence

from engine.grid.position import Facing, Pos, bearing, pack
from engine.rules import events as ev
from engine.rules.commands import Placement
from engine.rules.ledger import Ledger
from engine.rules.unit import Side, Unit, unit_id
from engine.rules.world import World


def deploy(ledger: Ledger, side: Side, placements: Sequence[Placement]) -> None:
    units = muster(ledger.state, side, placements)
    for unit in units:
        ledger.emit(ev.Arrived(ledger.state.team_of(unit), unit))
    ledger.emit(ev.Deployed(side, len(units)))


def muster(world: World, side: Side, placements: Sequence[Placement]) -> list[Unit]:
    """The map's own units for a side, then those it placed, which face the middle."""
    gamemap = world.setup.map
    middle = pack(gamemap.width // 2, gamemap.height // 2)
    spots: list[tuple[str, Pos, Facing]] = [
        (post.kind, post.pos, post.facing) for post in gamemap.camps[side].posts
    ]
    spots += [(spot.kind, spot.pos, bearing(spot.pos, middle)) for spot in placements]
    classes = world.land.classes
    return [
        Unit(unit_id(side, number), kind, pos, facing, classes[kind].hp, stock=classes[kind].mines)
        for number, (kind, pos, facing) in enumerate(spots)
    ]
