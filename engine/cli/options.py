"""The flags that several commands share, and what they mean."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Option

from engine.content.maps.library import open_playable_map
from engine.content.squad import read_squad
from engine.content.unit_data import RULE_SETS, catalog_with
from engine.errors import InputError, unknown
from engine.play.bots.check import check_bot
from engine.play.bots.process_source import DEFAULT_TIMEOUT
from engine.play.lineup import make_setup
from engine.play.record import HUMAN, MAX_SEED, REMOTE, Seat
from engine.rules.model.catalog import Catalog
from engine.rules.model.setup import Setup


def _rule_set(name: str | None) -> str | None:
    if name is not None and name.casefold() not in RULE_SETS:
        raise InputError(unknown("rule set", name, RULE_SETS))
    return name and name.casefold()


Rules = Annotated[
    str | None, Option(metavar="|".join(RULE_SETS), callback=_rule_set, help="The rule set.")
]
"""None if it was not given: each command has a default of its own."""
MapName = Annotated[str, Option("--map", metavar="M", help="A built-in map's name, or a file.")]
Seats = Annotated[str, Option(metavar="A,B,...", help="Who plays each side.")]
Teams = Annotated[str | None, Option(metavar="0,1,...", help="A team number for each seat.")]
Squads = Annotated[
    str | None, Option(metavar="FILE,...", help="A squad file for each seat; 'default' for none.")
]
Seed = Annotated[
    int | None, Option(min=0, max=MAX_SEED, metavar="N", help="Places the mines and varies bots.")
]
Units = Annotated[
    Path | None, Option(metavar="FILE", help="Unit and terrain data to lay over the game's own.")
]
NoFog = Annotated[bool, Option("--no-fog", help="Every unit is seen.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]


def line_up(
    map_name: str,
    seats: str,
    teams: str | None,
    squads: str | None,
    *,
    people: tuple[str, ...],
    fog: bool = True,
    undo: bool = True,
    units: Path | None = None,
    bot_timeout: float = DEFAULT_TIMEOUT,
) -> tuple[Setup, list[Seat]]:
    """The match that the flags describe. `people` holds the seats allowed besides bots."""
    catalog = catalog_with(units)
    gamemap = open_playable_map(map_name, catalog)
    chosen = _seats(seats, squads, people, catalog, bot_timeout)
    return make_setup(gamemap, catalog, chosen, _teams(teams), fog=fog, undo=undo), chosen


def split(flag: str) -> list[str]:
    return [part.strip() for part in flag.split(",")]


def print_json(document: object) -> None:
    print(json.dumps(msgspec.to_builtins(document)))


def _seats(
    seats: str, squads: str | None, people: tuple[str, ...], catalog: Catalog, bot_timeout: float
) -> list[Seat]:
    controls = [name if ":" in name else name.casefold() for name in split(seats)]
    for control in controls:
        if control not in (HUMAN, REMOTE):
            check_bot(control, bot_timeout)
        elif control not in people:
            command = "play" if control == HUMAN else "host"
            raise InputError(f"this command has no {control} seats; use 'fogline {command}'")
    files = split(squads) if squads else [""] * len(controls)
    if len(files) != len(controls):
        raise InputError(
            f"there are {len(controls)} seats but {len(files)} squads; give one a seat"
        )
    return [
        Seat(control, squad=None if file in ("", "default") else read_squad(Path(file), catalog))
        for control, file in zip(controls, files, strict=True)
    ]


def _teams(teams: str | None) -> list[int] | None:
    try:
        return None if teams is None else [int(team) for team in split(teams)]
    except ValueError as error:
        raise InputError(f"--teams takes numbers, such as 0,1,0,1, not {teams!r}") from error
