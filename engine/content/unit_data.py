"""Unit and terrain data from TOML."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from engine.content.toml_file import Document, Key
from engine.errors import InputError
from engine.folders import ASSETS
from engine.rules.model.catalog import (
    Action,
    Amount,
    Blurb,
    Catalog,
    Steps,
    Terrain,
    Tuning,
    UnitClass,
)
from engine.rules.serial.codec import CodecError, decode, encode

FORMAT = 1

_STANDARD = ASSETS / "terrain.toml", ASSETS / "units.toml"
_NAME = re.compile(r"\w[\w '-]{0,29}")

_Positive = Annotated[int, Meta(ge=1, le=20)]


class _UnitFile(Struct):
    tuning: dict[str, Any] = {}
    terrain: dict[str, Any] = {}
    classes: dict[str, Any] = field(name="class", default_factory=dict)


class _Terrain(Struct):
    symbol: Annotated[str, Meta(pattern=r'^[^\s"\\\x00-\x1f\x7f-\x9f]\Z')]
    look: str = ""
    cost: _Positive = 1
    walkable: bool = True
    cover: Amount = 0
    conceals: bool = False
    blocks_sight: bool = False
    drowns: bool = False


class _Class(Struct):
    hp: Annotated[int, Meta(ge=1, le=99)]
    move: Steps
    attack: Amount
    sight: _Positive
    look: str = ""
    about: Blurb = ""
    price: Amount = 0
    reach: tuple[_Positive, _Positive] = field(name="range", default=(1, 1))
    costs: dict[str, Steps] = {}
    actions: tuple[str, ...] = ("strike",)
    climb: Steps = 1
    uphill: Steps = 0
    armour: Amount = 0
    forest_sight: _Positive = 1
    charge: Amount = 0
    height_reach: Steps = field(name="height_range", default=0)
    against_flyers: Amount = 0
    heal: Amount = 0
    mines: Amount = 0
    reads_mines: bool = False
    flies: bool = False


@cache
def standard_catalog() -> Catalog:
    return read_catalog(*_STANDARD)


def catalog_with(units: Path | None) -> Catalog:
    """The game's own data, with a player's unit and terrain file over it if there is one."""
    return read_catalog(*_STANDARD, units) if units else standard_catalog()


def read_catalog(*paths: Path) -> Catalog:
    """Each file adds to those before it; an entry it repeats keeps the keys it leaves out."""
    tables: dict[Key, tuple[Document, dict[str, Any]]] = {}
    for path in paths:
        doc = Document(path, FORMAT)
        file = doc.read(_UnitFile, doc.data)
        if not doc.data:
            raise doc.error((), "has no classes, terrain or tuning in it")
        entries: dict[Key, Any] = {("terrain", name): t for name, t in file.terrain.items()}
        entries |= {("class", name): table for name, table in file.classes.items()}
        for key, table in (entries | ({("tuning",): file.tuning} if file.tuning else {})).items():
            if not isinstance(table, dict):
                raise doc.error(key, f"{key[-1]!r} should be a table, such as [{key[0]}.name]")
            if not _NAME.fullmatch(name := str(key[-1])):
                raise doc.error(key, f"{name[:60]!r} is not a name: use up to 30 letters or digits")
            tables[key] = doc, (tables[key][1] if key in tables else {}) | table

    grounds: dict[str, _Terrain] = {}
    for key, (doc, table) in tables.items():
        if key[0] == "terrain":
            grounds[str(key[1])] = _read_terrain(doc, key, table, grounds)
    classes = tuple(
        _read_class(doc, key, table, grounds)
        for key, (doc, table) in tables.items()
        if key[0] == "class"
    )
    doc, table = tables.get(("tuning",), (doc, {}))
    terrain = tuple(_terrain(name, ground) for name, ground in grounds.items())
    catalog = Catalog(terrain, classes, doc.read(Tuning, table, ("tuning",)))
    try:
        # What could not be read back from a save is refused now, not then.
        checked: Catalog = decode(encode(catalog), Catalog)
    except CodecError as error:
        raise InputError(f"{paths[-1]}: {error}") from error
    return checked


@cache
def _looks(table: str) -> list[str]:
    """There is art for each of the game's own classes, and each of its terrains."""
    return [name for path in _STANDARD for name in Document(path, FORMAT).data.get(table, ())]


def _read_terrain(doc: Document, key: Key, table: object, others: dict[str, _Terrain]) -> _Terrain:
    ground = doc.read(_Terrain, table, key)
    ground.symbol = ground.symbol.lower()
    if ground.look:
        ground.look = doc.choose((*key, "look"), "look", ground.look, _looks("terrain"))
    for name, other in others.items():
        if other.symbol == ground.symbol:
            raise doc.error((*key, "symbol"), f"'{ground.symbol}' already stands for {name}")
    return ground


def _terrain(name: str, ground: _Terrain) -> Terrain:
    values: dict[str, Any] = asdict(ground)
    values.update(name=name, look=ground.look or name)
    del values["cost"]
    return Terrain(**values)


def _read_class(doc: Document, key: Key, table: object, grounds: dict[str, _Terrain]) -> UnitClass:
    stats, name = doc.read(_Class, table, key), str(key[1])
    if stats.look:
        stats.look = doc.choose((*key, "look"), "look", stats.look, _looks("class"))
    if stats.reach[0] > stats.reach[1]:
        raise doc.error((*key, "range"), "range is [nearest, furthest]")
    for ground in stats.costs:
        doc.choose((*key, "costs"), "terrain", ground, grounds)
    costs = tuple(
        stats.costs.get(title, 1 if stats.flies else ground.cost * ground.walkable)
        for title, ground in grounds.items()
    )
    known = [action.name.lower() for action in Action]
    actions = tuple(
        Action[doc.choose((*key, "actions"), "action", action, known).upper()]
        for action in stats.actions
    )
    values: dict[str, Any] = asdict(stats)
    values.update(name=name, look=stats.look or name, costs=costs, actions=actions)
    return UnitClass(**values)
