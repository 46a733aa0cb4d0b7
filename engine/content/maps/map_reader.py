"""Maps from TOML."""

from collections.abc import Mapping
from pathlib import Path
from statistics import mode
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.content.maps.layers import (
    BIOMES,
    DEFAULT_BUDGET,
    DEFAULT_SQUAD,
    MAX_MINEFIELDS,
    MAX_TITLE,
    bare_map,
)
from engine.content.maps.posts import read_area, read_post, read_traits
from engine.content.maps.terms import from_classic
from engine.content.toml_file import Document, Key, one_line
from engine.grid.bitboard import Grid
from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import MAX_SIZE, Pos
from engine.rules.model.catalog import Blurb, Catalog, Names
from engine.rules.model.gamemap import (
    MAX_SIDES,
    Camp,
    GameMap,
    Goal,
    Minefield,
    Objective,
    Points,
    Rounds,
)
from engine.rules.model.unit import MAX_SQUAD

FORMAT = 2
"""A file of format 1 was made for the classic rules, before there were others."""
MAX_MARKED = 2 * MAX_SIZE**2
"""Tiles in all of a map's zones, beacons, minefields and objectives together."""

_T = TypeVar("_T")
_Kinds = Annotated[list[str], Meta(max_length=MAX_SQUAD)]
_Tables = Annotated[list[Any], Meta(max_length=MAX_SQUAD)]


class _Map(Struct):
    terrain: str
    heights: str = ""
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    about: Blurb = ""
    biome: str = "meadow"
    target_score: Points = 20
    round_limit: Rounds = 20
    budget: Points = DEFAULT_BUDGET
    squad: _Kinds = field(default_factory=lambda: list(DEFAULT_SQUAD))
    beacons: list[str] = []
    side: Annotated[list[Any], Meta(max_length=MAX_SIDES)] = []
    minefield: Annotated[list[Any], Meta(max_length=MAX_MINEFIELDS)] = []
    objective: _Tables = []


class _Side(Struct):
    zone: list[str] = []
    head_start: Points = 0
    budget: Points | None = None
    squad: _Kinds | None = None
    unit: _Tables = []
    traits: Names = ()


class _Minefield(Struct):
    tiles: list[str]
    mines: Points


class _Objective(Struct):
    goal: str
    side: Points = 0
    tiles: list[str] = []
    unit: str = ""
    rounds: Points = 0


_NEEDS = {
    Goal.ROUT: (),
    Goal.SURVIVE: ("rounds",),
    Goal.REACH: ("tiles",),
    Goal.ESCORT: ("tiles", "unit"),
    Goal.HOLD: ("tiles", "rounds"),
    Goal.DEFEAT: ("unit",),
}


def read_map(path: Path, catalog: Catalog) -> GameMap:
    """Raises InputError for a file that is not a map. One that reads may still have `problems`."""
    doc = Document(path, FORMAT)
    gamemap = map_from(doc, catalog)
    return from_classic(gamemap, catalog) if doc.format == 1 else gamemap


def map_from(doc: Document, catalog: Catalog) -> GameMap:
    return _MapReader(doc, catalog).read()


def is_classic(path: Path) -> bool:
    """Whether a map file was made for the classic rules."""
    version: int = Document(path, FORMAT).format
    return version == 1


class _MapReader:
    def __init__(self, doc: Document, catalog: Catalog) -> None:
        self._doc = doc
        self._marked = 0
        self._catalog = catalog
        self._classes = [kind.name for kind in catalog.classes]
        self._file = doc.read(_Map, doc.data)
        symbols = {terrain.symbol: terrain.name for terrain in catalog.terrain}
        self._terrain = self._rows("terrain", self._file.terrain, symbols)
        if not self._terrain:
            raise doc.error(("terrain",), "terrain has no rows")
        self._grid = Grid(len(self._terrain[0]), len(self._terrain))

    def read(self) -> GameMap:
        doc, file = self._doc, self._file
        gamemap = replace(
            bare_map(file.title or doc.path.stem, self._terrain, self._heights()),
            about=one_line(file.about),
            biome=doc.choose(("biome",), "biome", file.biome, BIOMES),
            target_score=file.target_score,
            round_limit=file.round_limit,
            beacons=self._area(("beacons",), file.beacons),
            camps=tuple(self._camp(("side", n), table) for n, table in enumerate(file.side)),
            minefields=tuple(
                self._minefield(("minefield", n), table) for n, table in enumerate(file.minefield)
            ),
        )
        objectives = tuple(
            self._objective(("objective", n), table, gamemap)
            for n, table in enumerate(file.objective)
        )
        return replace(gamemap, objectives=objectives)

    def _rows(self, name: str, text: str, meanings: Mapping[str, _T]) -> list[list[_T]]:
        rows: list[list[_T]] = []
        lines = ["".join(line.split()).lower() for line in text.split("\n")]
        # The odd row out may well be the first.
        usual = mode([len(line) for line in lines if line] or [0])
        for number, symbols in enumerate(lines):
            if not symbols:
                continue
            strange = next((symbol for symbol in symbols if symbol not in meanings), None)
            if len(symbols) > MAX_SIZE or len(rows) == MAX_SIZE:
                problem = f"a map is at most {MAX_SIZE}x{MAX_SIZE} tiles"
            elif strange:
                key = "  ".join(f"{s} {m}" if s != str(m) else s for s, m in meanings.items())
                problem = (
                    f"{strange!r} at x={symbols.index(strange)} is not among the {name}: {key}"
                )
            elif len(symbols) != usual:
                cure = f"{'add' if len(symbols) < usual else 'remove'} {abs(len(symbols) - usual)}"
                problem = f"this row has {len(symbols)} tiles, but others have {usual}; {cure}"
            else:
                rows.append([meanings[symbol] for symbol in symbols])
                continue
            raise self._doc.error((name,), problem, row=number)
        return rows

    def _heights(self) -> list[list[int]]:
        rows = self._rows("heights", self._file.heights, {str(n): n for n in range(MAX_HEIGHT + 1)})
        width, height = self._grid.width, self._grid.height
        if rows and (len(rows[0]), len(rows)) != (width, height):
            problem = f"heights is {len(rows[0])}x{len(rows)}, but terrain is {width}x{height}"
            raise self._doc.error(("heights",), problem)
        return rows

    def _area(self, key: Key, texts: list[str]) -> tuple[Pos, ...]:
        tiles = read_area(self._doc, key, texts, self._grid)
        self._marked += len(tiles)
        if self._marked > MAX_MARKED:
            raise self._doc.error(key, f"a map may mark at most {MAX_MARKED} tiles in all")
        return tiles

    def _camp(self, key: Key, table: object) -> Camp:
        side = self._doc.read(_Side, table, key)
        zone = self._area((*key, "zone"), side.zone)
        if side.squad and not zone:
            raise self._doc.error((*key, "squad"), "a side with a squad needs a zone to put it in")
        squad_key = ("squad",) if side.squad is None else (*key, "squad")
        kinds = self._file.squad if side.squad is None else side.squad
        squad = tuple(self._doc.choose(squad_key, "class", kind, self._classes) for kind in kinds)
        posts = tuple(
            read_post(self._doc, (*key, "unit", n), unit, self._grid, self._catalog)
            for n, unit in enumerate(side.unit)
        )
        budget = self._file.budget if side.budget is None else side.budget
        traits = read_traits(self._doc, key, side.traits, self._catalog)
        return Camp(zone, squad if zone else (), budget, side.head_start, posts, traits)

    def _minefield(self, key: Key, table: object) -> Minefield:
        minefield = self._doc.read(_Minefield, table, key)
        tiles = self._area((*key, "tiles"), minefield.tiles)
        if minefield.mines > len(tiles):
            problem = f"{minefield.mines} mines do not fit on {len(tiles)} tiles"
            raise self._doc.error((*key, "mines"), problem)
        return Minefield(tiles, minefield.mines)

    def _objective(self, key: Key, table: object, gamemap: GameMap) -> Objective:
        doc = self._doc
        aim = doc.read(_Objective, table, key)
        goal = doc.member((*key, "goal"), "goal", aim.goal, Goal)
        for name in ("tiles", "unit", "rounds"):
            if bool(getattr(aim, name)) != (needed := name in _NEEDS[goal]):
                lacks = f"the goal '{goal}' needs '{name}'"
                spare = f"the goal '{goal}' takes no '{name}'"
                raise doc.error((*key, name), lacks if needed else spare)
        if aim.side >= len(gamemap.camps):
            raise doc.error((*key, "side"), f"there is no side {aim.side}; sides count from 0")
        posts = gamemap.posts()
        named = {post.name.casefold(): unit for unit, post in posts.items() if post.name}
        namesakes = sum(post.name.casefold() == aim.unit.casefold() for post in posts.values())
        if aim.unit and namesakes > 1:
            raise doc.error((*key, "unit"), f"more than one unit is named {aim.unit!r}")
        unit = named[doc.choose((*key, "unit"), "unit", aim.unit, named)] if aim.unit else None
        return Objective(goal, aim.side, self._area((*key, "tiles"), aim.tiles), unit, aim.rounds)
