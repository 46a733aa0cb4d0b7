"""`fogline map ...`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from engine.cli.options import Json, print_json
from engine.content.catalog_file import standard_catalog
from engine.content.layers import height_rows, terrain_rows
from engine.content.library import open_map, skirmish_maps
from engine.content.map_writer import map_text, write_map
from engine.content.movingai import read_movingai
from engine.content.problems import WALKER, problems
from engine.content.settling import settle
from engine.content.tiles import parse_tile
from engine.errors import InputError
from engine.grid.astar import find_route
from engine.grid.position import spell
from engine.rules.land import land_of

app = Typer(help="List, inspect and import maps.", no_args_is_help=True, rich_markup_mode=None)

Map = Annotated[str, Argument(metavar="M", help="A built-in map's name, or a file.")]
Output = Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")]


@app.command("list")
def list_maps(as_json: Json = False) -> None:
    """List the built-in skirmish maps."""
    maps = {name: open_map(name, standard_catalog()) for name in skirmish_maps()}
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
def show(name: Map, as_json: Json = False) -> None:
    """Print a map, and whatever would stop it being played."""
    catalog = standard_catalog()
    gamemap = open_map(name, catalog)
    found = problems(gamemap, catalog)
    if not as_json:
        verdict = [f"# Problem: {problem}" for problem in found] or ["# Playable."]
        print(map_text(gamemap, catalog), *verdict, sep="\n")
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
    as_json: Json = False,
) -> None:
    """Print a Guard's cheapest route over empty ground."""
    land = land_of(open_map(name, standard_catalog()), standard_catalog())
    try:
        first, last = parse_tile(start, land.grid), parse_tile(goal, land.grid)
    except ValueError as error:
        raise InputError(str(error)) from error
    route = find_route(land.footing(WALKER), first, last) if land.can_stand(WALKER, first) else None
    if as_json:
        print_json({"cost": route.cost if route else None, "path": route.path if route else []})
    else:
        print(f"cost {route.cost}: {' '.join(map(spell, route.path))}" if route else "no route")


@app.command("import")
def import_map(source: Annotated[Path, Argument(metavar="SOURCE")], output: Output) -> None:
    """Turn a Moving AI .map file into a Fogline map, with fair zones and beacons."""
    catalog = standard_catalog()
    if output.resolve() == source.resolve():
        raise InputError(f"{output}: is the source; choose another name")
    gamemap = settle(read_movingai(source), catalog)
    write_map(output, gamemap, catalog)
    for problem in problems(gamemap, catalog):
        print(f"warning: not playable: {problem}", file=sys.stderr)
    print(f"wrote {output} ({gamemap.width}x{gamemap.height})")
