"""What would stop a well-formed map from being played."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content.maps.regions import Roamer, march_costs
from engine.grid.bitboard import Bits
from engine.grid.footing import Footing
from engine.grid.position import Pos, spell
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import Camp, GameMap, Goal
from engine.rules.model.land import Land, land_of
from engine.rules.model.unit import MAX_SQUAD, Side, side_of

MIN_BEACONS = 3
MAX_BEACONS = 32
WALKER = "guard"
"""The class by which distances and connection are judged."""


class Problem(NamedTuple):
    text: str
    pos: Pos | None = None
    """Where to look, if it is at one place."""


def walker_footing(land: Land) -> Footing:
    return land.footing(land.classes[WALKER])


def problems(gamemap: GameMap, catalog: Catalog) -> list[str]:
    """Empty for a playable map."""
    return [problem.text for problem in find_problems(land_of(gamemap, catalog))]


def find_problems(land: Land) -> Iterator[Problem]:
    gamemap = land.map
    if len(gamemap.camps) < 2:
        yield Problem(f"a map needs at least 2 sides, and this has {len(gamemap.camps)}")
    beacons = len(gamemap.beacons)
    if not gamemap.objectives and beacons < MIN_BEACONS:
        yield Problem(f"a skirmish needs at least {MIN_BEACONS} beacons, and this has {beacons}")
    if beacons > MAX_BEACONS:
        yield Problem(f"a map may have at most {MAX_BEACONS} beacons, and this has {beacons}")
    yield from _on_unwalkable_ground(land)
    yield from _overlaps(gamemap)
    for side in range(len(gamemap.camps)):
        yield from _side_problems(land, side)


def squad_problem(land: Land, camp: Camp, kinds: tuple[str, ...]) -> str | None:
    """Why a side could not deploy these classes, if it could not."""
    room = set(camp.zone) - {post.pos for post in camp.posts}
    for kind in kinds:
        if kind not in land.classes or not land.classes[kind].price:
            return f"{kind} cannot be bought"
    price = sum(land.classes[kind].price for kind in kinds)
    if price > camp.budget:
        return f"it costs {price} points, and the budget is {camp.budget}"
    if (strength := len(kinds) + len(camp.posts)) > MAX_SQUAD:
        return f"the side would have {strength} units, and the most is {MAX_SQUAD}"
    room = {
        pos for pos in room if all(land.can_stand(land.classes[kind], pos) for kind in set(kinds))
    }
    if len(kinds) > len(room):
        return f"it has {len(kinds)} units, and the zone has room for {len(room)}"
    return None if kinds or camp.posts else "it has no units"


def marches(land: Land) -> list[list[int]]:
    """For each side of a playable map, what it costs to walk to each beacon, nearest first."""
    found = []
    for camp in land.map.camps:
        start = land.grid.bits([*camp.zone, *(post.pos for post in camp.posts)])
        found.append(sorted(march_costs(walker_footing(land), start, land.map.beacons)))
    return found


def _on_unwalkable_ground(land: Land) -> Iterator[Problem]:
    first: dict[str, Pos] = {}
    for label, pos in land.map.landmarks():
        if not land.terrain(pos).walkable:
            first.setdefault(label, pos)
    for label, pos in first.items():
        yield Problem(f"{label} is on {land.terrain(pos).name} at {spell(pos)}", pos)


def _overlaps(gamemap: GameMap) -> Iterator[Problem]:
    claims = [("a minefield", field.tiles) for field in gamemap.minefields]
    for side, camp in enumerate(gamemap.camps):
        claims.append((f"side {side}", (*camp.zone, *(post.pos for post in camp.posts))))
    owners: dict[Pos, str] = {}
    for label, tiles in claims:
        if shared := owners.keys() & set(tiles):
            pos = min(shared)
            yield Problem(f"{label} overlaps {owners[pos]} at {spell(pos)}", pos)
        owners |= dict.fromkeys(tiles, label)


def _side_problems(land: Land, side: Side) -> Iterator[Problem]:
    gamemap, grid = land.map, land.grid
    camp = gamemap.camps[side]
    posts = [post.pos for post in camp.posts]
    if not posts and not (camp.zone and camp.squad):
        yield Problem(f"side {side} has no units: it needs a zone and a squad")
        return
    start = (*camp.zone, *posts)
    if len(set(posts)) < len(posts):
        yield Problem(f"side {side} has two units on one tile", max(posts, key=posts.count))
    if problem := squad_problem(land, camp, camp.squad):
        yield Problem(f"side {side} cannot field its squad: {problem}", start[0])

    roamer = Roamer()

    def roams(kind: str, origins: tuple[Pos, ...]) -> Bits:
        return roamer.roam(land.footing(land.classes[kind]), grid.bits(origins))

    reached = roams(WALKER, start)
    for pos in gamemap.beacons[:MAX_BEACONS]:
        if land.terrain(pos).walkable and not grid.has(reached, pos):
            yield Problem(f"side {side} cannot reach the beacon at {spell(pos)}", pos)
    for aim in gamemap.objectives:
        if aim.side != side or not aim.tiles:
            continue
        walkers: list[tuple[str, tuple[Pos, ...]]]
        if aim.goal is Goal.ESCORT and aim.unit is not None and side_of(aim.unit) == side:
            envoy = gamemap.posts()[aim.unit]
            walkers = [(envoy.kind, (envoy.pos,))]
        else:
            kinds = {*camp.squad, *(post.kind for post in camp.posts)} & land.classes.keys()
            walkers = [(kind, start) for kind in kinds]
        goal = grid.bits(aim.tiles)
        if not any(roams(*walker) & goal for walker in walkers):
            yield Problem(
                f"side {side} cannot reach its objective at {spell(aim.tiles[0])}", aim.tiles[0]
            )
