"""Where the decals of a scene go: its washes, its path and its cursor."""

from functools import lru_cache
from itertools import pairwise

from engine.grid.bitboard import Bits
from engine.grid.position import FACINGS, Pos, bearing
from engine.render.board import decals
from engine.render.board.projection import Projection
from engine.render.colour.palette import Mode, nearest
from engine.render.scene import Pattern, Scene, Wash
from engine.render.sprites.recolour import Stamp

CURSOR = (255, 255, 255)
_PATH, _PERIL = (255, 244, 200), (255, 60, 50)

Marks = dict[Pos, tuple[Stamp, ...]]


def marks(projection: Projection, scene: Scene, mode: Mode) -> Marks:
    """The decals on each tile, from the bottom up, placed on the whole board's picture."""
    marked = dict(_washes(projection, tuple(scene.washes), mode))
    ways = [projection.shown(bearing(a, b)) for a, b in pairwise(scene.path)]
    for step, pos in enumerate(scene.path if ways else ()):
        come = ways[step - 1].opposite if step else None
        go = ways[step] if step < len(ways) else None
        trail = decals.trail(nearest(_PERIL if pos in scene.perils else _PATH, mode), come, go)
        marked[pos] = (*marked.get(pos, ()), trail.at(*projection.centre(pos)))
    if (cursor := scene.cursor) is not None:
        corners = decals.cursor(nearest(CURSOR, mode), 255)
        marked[cursor] = (*marked.get(cursor, ()), corners.at(*projection.centre(cursor)))
    return marked


@lru_cache(maxsize=2)
def _washes(projection: Projection, washes: tuple[tuple[Bits, Wash], ...], mode: Mode) -> Marks:
    marked: Marks = {}
    for tiles, style in sorted(washes, key=lambda wash: wash[1].pattern):
        tinted = style._replace(colour=nearest(style.colour, mode))
        for pos, stamp in _washed(projection, tiles, tinted):
            marked[pos] = (*marked.get(pos, ()), stamp)
    return marked


@lru_cache(maxsize=32)
def _washed(projection: Projection, tiles: Bits, style: Wash) -> list[tuple[Pos, Stamp]]:
    grid = projection.land.grid
    inside = set(grid.positions(tiles))
    stamps = []
    for pos in inside:
        edges = (projection.shown(way) for way in FACINGS if grid.step(pos, way) not in inside)
        outer = tuple(sorted(edges)) if style.pattern <= Pattern.CHECKS else ()
        stamps.append((pos, decals.wash(style, outer).at(*projection.centre(pos))))
    return stamps
