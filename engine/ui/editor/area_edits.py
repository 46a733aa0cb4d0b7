"""Moving, clearing and pasting a rectangle of a map, with all that stands on it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from msgspec.structs import replace

from engine.grid.position import Pos, pack, unpack
from engine.rules.model.gamemap import GameMap, Minefield
from engine.ui.editor import object_edits, terrain_edits


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, corner: Pos, opposite: Pos) -> Self:
        (x0, y0), (x1, y1) = unpack(corner), unpack(opposite)
        return cls(min(x0, x1), min(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1)

    def tiles(self) -> list[Pos]:
        columns = range(self.left, self.left + self.width)
        return [pack(x, y) for x in columns for y in range(self.top, self.top + self.height)]

    def carried(self, grip: Pos, to: Pos, gamemap: GameMap) -> Self:
        """It stops at the edge, so that nothing falls off unless the whole map is too small."""
        (x0, y0), (x1, y1) = unpack(grip), unpack(to)
        width, height = min(self.width, gamemap.width), min(self.height, gamemap.height)
        left = min(max(self.left + x1 - x0, 0), gamemap.width - width)
        top = min(max(self.top + y1 - y0, 0), gamemap.height - height)
        return type(self)(left, top, width, height)


def cleared(gamemap: GameMap, area: Area) -> GameMap:
    return object_edits.erased(_levelled(gamemap, area), set(area.tiles()))


def shifted(gamemap: GameMap, area: Area, target: Area) -> GameMap:
    """Units keep their names, routes and objectives. What lay at the target is lost."""
    places = _places(area, target)
    ground = _with_ground(_levelled(gamemap, area), gamemap, places)
    where: dict[Pos, Pos | None] = {**dict.fromkeys(places.values()), **places}
    return object_edits.moved(gamemap, ground, lambda pos: where.get(pos, pos))


def pasted(gamemap: GameMap, source: GameMap, area: Area, target: Area) -> GameMap:
    """Raises InputError past a limit. A name is one unit's, so a copy of that unit has none."""
    places = _places(area, target)

    def copies(tiles: Iterable[Pos]) -> tuple[Pos, ...]:
        return tuple(places[pos] for pos in tiles if pos in places)

    gamemap = object_edits.erased(_with_ground(gamemap, source, places), set(places.values()))
    owners = {pos: side for side, camp in enumerate(source.camps) for pos in copies(camp.zone)}
    gamemap = object_edits.with_zones(gamemap, owners)
    gamemap = object_edits.with_beacons(gamemap, copies(source.beacons))
    for field in source.minefields:
        if tiles := copies(field.tiles):
            mines = round(field.mines * len(tiles) / len(field.tiles))
            gamemap = object_edits.with_field(gamemap, Minefield(tiles, mines))
    names = {post.name for post in gamemap.posts().values()}
    for side, camp in enumerate(source.camps):
        for post in (post for post in camp.posts if post.pos in places):
            pos, name = places[post.pos], "" if post.name in names else post.name
            route = copies(post.route) or (pos,) * bool(post.route)
            copy = replace(post, pos=pos, name=name, route=route)
            gamemap = object_edits.with_post(gamemap, side, copy)
    return gamemap


def _places(area: Area, target: Area) -> dict[Pos, Pos]:
    fitting = area._replace(width=target.width, height=target.height)
    return dict(zip(fitting.tiles(), target.tiles(), strict=True))


def _levelled(gamemap: GameMap, area: Area) -> GameMap:
    tiles = area.tiles()
    grassed = terrain_edits.with_terrain(gamemap, dict.fromkeys(tiles, terrain_edits.BARE_TERRAIN))
    return terrain_edits.with_heights(grassed, dict.fromkeys(tiles, terrain_edits.BARE_HEIGHT))


def _with_ground(gamemap: GameMap, source: GameMap, places: Mapping[Pos, Pos]) -> GameMap:
    terrain = {new: source.legend[source.terrain[old]] for old, new in places.items()}
    heights = {new: source.heights[old] for old, new in places.items()}
    return terrain_edits.with_heights(terrain_edits.with_terrain(gamemap, terrain), heights)
