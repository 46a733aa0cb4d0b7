"""What a user's bot may ask of a view, answered by the rules themselves, in plain collections."""

from msgspec.structs import replace

from engine.ai.strategy.distances import NO_WAY, distances_to
from engine.grid.position import Pos
from engine.rules.mechanics.ambush import watched_tiles
from engine.rules.model.unit import Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.options import Moves, threatened
from engine.rules.queries.threats import in_its_turn, threats_to


def routes(view: View, unit: Unit) -> dict[Pos, tuple[Pos, ...]]:
    """A path to each tile on which a whole move could end. The unit may be an enemy."""
    return {path[-1]: path for path in Moves(view, unit).paths()}


def steps_between(view: View, unit: Unit, start: Pos, goal: Pos) -> int | None:
    """The movement that the way would cost with nobody in it, or None if there is no way.

    A tile of a minefield counts one more, for those who walk.
    """
    for pos in (start, goal):
        view.land.grid.checked_index(pos)
    cost = distances_to(view.land, view.stats(unit), (goal,)).cost(start)
    return None if cost == NO_WAY else cost


def reach(view: View, unit: Unit) -> set[Pos]:
    """The tiles that a unit could hit with a whole move and an attack. It may be an enemy."""
    is_enemy = view.team_of(unit) != view.team
    tiles = threatened(view, in_its_turn(view, unit) if is_enemy else unit)
    return set(view.land.grid.positions(tiles))


def threats(view: View, unit: Unit, pos: Pos) -> dict[UnitId, int]:
    """The hardest blow that each enemy in sight could deal to a unit, if it stood on a tile."""
    view.land.grid.checked_index(pos)
    moved = view.copy()
    moved.units[unit.id] = there = replace(unit, pos=pos)
    return threats_to(moved, there)


def watched(view: View, unit: Unit) -> set[Pos]:
    """The tiles that a unit would cover if it lay in wait where it stands, as it faces."""
    tiles = watched_tiles(view.land, view.stats(unit), unit.pos, unit.facing)
    return set(view.land.grid.positions(tiles))
