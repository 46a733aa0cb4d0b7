"""`fogline online`. The network is imported only once one of these runs."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from engine.ai.registry import BOTS
from engine.cli.match_flags import read_teams
from engine.cli.options import (
    Budget,
    Json,
    MapName,
    MatchLength,
    Rules,
    Seed,
    Teams,
    print_json,
    split,
)
from engine.content.maps.library import DEFAULT_MAP, open_playable_map, skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError, unknown
from engine.play.lan.lobby import MAX_CLOCK
from engine.play.lineup import Length, make_setup
from engine.play.online import ListedMatch, MatchPlan, MatchStage, Standing
from engine.play.record import REMOTE, Seat
from engine.rules.model.catalog import STANDARD
from net.cli import Name, locate_and_warn, open_network

if TYPE_CHECKING:
    from net.online.service import OnlineService

app = Typer(help="Play on a server.", no_args_is_help=True, rich_markup_mode=None)

Url = Annotated[str, Argument(metavar="URL", help="ws://HOST:PORT or wss://HOST")]
Seats = Annotated[str, Option(metavar="A,B,...", help="Each is remote, or a bot of the server's.")]
Clock = Annotated[
    int, Option(min=0, max=MAX_CLOCK, metavar="SECONDS", help="For each turn; 0 for no clock.")
]
Listed = Annotated[bool, Option("--open", help="List it, so that anyone can join.")]

_STANDINGS = {
    Standing.UNSEATED: "not joined",
    Standing.WAITING: "waiting",
    Standing.TO_MOVE: "your turn",
    Standing.WON: "won",
    Standing.LOST: "lost",
    Standing.DREW: "drawn",
}


@app.command()
def new(
    url: Url,
    map_name: MapName = DEFAULT_MAP,
    seats: Seats = f"{REMOTE},{REMOTE}",
    teams: Teams = None,
    rules: Rules = None,
    length: MatchLength = Length.USUAL,
    budget: Budget = None,
    clock: Clock = 0,
    seed: Seed = None,
    listed: Listed = False,
    name: Name = None,
    as_json: Json = False,
) -> None:
    """Make a match and print its invitation. You take a seat by joining it."""
    rules, controls = rules or STANDARD, tuple(split(seats.casefold()))
    for control in controls:
        if control not in (REMOTE, *BOTS):
            raise InputError(unknown("seat", control, (REMOTE, *BOTS)))
    catalog, numbers = built_in_catalog(rules), read_teams(teams)
    gamemap = open_playable_map(map_name, catalog)
    setup = make_setup(gamemap, catalog, [*map(Seat, controls)], numbers)
    asked = map_name.casefold() if map_name.casefold() in skirmish_maps(rules) else gamemap
    plan = MatchPlan(asked, rules, controls, setup.teams, length, budget, clock, seed, listed)
    made = _service(name).create(locate_and_warn(url)[0], plan).result()
    if as_json:
        print_json({"invite": made.invite})
    else:
        print(made.invite)


@app.command()
def games(url: Url, as_json: Json = False) -> None:
    """List your matches, with those that wait for you first."""
    mine = _service().browse(locate_and_warn(url)[0]).result().mine
    if as_json:
        print_json([*map(_document, mine)])
    else:
        print("\n".join(map(_describe, mine)) or "You have no matches there.")


@app.command()
def key(
    adopted: Annotated[str | None, Argument(metavar="[KEY]", show_default=False)] = None,
) -> None:
    """Print your secret key, or take up one from another machine."""
    if adopted is None:
        print(_service().key())
    else:
        _service().adopt_key(adopted)


def _service(name: str | None = None) -> "OnlineService":
    return open_network(name=name).online()


def _document(match: ListedMatch) -> dict[str, object]:
    return {
        "invite": match.invite,
        "map": match.map,
        "your_turn": match.standing is Standing.TO_MOVE,
        "over": match.stage is MatchStage.OVER,
        "players": [name or None for name in match.players],
        "round": match.round,
        "seconds_left": match.seconds_left,
        "rated": match.is_rated,
    }


def _describe(match: ListedMatch) -> str:
    from net.protocol.text import plain

    players = " v ".join(name or "(free)" for name in match.players)
    return f"{_STANDINGS[match.standing]:<11}" + plain(f"{match.invite} {match.map}: {players}")
