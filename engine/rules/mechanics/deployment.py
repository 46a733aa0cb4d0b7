"""Bringing units on to the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.grid.position import Facing, Pos, bearing, pack
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Placement
from engine.rules.model.gamemap import Post
from engine.rules.model.unit import Side, Unit, UnitId, side_of, unit_id
from engine.rules.model.world import World
from engine.rules.rng import Rng


def deploy(ledger: Ledger, side: Side, placements: Sequence[Placement], shuffle: int = 0) -> None:
    units = starting_units(ledger.state, side, placements)
    if units and ledger.state.land.has_decoys:
        units = _with_spare_ids(ledger.state, units, len(units) - len(placements), shuffle)
    for unit in units:
        ledger.emit(ev.Arrived(ledger.state.team_of(unit), unit))
    ledger.emit(ev.Deployed(side, len(units)))


def starting_units(world: World, side: Side, placements: Sequence[Placement]) -> list[Unit]:
    """The map's own units for a side, then those it placed, which face the middle."""
    gamemap = world.setup.map
    middle = pack(gamemap.width // 2, gamemap.height // 2)
    placed = (Post(spot.kind, spot.pos, bearing(spot.pos, middle)) for spot in placements)
    return [
        enlist(world, unit_id(side, number), post, post.pos)
        for number, post in enumerate((*gamemap.camps[side].posts, *placed))
    ]


def _with_spare_ids(world: World, units: list[Unit], posts: int, shuffle: int) -> list[Unit]:
    """Deals twice as many ids as units, the rest for decoys. The map's own units keep theirs."""
    free = world.setup.free_ids(units[0].side)[: 2 * len(units) - posts]
    ids = [unit.id for unit in units[:posts]] + (Rng(shuffle).shuffled(free) if shuffle else free)
    makers = [unit.id for unit in units if _could_make_a_decoy(world, unit)]
    spares = {key: ids[len(units) + n :: len(makers)] for n, key in enumerate(makers)}
    return [
        replace(unit, id=key, recruit=unit.number, decoy_ids=tuple(spares.get(unit.id, ())))
        for unit, key in zip(units, ids, strict=False)
    ]


def _could_make_a_decoy(world: World, unit: Unit) -> bool:
    commander = world.setup.commander(unit.side)
    traits = unit.traits + (commander.power_traits if commander else ())
    return Action.DECOY in world.land.with_traits(unit.kind, traits).actions


def enlist(world: World, key: UnitId, post: Post, pos: Pos) -> Unit:
    unit = fresh_unit(world, key, post.kind, pos, post.facing, post.traits)
    return replace(unit, hp=min(post.hp, unit.hp)) if post.hp else unit


def fresh_unit(
    world: World, key: UnitId, kind: str, pos: Pos, facing: Facing, traits: tuple[str, ...] = ()
) -> Unit:
    """Unhurt and fully supplied, with those of its own and its side's traits that affect it."""
    land, held = world.land, (*traits, *world.setup.traits(side_of(key)))
    traits = tuple(name for name in held if land.traits[name].affects(kind))
    stats = land.with_traits(kind, traits)
    return Unit(key, kind, pos, facing, stats.hp, stock=stats.mines, traits=traits, uses=stats.uses)
