"""What would stop a well-formed map from being played."""

from collections.abc import Iterator

from engine.grid.position import Pos, spell
from engine.grid.reach import flood
from engine.rules.catalog import Catalog
from engine.rules.gamemap import Camp, GameMap
from engine.rules.land import Land, land_of

MIN_BEACONS = 3
WALKER = "guard"
"""The class by which distances and connection are judged."""


def problems(gamemap: GameMap, catalog: Catalog) -> list[str]:
    """Empty for a playable map."""
    land = land_of(gamemap, catalog)
    found = []
    if len(gamemap.camps) < 2:
        found.append(f"a map needs at least 2 sides, and this has {len(gamemap.camps)}")
    if not gamemap.objectives and len(gamemap.beacons) < MIN_BEACONS:
        count = len(gamemap.beacons)
        found.append(f"a skirmish needs at least {MIN_BEACONS} beacons, and this has {count}")
    found += _misplaced(land)
    for side, camp in enumerate(gamemap.camps):
        found += (f"side {side} {problem}" for problem in _camp_problems(land, camp))
    return found


def _misplaced(land: Land) -> Iterator[str]:
    gamemap = land.map
    stranded: dict[str, Pos] = {}
    for label, pos in gamemap.landmarks():
        if not land.terrain(pos).walkable:
            stranded.setdefault(label, pos)
    for label, pos in stranded.items():
        yield f"{label} is on {land.terrain(pos).name} at {spell(pos)}"

    claims = [("a minefield", field.tiles) for field in gamemap.minefields]
    for side, camp in enumerate(gamemap.camps):
        claims.append((f"side {side}", (*camp.zone, *(post.pos for post in camp.posts))))
    owners: dict[Pos, str] = {}
    for label, tiles in claims:
        if shared := sorted(owners.keys() & set(tiles)):
            yield f"{label} overlaps {owners[shared[0]]} at {spell(shared[0])}"
        owners |= dict.fromkeys(tiles, label)


def _camp_problems(land: Land, camp: Camp) -> Iterator[str]:
    posts = [post.pos for post in camp.posts]
    if not posts and not (camp.zone and camp.squad):
        yield "has no units: it needs a zone and a squad"
        return
    if len(set(posts)) < len(posts):
        yield "has two units on one tile"
    if problem := squad_problem(land, camp, camp.squad):
        yield f"cannot field its squad: {problem}"
    reached = flood(land.footing(WALKER), land.grid.bits([*camp.zone, *posts])).tiles
    for pos in land.map.beacons:
        if not land.grid.has(reached, pos):
            yield f"cannot reach the beacon at {spell(pos)}"


def squad_problem(land: Land, camp: Camp, kinds: tuple[str, ...]) -> str | None:
    """Why a side could not deploy these classes, if it could not."""
    room = set(camp.zone) - {post.pos for post in camp.posts}
    for kind in kinds:
        if kind not in land.classes or not land.classes[kind].price:
            return f"{kind} cannot be bought"
    price = sum(land.classes[kind].price for kind in kinds)
    if price > camp.budget:
        return f"it costs {price} points, and the budget is {camp.budget}"
    room = {pos for pos in room if all(land.can_stand(kind, pos) for kind in set(kinds))}
    if len(kinds) > len(room):
        return f"it has {len(kinds)} units, and the zone has room for {len(room)}"
    return None if kinds or camp.posts else "it has no units"
