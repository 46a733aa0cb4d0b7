"""Unit and terrain data from TOML."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import NODEFAULT, Meta, Struct, defstruct, field
from msgspec.structs import asdict, fields

from engine.content.toml_file import Document, Key
from engine.errors import InputError
from engine.folders import ASSETS
from engine.rules.abilities.table import actions_by_name
from engine.rules.model.catalog import (
    CHANGEABLE,
    CLASSIC,
    STANDARD,
    Action,
    Amount,
    Catalog,
    Change,
    Commander,
    Distance,
    PowerKind,
    Steps,
    Terrain,
    Trait,
    Tuning,
    UnitClass,
)
from engine.rules.serial.codec import decode, encode

FORMAT = 2
"""A file of format 1 was written for the classic rules, before there were others."""

_CLASSIC = ASSETS / "terrain.toml", ASSETS / "units.toml"
RULE_SETS = {CLASSIC: _CLASSIC, STANDARD: (*_CLASSIC, ASSETS / "standard.toml")}
_NAME = re.compile(r"\w[\w '-]{0,29}")


_Entry = tuple[Document, Key, object]

_KEYS = {"reach": "range", "height_reach": "height_range"}
"""The fields that a file calls by a plainer name."""


def _table_for(kind: type[Struct], title: str, /, **typed: tuple[object, object]) -> type[Any]:
    """A file's table has the struct's fields, but for those that are typed in another way."""
    keys: dict[str, tuple[Any, ...]] = {
        one.name: (one.type,) if one.required else (one.type, one.default) for one in fields(kind)
    }
    del keys["name"]
    keys |= typed
    rows: list[Any] = [(name, *key) for name, key in keys.items()]
    return defstruct(title, rows, kw_only=True, rename=_KEYS)


_Symbol = Annotated[str, Meta(pattern=r'^[^\s"\\\x00-\x1f\x7f-\x9f]\Z')]
TerrainTable = _table_for(
    Terrain, "TerrainTable", symbol=(_Symbol, NODEFAULT), look=(str, ""), cost=(Distance, 1)
)
ClassTable = _table_for(
    UnitClass,
    "ClassTable",
    look=(str, ""),
    price=(Amount, 0),
    reach=(tuple[Distance, Distance], (1, 1)),
    costs=(dict[str, Steps], {}),
    actions=(tuple[str, ...], ("strike",)),
)
TraitTable = _table_for(
    Trait,
    "TraitTable",
    actions=(tuple[str, ...], ()),
    changes=(dict[str, bool | Change], {}),
)
CommanderTable = _table_for(Commander, "CommanderTable", power=(str, NODEFAULT))


class _UnitFile(Struct):
    tuning: dict[str, Any] = {}
    terrain: dict[str, Any] = {}
    classes: dict[str, Any] = field(name="class", default_factory=dict)
    trait: dict[str, Any] = {}
    commander: dict[str, Any] = {}


@cache
def built_in_catalog(rules: str) -> Catalog:
    return catalog_from([_own_file(path) for path in RULE_SETS[rules]], rules)


def catalog_with(units: Path | None, rules: str = CLASSIC) -> Catalog:
    """A rule set's own data, with a player's unit and terrain file over it if there is one."""
    return read_catalog(*RULE_SETS[rules], units, rules=rules) if units else built_in_catalog(rules)


def hireable(catalog: Catalog) -> list[str]:
    """The names of the classes that a squad can buy."""
    return [kind.name for kind in catalog.classes if kind.price]


def read_catalog(*paths: Path, rules: str = CLASSIC) -> Catalog:
    """Each file adds to those before it; an entry it repeats keeps the keys it leaves out."""
    return catalog_from([Document(path, FORMAT) for path in paths], rules)


def _merged_tables(docs: Iterable[Document]) -> dict[Key, tuple[Document, dict[str, Any]]]:
    """Each entry with its keys from all the files, and the last file to have it."""
    tables: dict[Key, tuple[Document, dict[str, Any]]] = {}
    for doc in docs:
        file = doc.read(_UnitFile, doc.data)
        if not doc.data:
            raise doc.error((), "has no classes, terrain or tuning in it")
        entries: dict[Key, Any] = {("terrain", name): t for name, t in file.terrain.items()}
        entries |= {("class", name): table for name, table in file.classes.items()}
        entries |= {("trait", name): table for name, table in file.trait.items()}
        entries |= {("commander", name): table for name, table in file.commander.items()}
        if file.tuning:
            entries[("tuning",)] = file.tuning
        for key, table in entries.items():
            if not isinstance(table, dict):
                raise doc.error(key, f"{key[-1]!r} should be a table, such as [{key[0]}.name]")
            if not _NAME.fullmatch(name := str(key[-1])):
                raise doc.error(key, f"{name[:60]!r} is not a name: use up to 30 letters or digits")
            tables[key] = doc, (tables[key][1] if key in tables else {}) | table
    return tables


def catalog_from(docs: Sequence[Document], rules: str) -> Catalog:
    tables, path = _merged_tables(docs), docs[-1].path

    def section(title: str) -> dict[str, _Entry]:
        return {
            str(key[1]): (doc, key, table)
            for key, (doc, table) in tables.items()
            if key[0] == title
        }

    grounds: dict[str, Any] = {}
    for name, entry in section("terrain").items():
        grounds[name] = _read_terrain(*entry, grounds, section("terrain"))
    classes, traits = section("class"), section("trait")
    doc, table = tables.get(("tuning",), (docs[-1], {}))
    try:
        catalog = Catalog(
            tuple(_terrain(name, ground) for name, ground in grounds.items()),
            tuple(_read_class(*entry, grounds, traits) for entry in classes.values()),
            doc.read(Tuning, table, ("tuning",)),
            tuple(_read_trait(*entry, classes) for entry in traits.values()),
            tuple(
                _read_commander(*entry, classes, traits) for entry in section("commander").values()
            ),
            rules,
        )
        # What could not be read back from a save is refused now, not then.
        checked: Catalog = decode(encode(catalog), Catalog)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    return checked


@cache
def _own_file(path: Path) -> Document:
    return Document(path, FORMAT)


@cache
def _looks(table: str) -> list[str]:
    """The names that there is art for: those of the game's own classes, or its terrains."""
    return [name for path in RULE_SETS[STANDARD] for name in _own_file(path).data.get(table, ())]


def _read_terrain(
    doc: Document, key: Key, table: object, others: dict[str, Any], known: Collection[str]
) -> Any:
    ground = doc.read(TerrainTable, table, key)
    ground.symbol = ground.symbol.lower()
    if ground.look:
        ground.look = doc.choose((*key, "look"), "look", ground.look, _looks("terrain"))
    for remains in "burns_to", "falls_to":
        if name := getattr(ground, remains):
            setattr(ground, remains, doc.choose((*key, remains), "terrain", name, known))
    for name, other in others.items():
        if other.symbol == ground.symbol:
            raise doc.error((*key, "symbol"), f"'{ground.symbol}' already stands for {name}")
    return ground


def _terrain(name: str, ground: Any) -> Terrain:
    values: dict[str, Any] = asdict(ground)
    values.update(name=name, look=ground.look or name)
    del values["cost"]
    return Terrain(**values)


def _read_class(
    doc: Document, key: Key, table: object, grounds: dict[str, Any], traits: Collection[str]
) -> UnitClass:
    stats, name = doc.read(ClassTable, table, key), str(key[1])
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
    values: dict[str, Any] = asdict(stats) | {
        "look": stats.look or name,
        "costs": costs,
        "actions": _actions(doc, key, stats.actions),
        "traits": _names(doc, (*key, "traits"), "trait", stats.traits, traits),
    }
    return UnitClass(name=name, **values)


def _read_trait(doc: Document, key: Key, table: object, classes: Collection[str]) -> Trait:
    trait, numbers = doc.read(TraitTable, table, key), {_KEYS.get(n, n): n for n in CHANGEABLE}
    changes = tuple(
        (numbers[doc.choose((*key, "changes"), "number", number, numbers)], _change(change))
        for number, change in trait.changes.items()
    )
    affected = _names(doc, (*key, "classes"), "class", trait.classes, classes)
    return Trait(str(key[1]), trait.about, affected, changes, _actions(doc, key, trait.actions))


def _read_commander(
    doc: Document, key: Key, table: object, classes: Collection[str], traits: Collection[str]
) -> Commander:
    one = doc.read(CommanderTable, table, key)
    values: dict[str, Any] = asdict(one) | {
        "look": doc.choose((*key, "look"), "look", one.look, _looks("class")),
        "power": doc.member((*key, "power"), "power", one.power, PowerKind),
        "squad": _names(doc, (*key, "squad"), "class", one.squad, classes),
        "traits": _names(doc, (*key, "traits"), "trait", one.traits, traits),
        "power_traits": _names(doc, (*key, "power_traits"), "trait", one.power_traits, traits),
    }
    return Commander(name=str(key[1]), **values)


def _change(typed: bool | int) -> int:
    """A flag is set by adding one to it, and cleared by taking one away."""
    return -1 if typed is False else int(typed)


def _actions(doc: Document, key: Key, names: Iterable[str]) -> tuple[Action, ...]:
    known = actions_by_name()
    return tuple(known[name] for name in _names(doc, (*key, "actions"), "action", names, known))


def _names(
    doc: Document, key: Key, what: str, names: Iterable[str], known: Collection[str]
) -> tuple[str, ...]:
    return tuple(doc.choose(key, what, name, known) for name in names)
