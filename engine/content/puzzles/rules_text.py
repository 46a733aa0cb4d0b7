"""The numbers that one map needs, as the tables of a unit file."""

from collections.abc import Mapping
from statistics import mode
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, fields

from engine.content.toml_file import quote
from engine.content.unit_data import ClassTable, TerrainTable
from engine.rules.model.catalog import Catalog, Terrain, Tuning, UnitClass
from engine.rules.model.gamemap import GameMap

_LEFT_OUT = {"about", "price", "blaze_points", "blaze_rounds", "smoke_rounds"}
"""Keys that make no difference to a puzzle."""


def rules_lines(gamemap: GameMap, catalog: Catalog) -> list[str]:
    """Only the classes and terrain in use, and only what differs from a key's fixed default."""
    needed = set(gamemap.legend)
    # What a terrain burns or falls to is needed too, and so on from there.
    for _ in catalog.terrain:
        remains = ((t.burns_to, t.falls_to) for t in catalog.terrain if t.name in needed)
        needed |= {name for pair in remains for name in pair if name}
    grounds = {n: terrain for n, terrain in enumerate(catalog.terrain) if terrain.name in needed}
    costs = {n: mode(kind.costs[n] for kind in catalog.classes) for n in grounds}
    fielded = {post.kind for post in gamemap.posts().values()}
    lines = ["", "[rules.tuning]", *_pairs(Tuning, asdict(catalog.tuning)), "", "[rules.terrain]"]
    for number, terrain in grounds.items():
        lines.append(_entry(TerrainTable, asdict(terrain) | {"cost": costs[number] or 1}))
    lines += ["", "[rules.class]"]
    for kind in catalog.classes:
        if kind.name in fielded:
            own = {
                terrain.name: kind.costs[n]
                for n, terrain in grounds.items()
                if kind.costs[n] != _usual_cost(kind, terrain, costs[n] or 1)
            }
            actions = tuple(action.name.lower() for action in kind.actions)
            lines.append(_entry(ClassTable, asdict(kind) | {"costs": own, "actions": actions}))
    return lines


def _usual_cost(kind: UnitClass, terrain: Terrain, cost: int) -> int:
    return 1 if kind.flies else cost * terrain.walkable


def _entry(table: type[Struct], values: dict[str, Any]) -> str:
    look = "" if values["look"] == values["name"] else values["look"]
    return f"{_key(values['name'])} = {{ {', '.join(_pairs(table, values | {'look': look}))} }}"


def _pairs(table: type[Struct], values: Mapping[str, Any]) -> list[str]:
    return [
        f"{one.encode_name} = {_value(value)}"
        for one in fields(table)
        if (value := values[one.name]) not in (one.default, {}) and one.name not in _LEFT_OUT
    ]


def _key(name: str) -> str:
    return name if name.isascii() and name.isalnum() else quote(name)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {item}' for key, item in value.items())} }}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_value, value))}]"
    return quote(value) if isinstance(value, str) else str(value).lower()
