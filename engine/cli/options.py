"""The flags that several commands share."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Option

from engine.content.unit_data import RULE_SETS
from engine.errors import InputError, unknown
from engine.play.lineup import MAX_BUDGET, Length
from engine.rules.rng import MAX_SEED


def _rule_set(name: str | None) -> str | None:
    if name is not None and name.casefold() not in RULE_SETS:
        raise InputError(unknown("rule set", name, RULE_SETS))
    return name and name.casefold()


Rules = Annotated[
    str | None,
    Option(
        metavar="|".join(RULE_SETS),
        callback=_rule_set,
        help="Default: standard in a window or online, and otherwise classic.",
    ),
]
"""None if it was not given: each command has a default of its own."""
MapName = Annotated[str, Option("--map", metavar="M", help="A built-in map's name, or a file.")]
Seats = Annotated[str, Option(metavar="A,B,...", help="Who plays each side.")]
Teams = Annotated[str | None, Option(metavar="0,1,...", help="A team number for each seat.")]
Squads = Annotated[
    str | None, Option(metavar="FILE,...", help="A squad file for each seat; 'default' for none.")
]
Commanders = Annotated[
    str | None,
    Option(metavar="A,B,...", help="A commander for each seat, or 'random' or 'none'."),
]
MatchLength = Annotated[
    Length, Option("--length", case_sensitive=False, help="Scales the map's target and rounds.")
]
Budget = Annotated[
    int | None, Option(min=1, max=MAX_BUDGET, metavar="N", help="Each side's points for its squad.")
]
Seed = Annotated[
    int | None, Option(min=0, max=MAX_SEED, metavar="N", help="Places the mines and varies bots.")
]
Units = Annotated[
    Path | None, Option(metavar="FILE", help="Unit and terrain data to lay over the game's own.")
]
NoFog = Annotated[bool, Option("--no-fog", help="Every unit is seen.")]
Output = Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]


def split(flag: str) -> list[str]:
    return [part.strip() for part in flag.split(",")]


def print_json(document: object) -> None:
    print(json.dumps(msgspec.to_builtins(document)))
