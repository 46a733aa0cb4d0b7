"""Between a map's packed planes and rows that people can read."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from engine.content.toml_file import one_line
from engine.grid.plane import Plane
from engine.grid.position import Pos
from engine.rules.model.gamemap import HEIGHT_BITS, GameMap, Minefield

_T = TypeVar("_T")

DEFAULT_SQUAD = ("guard", "rider", "archer", "mage", "scout", "sapper")
DEFAULT_BUDGET = 30
BIOMES = ("meadow", "autumn", "desert", "snow")
MAX_MINEFIELDS = 64
MAX_POINTS = 9999
MAX_TITLE = 60
USUAL_PERCENT = 23
"""Of a field's tiles that are mined: thickly enough to be feared, thinly enough to be read."""


def bare_map(
    title: str, terrain: Sequence[Sequence[str]], heights: Sequence[Sequence[int]] | None = None
) -> GameMap:
    """Ground with no sides or beacons yet, from rows of terrain names and of heights."""
    width, height = len(terrain[0]), len(terrain)
    legend = tuple(sorted({name for row in terrain for name in row}))
    numbers = {name: number for number, name in enumerate(legend)}
    tiles = bytes(numbers[name] for column in zip(*terrain, strict=True) for name in column)
    levels = bytes(level for column in zip(*heights or (), strict=True) for level in column)
    return GameMap(
        title=one_line(title)[:MAX_TITLE].strip() or "Untitled",
        legend=legend,
        terrain=Plane.packed(width, height, max((len(legend) - 1).bit_length(), 1), tiles),
        heights=Plane.packed(width, height, HEIGHT_BITS, levels or bytes(width * height)),
        camps=(),
    )


def sown(tiles: Collection[Pos], percent: int = USUAL_PERCENT) -> Minefield:
    """A minefield with mines on so many per cent of its tiles, and at least one."""
    mines = (len(tiles) * percent + 50) // 100
    return Minefield(tuple(sorted(tiles)), min(max(mines, 1), MAX_POINTS))


def terrain_rows(gamemap: GameMap) -> list[list[str]]:
    return _rows(gamemap.terrain, gamemap.legend)


def height_rows(gamemap: GameMap) -> list[list[int]]:
    return _rows(gamemap.heights, range(1 << HEIGHT_BITS))


def _rows(plane: Plane, meanings: Sequence[_T]) -> list[list[_T]]:
    tiles = plane.unpacked()
    return [[meanings[value] for value in tiles[y :: plane.height]] for y in range(plane.height)]
