"""The land that a region's road runs through. It is only scenery."""

from msgspec.structs import replace

from engine.content.expedition.road import Stop, Stretch
from engine.content.generator.noise import smooth_noise
from engine.content.generator.sketch import Sketch
from engine.content.maps.symmetry import Symmetry
from engine.content.maps.tile_lines import straight
from engine.grid.bitboard import Grid
from engine.grid.position import Pos, pack
from engine.render.board.projection import Place
from engine.rules.model.gamemap import GameMap
from engine.rules.rng import Rng

_SIZE, _STEP, _LEVEL = 36, 3, 1
_START = 11, 25
_BUILT = {"inn": "house", "ruin": "ruins", "spring": "shallows"}
_BEHIND = -pack(1, 1)
"""Added to a tile, the one straight above it on the screen."""


def tile_of(stop: Stop | None) -> Pos:
    """Rows run across the screen and lanes down it, so every road follows the grid."""
    row, lane = (stop.row, stop.lane) if stop else (0, 0)
    return pack(_START[0] + _STEP * (row + lane) // 2, _START[1] - _STEP * (row - lane) // 2)


def middle_of(stretch: Stretch) -> Place:
    lanes = [stop.lane for stop in stretch.stops]
    row, lane = stretch.stops[-1].row / 2, (min(lanes) + max(lanes)) / 2
    return Place(_START[0] + _STEP * (row + lane) / 2, _START[1] - _STEP * (row - lane) / 2, _LEVEL)


def way(start: Stop | None, end: Stop) -> list[Pos]:
    return list(straight(tile_of(start), tile_of(end)))


def countryside(stretch: Stretch, seed: int) -> GameMap:
    sketch = Sketch(Grid(_SIZE, _SIZE), Symmetry.NONE, Rng(seed))
    start, lair = tile_of(None), tile_of(stretch.stops[-1])
    ways = (way(stop, after) for stop in (None, *stretch.stops) for after in stretch.after(stop))
    road = {pos for tiles in ways for pos in tiles}
    road.update(straight(start, start - pack(_START[0], 0)), straight(lair, lair & ~0xFF))
    yards = sketch.near(map(tile_of, (None, *stretch.stops)))
    verge = sketch.near(road | yards)
    relief, growth = smooth_noise(sketch, 7), smooth_noise(sketch, 3)
    # A tree here would hide the road behind it.
    in_front = {pos - _BEHIND * steps for pos in road for steps in (0, 1, 2)} | yards
    in_front |= {pos + offset for pos in road for offset in (1, pack(1, 0))}
    for pos in sketch.tiles:
        is_wild, rise = pos not in verge, relief[pos]
        if is_wild and rise < 20:
            sketch.paint([pos], "water" if rise < 13 else "shallows")
            sketch.level([pos], 0)
        elif rise < 24:
            sketch.paint([pos], "sand" if is_wild else "grass")
        elif pos not in in_front and growth[pos] > 55:
            sketch.paint([pos], "forest")
    hills = set(sketch.covered_by("grass", "forest"))
    for height, least in enumerate((45, 65, 82), start=_LEVEL + 1):
        clear = sketch.near(road | yards, height - _LEVEL)
        sketch.level((p for p in hills - clear if relief[p] >= least), height)
    sketch.paint(road, "road")
    for stop in stretch.stops:
        _build(sketch, stop)
    return replace(sketch.ground(), biome=stretch.region.biome)


def _build(sketch: Sketch, stop: Stop) -> None:
    pos = tile_of(stop)
    if stop.fight and stop.fight.leader:
        keep = [pos + _BEHIND - offset for offset in (0, 1, pack(1, 0), pack(1, 1))]
        sketch.paint(keep, "wall")
        sketch.level(keep, _LEVEL)
    elif stop.halt and stop.halt.scene in _BUILT:
        sketch.paint([pos], _BUILT[stop.halt.scene])
