"""Changes to a map's terrain, heights and size. Each returns a new map."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from engine.content.maps.layers import bare_map, height_rows, terrain_rows
from engine.grid.footing import MAX_HEIGHT
from engine.grid.plane import Plane
from engine.grid.position import Pos, pack, unpack
from engine.rules.model.gamemap import GameMap
from engine.ui.editor.object_edits import moved

BARE_TERRAIN, BARE_HEIGHT = "grass", 1
"""Not 0, so that there is somewhere lower for water to go."""


def blank(title: str, size: int) -> GameMap:
    return bare_map(title, [[BARE_TERRAIN] * size] * size, [[BARE_HEIGHT] * size] * size)


def with_terrain(gamemap: GameMap, terrain: Mapping[Pos, str]) -> GameMap:
    legend = (*gamemap.legend, *sorted(set(terrain.values()) - set(gamemap.legend)))
    plane = gamemap.terrain
    if len(legend) > 1 << plane.depth:
        plane = Plane.packed(plane.width, plane.height, len(legend).bit_length(), plane.unpacked())
    numbers = ((pos, legend.index(name)) for pos, name in terrain.items())
    return replace(gamemap, legend=legend, terrain=_put(plane, numbers))


def with_heights(gamemap: GameMap, heights: Mapping[Pos, int]) -> GameMap:
    levels = ((pos, min(max(height, 0), MAX_HEIGHT)) for pos, height in heights.items())
    return replace(gamemap, heights=_put(gamemap.heights, levels))


def resized(gamemap: GameMap, width: int, height: int) -> GameMap:
    """About the middle. New ground carries on from the old edge, so that rivers still run out."""
    dx, dy = int((width - gamemap.width) / 2), int((height - gamemap.height) / 2)
    columns = [min(max(x - dx, 0), gamemap.width - 1) for x in range(width)]
    rows = [min(max(y - dy, 0), gamemap.height - 1) for y in range(height)]
    terrain, heights = terrain_rows(gamemap), height_rows(gamemap)
    ground = bare_map(
        gamemap.title,
        [[terrain[y][x] for x in columns] for y in rows],
        [[heights[y][x] for x in columns] for y in rows],
    )

    def shift(pos: Pos) -> Pos | None:
        x, y = unpack(pos)
        return pack(x + dx, y + dy) if 0 <= x + dx < width and 0 <= y + dy < height else None

    return moved(gamemap, ground, shift)


def _put(plane: Plane, values: Iterable[tuple[Pos, int]]) -> Plane:
    """The chunks that do not change are shared, which is what keeps unlimited undo small."""
    for pos, value in values:
        if plane[pos] != value:
            plane = plane.put(pos, value)
    return plane
