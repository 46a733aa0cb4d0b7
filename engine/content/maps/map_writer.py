"""Maps to TOML that a person can go on editing."""

from collections.abc import Iterable
from pathlib import Path

from engine.content.maps.layers import DEFAULT_BUDGET, DEFAULT_SQUAD, height_rows, terrain_rows
from engine.content.maps.map_reader import FORMAT
from engine.content.maps.tile_text import spell_area
from engine.content.toml_file import quote, quote_list
from engine.disk import write_atomically
from engine.grid.position import spell
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import Camp, GameMap, Objective, Orders


def write_map(path: Path, gamemap: GameMap, catalog: Catalog) -> None:
    write_atomically(path, map_text(gamemap, catalog).encode())


def map_text(gamemap: GameMap, catalog: Catalog) -> str:
    symbols = {terrain.name: terrain.symbol for terrain in catalog.terrain}
    lines = [f"format = {_format(gamemap, catalog)}", f"title = {quote(gamemap.title)}"]
    lines += [f"about = {quote(gamemap.about)}"] if gamemap.about else []
    lines += [f"biome = {quote(gamemap.biome)}", f"round_limit = {gamemap.round_limit}"]
    if gamemap.beacons or not gamemap.objectives:
        lines += [f"target_score = {gamemap.target_score}"]
        lines += [f"beacons = {quote_list(map(spell, gamemap.beacons))}"]
    lines += _block("terrain", ([symbols[name] for name in row] for row in terrain_rows(gamemap)))
    if any(map(any, heights := height_rows(gamemap))):
        lines += _block("heights", (map(str, row) for row in heights))
    for camp in gamemap.camps:
        lines += _camp(camp)
    for field in gamemap.minefields:
        tiles = quote_list(spell_area(field.tiles))
        lines += ["", "[[minefield]]", f"tiles = {tiles}", f"mines = {field.mines}"]
    for objective in gamemap.objectives:
        lines += _objective(objective, gamemap)
    return "\n".join(lines) + "\n"


def _format(gamemap: GameMap, catalog: Catalog) -> int:
    """The oldest format that can hold the map, so that release 1 still reads a classic one."""
    has_traits = any(camp.traits or any(p.traits for p in camp.posts) for camp in gamemap.camps)
    return FORMAT if catalog.tuning.blaze_points or has_traits else 1


def _block(name: str, rows: Iterable[Iterable[str]]) -> list[str]:
    return ["", f'{name} = """', *(" ".join(row) for row in rows), '"""']


def _camp(camp: Camp) -> list[str]:
    lines = ["", "[[side]]"]
    lines += [f"zone = {quote_list(spell_area(camp.zone))}"] if camp.zone else []
    lines += [f"budget = {camp.budget}"] if camp.budget != DEFAULT_BUDGET else []
    lines += (
        [f"squad = {quote_list(camp.squad)}"] if camp.zone and camp.squad != DEFAULT_SQUAD else []
    )
    lines += [f"head_start = {camp.head_start}"] if camp.head_start else []
    lines += [f"traits = {quote_list(camp.traits)}"] if camp.traits else []
    for post in camp.posts:
        lines += ["", "[[side.unit]]", f"class = {quote(post.kind)}", f'at = "{spell(post.pos)}"']
        lines += [f'facing = "{post.facing.name.lower()}"']
        lines += [f"name = {quote(post.name)}"] if post.name else []
        lines += [f"hp = {post.hp}"] if post.hp else []
        lines += [f'orders = "{post.orders}"'] if post.orders is not Orders.GUARD else []
        lines += [f"route = {quote_list(map(spell, post.route))}"] if post.route else []
        lines += [f"traits = {quote_list(post.traits)}"] if post.traits else []
    return lines


def _objective(aim: Objective, gamemap: GameMap) -> list[str]:
    lines = ["", "[[objective]]", f'goal = "{aim.goal}"', f"side = {aim.side}"]
    lines += [f"tiles = {quote_list(spell_area(aim.tiles))}"] if aim.tiles else []
    lines += [f"unit = {quote(gamemap.posts()[aim.unit].name)}"] if aim.unit is not None else []
    lines += [f"rounds = {aim.rounds}"] if aim.rounds else []
    return lines
