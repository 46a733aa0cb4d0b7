"""`fogline map ...`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from engine.cli.options import Json, Output, Rules, Units, print_json, split
from engine.content.generator import any_seed, generate
from engine.content.importers.import_map import import_map
from engine.content.maps.layers import height_rows, terrain_rows
from engine.content.maps.library import open_map, skirmish_maps
from engine.content.maps.map_writer import map_text, write_map
from engine.content.maps.problems import WALKER, problems, walker_footing
from engine.content.maps.terms import from_classic
from engine.content.maps.tile_text import parse_size, parse_tile
from engine.content.unit_data import built_in_catalog, catalog_with
from engine.disk import write_atomically
from engine.errors import InputError, unknown
from engine.grid.astar import find_route
from engine.grid.position import spell
from engine.rules.model.catalog import CLASSIC, Catalog
from engine.rules.model.land import land_of

app = Typer(
    help="List, inspect, draw, generate and import maps.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Map = Annotated[str, Argument(metavar="M", help="A built-in map's name, or a file.")]


@app.command("list")
def list_maps(rules: Rules = None, as_json: Json = False) -> None:
    """List the built-in skirmish maps."""
    catalog = built_in_catalog(rules or CLASSIC)
    maps = {name: open_map(name, catalog) for name in skirmish_maps(catalog.rules)}
    if as_json:
        print_json(
            [
                {"name": name, "width": m.width, "height": m.height, "sides": len(m.camps)}
                for name, m in maps.items()
            ]
        )
        return
    for name, gamemap in maps.items():
        size = f"{gamemap.width}x{gamemap.height}"
        print(f"{name:14} {size:7} {len(gamemap.camps)} sides  {gamemap.about}")


@app.command()
def show(name: Map, units: Units = None, rules: Rules = None, as_json: Json = False) -> None:
    """Print a map, and whatever would stop it being played."""
    catalog = catalog_with(units, rules or CLASSIC)
    gamemap = open_map(name, catalog)
    found = problems(gamemap, catalog)
    if not as_json:
        verdict = [f"# Problem: {problem}" for problem in found] or ["# Playable."]
        # What is printed is a map file, and so is UTF-8 whatever the terminal's own encoding.
        sys.stdout.buffer.write("\n".join([map_text(gamemap, catalog), *verdict, ""]).encode())
        return
    print_json(
        {
            "width": gamemap.width,
            "height": gamemap.height,
            "terrain": terrain_rows(gamemap),
            "heights": height_rows(gamemap),
            "playable": not found,
            "problems": found,
        }
    )


@app.command()
def path(
    name: Map,
    start: Annotated[str, Option("--from", metavar="X,Y")],
    goal: Annotated[str, Option("--to", metavar="X,Y")],
    units: Units = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Print a Guard's cheapest route over empty ground."""
    catalog = catalog_with(units, rules or CLASSIC)
    land = land_of(open_map(name, catalog), catalog)
    try:
        first, last = parse_tile(start, land.grid), parse_tile(goal, land.grid)
    except ValueError as error:
        raise InputError(str(error)) from error
    can_start = land.can_stand(land.classes[WALKER], first)
    route = find_route(walker_footing(land), first, last) if can_start else None
    if as_json:
        print_json({"cost": route.cost if route else None, "path": route.path if route else []})
    else:
        print(f"cost {route.cost}: {' '.join(map(spell, route.path))}" if route else "no route")


@app.command()
def render(name: Map, output: Output, units: Units = None, rules: Rules = None) -> None:
    """Draw a map as a PNG picture. It needs no display."""
    if output.suffix.casefold() != ".png":
        raise InputError(f"{output}: a picture's name must end in .png")
    catalog = catalog_with(units, rules or CLASSIC)
    gamemap = open_map(name, catalog)

    from engine.render.stills import as_png, map_picture

    picture = map_picture(gamemap, catalog)
    write_atomically(output, as_png(picture))
    print(f"wrote {output} ({picture.width}x{picture.height} pixels)")


@app.command("generate")
def generate_map(
    output: Output,
    size: Annotated[str, Option(metavar="WxH", help="From 10x10 to 256x256.")] = "14x14",
    seed: Annotated[int | None, Option(metavar="N", help="The same seed, the same map.")] = None,
    sides: Annotated[int, Option(metavar="N", help="From 2 to 4.")] = 2,
    rules: Rules = None,
) -> None:
    """Make a fair map from a seed."""
    try:
        width, height = parse_size(size)
    except ValueError as error:
        raise InputError(str(error)) from error
    catalog = built_in_catalog(rules or CLASSIC)
    seed = any_seed() if seed is None else seed
    write_map(output, generate(width, height, seed, sides, catalog), catalog)
    print(f"wrote {output} ({width}x{height}, {sides} sides, seed {seed})")


@app.command("import")
def import_file(
    source: Annotated[Path, Argument(metavar="SOURCE")],
    output: Output,
    tile: Annotated[
        list[str] | None, Option(metavar="ID=TERRAIN", help="For a Tiled id with no terrain.")
    ] = None,
    units: Units = None,
    rules: Rules = None,
) -> None:
    """Turn a Tiled or Moving AI map into a Fogline map, adding fair zones and beacons if needed."""
    catalog = catalog_with(units, rules or CLASSIC)
    gamemap, warnings = import_map(source, catalog, _named_tiles(tile or [], catalog))
    if output.exists() and output.samefile(source):
        raise InputError(f"{output}: is the source; choose another name")
    write_map(output, from_classic(gamemap, catalog), catalog)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"wrote {output} ({gamemap.width}x{gamemap.height})")


def _named_tiles(flags: list[str], catalog: Catalog) -> dict[int, str]:
    terrains = [terrain.name for terrain in catalog.terrain]
    named: dict[int, str] = {}
    for entry in (entry for flag in flags for entry in split(flag)):
        number, equals, name = (part.strip() for part in entry.casefold().partition("="))
        if not (equals and number.isdecimal() and len(number) <= 10):
            raise InputError(f"--tile takes ID=TERRAIN, such as 7=water, not {entry[:40]!r}")
        if name not in terrains:
            raise InputError(f"--tile {number}: {unknown('terrain', name, terrains)}")
        if named.setdefault(int(number), name) != name:
            raise InputError(f"--tile {number} is given as both {named[int(number)]} and {name}")
    return named
