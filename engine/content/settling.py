"""Giving bare ground two fair zones and three beacons."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.layers import DEFAULT_BUDGET, DEFAULT_SQUAD
from engine.content.problems import WALKER
from engine.grid.bitboard import Bits
from engine.grid.position import Pos, distance, pack
from engine.grid.reach import flood, reach
from engine.rules.catalog import Catalog
from engine.rules.gamemap import Camp, GameMap
from engine.rules.land import Land, land_of

MARCH_TURNS = 4
_SITES_TRIED = 24
_ROOMY_ZONE = 9


class _Layout(NamedTuple):
    merit: int
    zones: tuple[tuple[Pos, ...], ...]
    beacons: tuple[Pos, ...]


def settle(gamemap: GameMap, catalog: Catalog) -> GameMap:
    """Unchanged if there is no room.

    All is placed within two turns' march of one site, and so within four of everything else.
    """
    land = land_of(gamemap, catalog)
    layouts = [layout for site in _sites(land) if (layout := _lay_out(land, site))]
    if not layouts:
        return gamemap
    _, zones, beacons = max(layouts, key=lambda layout: layout.merit)
    camps = tuple(Camp(zone, DEFAULT_SQUAD, DEFAULT_BUDGET) for zone in zones)
    return replace(gamemap, camps=camps, beacons=beacons)


def largest_region(land: Land) -> Bits:
    footing = land.footing(WALKER)
    best, left = 0, footing.passable
    while left.bit_count() > best.bit_count():
        region = flood(footing, left & -left).tiles
        best = max(best, region, key=int.bit_count)
        left &= ~region
    return best


def _sites(land: Land) -> Iterator[Pos]:
    """Well-spaced tiles of the largest region, from the middle of the map outwards."""
    middle = pack(land.grid.width // 2, land.grid.height // 2)
    chosen: list[Pos] = []
    for pos in sorted(land.grid.positions(largest_region(land)), key=lambda p: distance(p, middle)):
        if all(distance(pos, other) > 2 for other in chosen):
            chosen.append(pos)
            yield pos
            if len(chosen) == _SITES_TRIED:
                return


def _lay_out(land: Land, site: Pos) -> _Layout | None:
    footing, march = land.footing(WALKER), land.classes[WALKER].move * MARCH_TURNS
    tiles = land.grid.positions(reach(footing, site, march // 2).tiles)

    def costs(origin: Pos) -> dict[Pos, int]:
        found = reach(footing, origin, 2 * march)
        return {pos: found.cost(pos) or 0 for pos in tiles}

    from_west = costs(max(tiles, key=costs(site).__getitem__))
    from_east = costs(max(tiles, key=from_west.__getitem__))
    size = min(_ROOMY_ZONE, (len(tiles) - 3) // 2, max(len(tiles) // 6, len(DEFAULT_SQUAD)))
    west = sorted(tiles, key=from_west.__getitem__)[:size]
    east = sorted((pos for pos in tiles if pos not in west), key=from_east.__getitem__)[:size]
    if size < len(DEFAULT_SQUAD):
        return None

    marches = [flood(footing, land.grid.bits(zone), 2 * march) for zone in (west, east)]
    gaps = {
        pos: (marches[0].cost(pos) or 0, marches[1].cost(pos) or 0)
        for pos in tiles
        if pos not in west and pos not in east
    }
    unfairness, beacons = _beacons(gaps)
    spacing = min(distance(a, b) for a in beacons for b in beacons if a != b)
    merit = len(tiles) // 8 + 3 * min(spacing, 6) - 20 * unfairness
    return _Layout(merit, (tuple(sorted(west)), tuple(sorted(east))), beacons)


def _beacons(gaps: dict[Pos, tuple[int, int]]) -> tuple[int, tuple[Pos, ...]]:
    """One beacon as near to both sides as can be, and a pair that mirror each other."""
    middle = min(gaps, key=lambda pos: (abs(gaps[pos][0] - gaps[pos][1]), sum(gaps[pos])))
    others = [pos for pos in gaps if pos != middle]

    def skew(a: Pos, b: Pos) -> int:
        return abs(gaps[a][0] - gaps[b][1]) + abs(gaps[a][1] - gaps[b][0])

    def fault(pair: tuple[Pos, Pos]) -> tuple[int, int, int]:
        a, b = pair
        spacing = min(distance(a, b), distance(a, middle), distance(b, middle))
        return skew(a, b), -min(spacing, 6), abs(gaps[a][0] - gaps[a][1])

    pair = min(((a, b) for a in others for b in others if a < b), key=fault)
    return skew(*pair) + abs(gaps[middle][0] - gaps[middle][1]), tuple(sorted((middle, *pair)))
