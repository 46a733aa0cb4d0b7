"""The units and tiles that a map or a mission names, from their TOML."""

from typing import Annotated

from msgspec import Meta, Struct, field

from engine.content.maps.tile_text import parse_area, parse_tile
from engine.content.toml_file import Document, Key, one_line
from engine.grid.bitboard import Grid
from engine.grid.position import Facing, Pos
from engine.rules.model.catalog import Catalog, Names
from engine.rules.model.gamemap import MAX_ROUTE, Orders, Post

_ROUTED = (Orders.PATROL, Orders.RUN)


class _Unit(Struct):
    kind: str = field(name="class")
    at: str
    facing: str = "south"
    name: Annotated[str, Meta(max_length=60)] = ""
    hp: Annotated[int, Meta(ge=1)] | None = None
    orders: str = Orders.GUARD.value
    route: Annotated[list[str], Meta(max_length=MAX_ROUTE)] = []
    traits: Names = ()


def read_post(doc: Document, key: Key, table: object, grid: Grid, catalog: Catalog) -> Post:
    unit = doc.read(_Unit, table, key)
    classes = {kind.name: kind for kind in catalog.classes}
    kind = doc.choose((*key, "class"), "class", unit.kind, classes)
    ways = [facing.name.lower() for facing in Facing]
    facing = Facing[doc.choose((*key, "facing"), "facing", unit.facing, ways).upper()]
    orders = doc.member((*key, "orders"), "orders", unit.orders, Orders)
    if bool(unit.route) != (orders in _ROUTED):
        spare = f"the orders '{orders}' take no 'route'"
        lacks = f"the orders '{orders}' need a 'route'"
        raise doc.error((*key, "orders"), spare if unit.route else lacks)
    traits = read_traits(doc, key, unit.traits, catalog)
    # A trait may add hit points; the rules cut `hp` down to what the unit has.
    if not traits and (unit.hp or 0) > classes[kind].hp:
        raise doc.error((*key, "hp"), f"the class {kind} has only {classes[kind].hp} hit points")
    pos = read_tile(doc, (*key, "at"), unit.at, grid)
    route = tuple(read_tile(doc, (*key, "route"), text, grid) for text in unit.route)
    return Post(kind, pos, facing, one_line(unit.name), unit.hp or 0, orders, route, traits)


def read_traits(doc: Document, key: Key, names: Names, catalog: Catalog) -> Names:
    """The traits of the unit or side at the key."""
    known = [trait.name for trait in catalog.traits]
    if names and not known:
        raise doc.error((*key, "traits"), f"the {catalog.rules} rules have no traits")
    return tuple(doc.choose((*key, "traits"), "trait", name, known) for name in names)


def read_tile(doc: Document, key: Key, text: str, grid: Grid) -> Pos:
    try:
        return parse_tile(text, grid)
    except ValueError as error:
        raise doc.error(key, str(error)) from error


def read_area(doc: Document, key: Key, texts: list[str], grid: Grid) -> tuple[Pos, ...]:
    try:
        return parse_area(texts, grid)
    except ValueError as error:
        raise doc.error(key, str(error)) from error
