"""Chooses the sprites that make up a tile, from its own look and its neighbours'."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

LOOKS = ("grass", "road", "sand", "bridge", "forest", "ruins", "shallows", "water", "wall", "house")
STEP = 8
"""Pixels to a height step."""
FLOOR = -2
"""The height at which cliffs end, which makes the board a slab."""
WEAVE = 3
"""Water and cliff patterns run on unbroken from tile to tile, and repeat after this many."""
TOP_VARIANTS = 8
PROP_VARIANTS = 4

SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
AROUND = (*SIDES.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""The neighbours in the order of their bits in a border mask: four sides, then four corners."""

TileAt = Callable[[int, int], tuple[str, int] | None]


class Piece(NamedTuple):
    """A sprite, its offset from the centre of the tile's top, and whether a unit covers it."""

    sprite: str
    dx: int = 0
    dy: int = 0
    behind: bool = True


class Dressing(NamedTuple):
    ground: tuple[Piece, ...]
    """In drawing order. Together they cover the top diamond and the cliffs that can be seen."""
    props: tuple[Piece, ...]


class _Tile(NamedTuple):
    look: str
    height: int


_WET = frozenset({"water", "shallows"})
_GREEN = frozenset({"grass", "forest"})
_VOID = _Tile("void", FLOOR)
_SURFACES = {
    "forest": "moss",
    "ruins": "paving",
    "wall": "paving",
    "house": "paving",
    "bridge": "wood",
}

# Trees keep to the back and the flanks, so that a unit in the forest stays in view.
_GROVES = (
    (("pine", 1, -7), ("oak", -12, 0), ("pine", 12, 1)),
    (("oak", -2, -6), ("pine", 12, -1), ("pine", -12, 1)),
    (("pine", -7, -4), ("oak", 11, -1), ("bush", -12, 2)),
    (("pine", 6, -4), ("pine", -11, -1), ("bush", 12, 2)),
)


class _Site:
    """A tile and the eight around it."""

    def __init__(self, x: int, y: int, tile_at: TileAt) -> None:
        self.x, self.y = x, y
        self.look, self.height = _known(tile_at(x, y))
        self.surface = _SURFACES.get(self.look, self.look)
        self.around = [_known(tile_at(x + dx, y + dy)) for dx, dy in AROUND]
        self.beside = dict(zip(SIDES, self.around, strict=False))

    def pick(self, choices: int, salt: int = 0) -> int:
        """A number below `choices` that looks random but depends only on the position."""
        mixed = (self.x * 0x9E3779B1 + self.y * 0x85EBCA77 + salt * 0xC2B2AE3D) & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
        return (mixed >> 16) % choices

    def mask(self, wanted: Callable[[_Tile], bool]) -> int:
        return sum(1 << bit for bit, tile in enumerate(self.around) if wanted(tile))

    def level_with(self, *looks: str) -> int:
        return self.mask(lambda tile: tile.look in looks and tile.height == self.height)


def dress(x: int, y: int, tile_at: TileAt, biome: str = "meadow") -> Dressing:
    """The pieces of the tile at (x, y). `tile_at` gives (look, height), or None off the map."""
    site = _Site(x, y, tile_at)
    top = _water(site) if site.look in _WET else _land(site)
    return Dressing((*top, *_relief(site), *_cliffs(site)), tuple(_props(site)))


def border(mask: int) -> int:
    """Drops each corner that a side next to it already covers, leaving 47 masks of the 256."""
    sides = mask & 0b1111
    covered = sides | sides >> 1 | (sides & 1) << 3
    return mask & ~(covered << 4)


def _known(tile: tuple[str, int] | None) -> _Tile:
    if tile is None:
        return _VOID
    look, height = tile
    return _Tile(look if look in LOOKS else "grass", height)


def _edge(kind: str, mask: int) -> Iterator[Piece]:
    if mask:
        yield Piece(f"edge/{kind}/{border(mask)}")


def _water(site: _Site) -> Iterator[Piece]:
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


def _land(site: _Site) -> Iterator[Piece]:
    if site.look == "bridge":
        yield Piece(f"deck/{_span(site)}/{site.pick(2)}")
        return
    yield Piece(f"top/{site.surface}/{site.pick(TOP_VARIANTS)}")
    if site.look == "road":
        yield from _edge("drift", site.level_with("sand"))
    if site.look == "forest":
        yield from _edge("glade", site.level_with("grass"))
        yield from (Piece("tree/shadow", dx, dy) for _, dx, dy in _grove(site))
    elif site.look != "grass":
        yield from _edge("verge", site.level_with(*_GREEN))


def _relief(site: _Site) -> Iterator[Piece]:
    """Shade at the foot of each rise and a lit rim above each drop, so that heights read."""
    for side in ("north", "west"):
        look, height = site.beside[side]
        if height > site.height and look not in _WET:
            yield Piece(f"shade/{site.surface}/{side}")
    for side, tile in site.beside.items():
        if tile.height < site.height:
            yield Piece(f"rim/{site.surface}/{side}")


def _cliffs(site: _Site) -> Iterator[Piece]:
    for face, along in (("south", site.x), ("east", site.y)):
        foot = site.beside[face].height
        for level in range(site.height, foot, -1):
            stratum = _stratum(site, face, level)
            yield Piece(f"cliff/{stratum}/{face}/{along % WEAVE}", 0, (site.height - level) * STEP)
        if foot < site.height:
            yield Piece(f"lip/{site.surface}/{face}/{along % WEAVE}")


def _stratum(site: _Site, face: str, level: int) -> str:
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


def _span(site: _Site) -> str:
    """The axis along which a bridge is crossed: the one with more to land on."""

    def footing(*sides: str) -> int:
        looks = [site.beside[side].look for side in sides]
        return sum(1 if look == "bridge" else -2 if look in _WET else 2 for look in looks)

    return "x" if footing("east", "west") >= footing("north", "south") else "y"


def _grove(site: _Site) -> tuple[tuple[str, int, int], ...]:
    return _GROVES[site.pick(len(_GROVES))]


def _props(site: _Site) -> Iterator[Piece]:
    match site.look:
        case "forest":
            for salt, (kind, dx, dy) in enumerate(_grove(site), start=1):
                yield Piece(f"tree/{kind}/{site.pick(PROP_VARIANTS, salt)}", dx, dy)
        case "ruins":
            yield Piece(f"ruin/{site.pick(PROP_VARIANTS, 1)}")
            yield Piece(f"rubble/{site.pick(PROP_VARIANTS, 2)}", behind=False)
        case "wall" | "house":
            yield Piece(f"wall/{site.level_with('wall') & 0b1111}")
        case "bridge":
            for side in ("north", "south") if _span(site) == "x" else ("west", "east"):
                if site.beside[side].look != "bridge":
                    yield Piece(f"rail/{side}", behind=side in ("north", "west"))
        case "grass" | "sand" | "shallows":
            yield from _litter(site)


def _litter(site: _Site) -> Iterator[Piece]:
    """Something small on about one tile in three, clear of the centre where numbers go."""
    if site.pick(3, 1):
        return
    kinds = {"grass": ("tuft", "flowers", "tuft", "flowers", "pebbles"), "sand": ("pebbles",)}.get(
        site.look, ("reeds",)
    )
    dx, dy = ((-12, 0), (12, 1), (-4, -5), (6, -4))[site.pick(4, 2)]
    yield Piece(f"litter/{kinds[site.pick(len(kinds), 3)]}/{site.pick(PROP_VARIANTS, 4)}", dx, dy)
