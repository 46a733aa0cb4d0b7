"""Chooses the sprites that make up a tile, from its own look and its neighbours'."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.render.scenery import buildings, flora
from engine.render.scenery.flora import PROP_VARIANTS
from engine.render.scenery.neighbourhood import (
    FLOOR,
    Neighbourhood,
    Piece,
    TileAt,
    border,
)

STEP = 8
"""Pixels to a height step."""
WEAVE = 3
"""Water and cliff patterns run on unbroken from tile to tile, and repeat after this many."""
TOP_VARIANTS = 8


class Dressing(NamedTuple):
    ground: tuple[Piece, ...]
    """In drawing order. Together they cover the top diamond and the cliffs that can be seen."""
    props: tuple[Piece, ...]


_WET = frozenset({"water", "shallows"})
_GREEN = frozenset({"grass", "forest"})


def dress(x: int, y: int, tile_at: TileAt, biome: str = "meadow") -> Dressing:
    """The pieces of the tile at (x, y). `tile_at` gives (look, height), or None off the map."""
    site = Neighbourhood(x, y, tile_at)
    top = _water(site) if site.look in _WET else _land(site, biome)
    return Dressing((*top, *_relief(site), *_cliffs(site)), tuple(_props(site, tile_at, biome)))


def _edge(kind: str, mask: int) -> Iterator[Piece]:
    if mask:
        yield Piece(f"edge/{kind}/{border(mask)}")


def _water(site: Neighbourhood) -> Iterator[Piece]:
    yield Piece(f"top/{site.look}/{site.x % WEAVE + site.y % WEAVE * WEAVE}")
    shore = site.mask(
        lambda tile: tile.look not in _WET and tile.look != "bridge" and tile.height >= site.height
    )
    if site.look == "water":
        yield from _edge("shoal", shore | site.level_with("shallows"))
    falls = site.mask(lambda tile: tile.look in _WET and tile.height > site.height)
    yield from _edge("foam", shore | falls)
    yield from _edge("beach", site.level_with("sand", "road"))
    yield from _edge("bank", site.level_with(*_GREEN))
    for side in ("north", "west"):
        if site.beside[side] == ("bridge", site.height):
            yield Piece(f"piles/{side}")


def _land(site: Neighbourhood, biome: str) -> Iterator[Piece]:
    if site.look == "bridge":
        yield Piece(f"deck/{_span(site)}/{site.pick(2)}")
        return
    yield Piece(f"top/{site.surface}/{site.pick(TOP_VARIANTS)}")
    if site.look == "road":
        yield from _edge("drift", site.level_with("sand"))
    if site.look == "forest":
        yield from _edge("glade", site.level_with("grass"))
        yield from (tree._replace(sprite="tree/shadow") for tree in flora.trees(site, biome))
    elif site.look != "grass":
        yield from _edge("verge", site.level_with(*_GREEN))


def _relief(site: Neighbourhood) -> Iterator[Piece]:
    """Shade at the foot of each rise and a lit rim above each drop, so that heights read."""
    for side in ("north", "west"):
        look, height = site.beside[side]
        if height > site.height and look not in _WET:
            yield Piece(f"shade/{site.surface}/{side}")
    for side, tile in site.beside.items():
        if tile.height < site.height:
            yield Piece(f"rim/{site.surface}/{side}")


def _cliffs(site: Neighbourhood) -> Iterator[Piece]:
    for face, along in (("south", site.x), ("east", site.y)):
        foot = site.beside[face].height
        for level in range(site.height, foot, -1):
            stratum = _stratum(site, face, level)
            yield Piece(f"cliff/{stratum}/{face}/{along % WEAVE}", 0, (site.height - level) * STEP)
        if foot < site.height:
            yield Piece(f"lip/{site.surface}/{face}/{along % WEAVE}")


def _stratum(site: Neighbourhood, face: str, level: int) -> str:
    """What the band of cliff just below `level` is made of."""
    if level == FLOOR + 1:
        return "bedrock"
    front = site.beside[face]
    if site.look == "bridge" and front.look in _WET:
        return "trestle"
    if site.look in _WET and front.look in _WET:
        return "fall"
    if site.look in _WET and level == site.height:
        return site.look
    if site.surface == "paving" and level == site.height:
        return "masonry"
    return "soil" if level % 2 == 0 else "clay"


def _span(site: Neighbourhood) -> str:
    """The axis along which a bridge is crossed: the one with more to land on."""

    def footing(*sides: str) -> int:
        looks = [site.beside[side].look for side in sides]
        return sum(1 if look == "bridge" else -2 if look in _WET else 2 for look in looks)

    return "x" if footing("east", "west") >= footing("north", "south") else "y"


def _props(site: Neighbourhood, tile_at: TileAt, biome: str) -> Iterator[Piece]:
    match site.look:
        case "forest":
            yield from flora.trees(site, biome)
        case "ash":
            yield from flora.stumps(site)
        case "ruins":
            yield Piece(f"ruin/{site.pick(PROP_VARIANTS, 1)}")
        case "wall":
            yield Piece(buildings.wall(site))
        case "house":
            yield Piece(buildings.house(site, tile_at))
        case "bridge":
            for side in ("north", "south") if _span(site) == "x" else ("west", "east"):
                if site.beside[side].look != "bridge":
                    yield Piece(f"rail/{side}", behind=side in ("north", "west"))
        case "grass" | "sand" | "shallows":
            yield from flora.litter(site, biome)
