"""Giving imported ground the fair zones and beacons that it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.maps.layers import DEFAULT_BUDGET, DEFAULT_SQUAD
from engine.content.maps.problems import MIN_BEACONS, WALKER, walker_footing
from engine.content.maps.regions import LONG_MARCH, march_costs, regions
from engine.grid.bitboard import Bits
from engine.grid.position import Pos, distance, pack
from engine.grid.reach import flood, reach
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import Camp, GameMap
from engine.rules.model.land import Land, land_of

MARCH_TURNS = 4
_SITES_TRIED = 24
_ROOMY_ZONE = 9
_AMPLE_SPACING = 6
_PLACES_WEIGHED = 150


class _Layout(NamedTuple):
    merit: int
    zones: tuple[tuple[Pos, ...], ...]
    beacons: tuple[Pos, ...]


def with_zones_and_beacons(gamemap: GameMap, catalog: Catalog) -> GameMap:
    """Keeps the zones or beacons that the map has. Unchanged if there is no room for the rest.

    New zones, with their beacons, lie within two turns' march of one site, and so within four
    of each other.
    """
    land = land_of(gamemap, catalog)
    if gamemap.camps:
        zones = [camp.zone for camp in gamemap.camps]
        return replace(gamemap, beacons=gamemap.beacons or _beacons_between(land, zones))
    layouts = [layout for site in _sites(land) if (layout := _lay_out(land, site))]
    if not layouts:
        return gamemap
    best = max(layouts, key=lambda layout: layout.merit)
    camps = tuple(Camp(zone, DEFAULT_SQUAD, DEFAULT_BUDGET) for zone in best.zones)
    return replace(gamemap, camps=camps, beacons=best.beacons)


def _sites(land: Land) -> Iterator[Pos]:
    """Well-spaced tiles of the largest region, from the middle of the action outwards."""
    grid, footing, beacons = land.grid, walker_footing(land), land.map.beacons
    region: Bits = 0
    left = footing.passable & (grid.bits(beacons) or grid.everywhere)
    unseen = footing.passable.bit_count()
    for found in regions(footing, left):
        region = max(region, found, key=int.bit_count)
        if (unseen := unseen - found.bit_count()) <= region.bit_count():
            break
    hubs = beacons[:8] or (pack(grid.width // 2, grid.height // 2),)
    chosen: list[Pos] = []
    for pos in sorted(grid.positions(region), key=lambda p: max(distance(p, h) for h in hubs)):
        if all(distance(pos, other) > 2 for other in chosen):
            chosen.append(pos)
            yield pos
            if len(chosen) == _SITES_TRIED:
                return


def _lay_out(land: Land, site: Pos) -> _Layout | None:
    grid, given = land.grid, land.map.beacons
    footing, march = walker_footing(land), land.classes[WALKER].move * MARCH_TURNS
    spoken_for = land.minefields | grid.bits(given)
    tiles = grid.positions(reach(footing, site, march // 2).tiles & ~spoken_for)
    room = (len(tiles) - MIN_BEACONS) // 2
    size = min(_ROOMY_ZONE, room, max(len(tiles) // 6, len(DEFAULT_SQUAD)))
    if size < len(DEFAULT_SQUAD):
        return None

    def nearest_first(origin: Pos) -> list[Pos]:
        found = reach(footing, origin, 2 * march)
        return sorted(tiles, key=lambda pos: found.cost(pos) or 0)

    from_west = nearest_first(nearest_first(site)[-1])
    west = from_west[:size]
    east = [pos for pos in nearest_first(from_west[-1]) if pos not in west][:size]
    zones = tuple(sorted(west)), tuple(sorted(east))
    places = given[:_PLACES_WEIGHED] or [pos for pos in tiles if pos not in west + east]
    costs = _costs(land, zones, places, LONG_MARCH if given else 2 * march)
    beacons = given or _choose_beacons(costs)
    weighed = [pos for pos in beacons if pos in costs]
    spacing = 0 if given else _spacing(beacons)
    merit = len(tiles) // 8 + 3 * spacing - 20 * _unfairness([costs[pos] for pos in weighed])
    return _Layout(merit, zones, beacons)


def _beacons_between(land: Land, zones: Sequence[Sequence[Pos]]) -> tuple[Pos, ...]:
    grid = land.grid
    footing, starts = walker_footing(land), [grid.bits(zone) for zone in zones]
    shared = grid.everywhere & ~grid.bits(pos for zone in zones for pos in zone)
    for start in starts:
        shared &= flood(footing, start, LONG_MARCH).tiles
    if shared.bit_count() < MIN_BEACONS:
        return ()
    # Widening the march until the sides overlap finds the front without pricing every tile.
    budget, front = 0, 0
    while front.bit_count() < min(shared.bit_count(), _PLACES_WEIGHED // 2):
        budget += 1 + budget // 16
        front = shared
        for start in starts:
            front &= flood(footing, start, budget).tiles
    places = grid.positions(front)
    places = places[:: len(places) // _PLACES_WEIGHED + 1]
    return _choose_beacons(_costs(land, zones, places, budget))


def _costs(
    land: Land, zones: Sequence[Sequence[Pos]], places: Sequence[Pos], most: int
) -> dict[Pos, list[int]]:
    """For each place, each side's march to it."""
    marches = [
        march_costs(walker_footing(land), land.grid.bits(zone), places, most) for zone in zones
    ]
    return {pos: costs for pos, *costs in zip(places, *marches, strict=True)}


def _choose_beacons(costs: dict[Pos, list[int]]) -> tuple[Pos, ...]:
    """One as near to all sides as can be, and the pair that best make up for each other."""
    middle = min(costs, key=lambda pos: (_unfairness([costs[pos]]), sum(costs[pos])))
    others = [pos for pos in costs if pos != middle]
    flank = max(others, key=lambda pos: _spacing((middle, pos)) - _unfairness([costs[pos]]))

    def fault(pos: Pos) -> tuple[int, int]:
        return _unfairness([costs[flank], costs[pos]]), -_spacing((middle, flank, pos))

    return tuple(sorted((middle, flank, min((pos for pos in others if pos != flank), key=fault))))


def _unfairness(marches: Sequence[Sequence[int]]) -> int:
    """From each beacon's cost to each side: how unlike the sides' nearest, next nearest... are."""
    by_side = [sorted(costs) for costs in zip(*marches, strict=True)]
    return sum(max(rank) - min(rank) for rank in zip(*by_side, strict=True))


def _spacing(beacons: Sequence[Pos]) -> int:
    return min(_AMPLE_SPACING, *(distance(a, b) for a in beacons for b in beacons if a != b))
