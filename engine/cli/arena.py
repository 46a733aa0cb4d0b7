"""`fogline sim` and `fogline tournament`"""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

import msgspec
from rich.console import Console
from typer import Option, Typer

from engine.arena.file_troubles import FileTroubles
from engine.arena.game import GameOptions, GameSummary
from engine.arena.journal import FILE_NAME, Journal
from engine.arena.output.html_report import html_report
from engine.arena.output.tables import (
    games_csv,
    seat_line,
    standings_csv,
)
from engine.arena.output.terminal import print_summary, say, with_progress
from engine.arena.run import run
from engine.arena.schedule import MAX_GAMES, Fixture, rotations, round_robin
from engine.arena.stats.sprt import MAX_ELO, Sprt
from engine.arena.stats.standings import SimSummary
from engine.arena.stats.trials import distinct
from engine.arena.workers import MAX_JOBS, Workers, cluster_workers, cores, local_workers
from engine.cli import options as flag
from engine.cli.match_flags import MatchFlags, read_controls
from engine.content.maps.library import DEFAULT_MAP, skirmish_maps
from engine.disk import write_atomically
from engine.errors import FoglineError, InputError
from engine.folders import home
from engine.play.bots.process_source import DEFAULT_TIMEOUT
from engine.play.lineup import Length
from engine.play.record import Seat
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.setup import Setup
from engine.rules.serial.codec import encode

MAX_BOTS = 32
MAX_TIMEOUT = 3600
_LISTED_GAMES = 10

Games = Annotated[int, Option(min=1, max=MAX_GAMES, metavar="N", help="Single games to play.")]
Jobs = Annotated[
    int | None, Option(min=1, max=MAX_JOBS, metavar="J", help="Processes; by default, one a core.")
]
Replays = Annotated[Path | None, Option(metavar="DIR", help="Keep every game's replay here.")]
Timeout = Annotated[
    float, Option(metavar="SECONDS", help="What a user's bot may take over one command.")
]
Out = Annotated[
    Path | None, Option(metavar="DIR", help="Write the reports here, and resume from here.")
]
SprtBounds = Annotated[
    str | None,
    Option("--sprt", metavar="LOW,HIGH", help="Stop once the first bot's Elo lead is told apart."),
]

app = Typer()


@app.command()
def sim(
    map_name: flag.MapName = DEFAULT_MAP,
    seats: flag.Seats = "normal,random",
    teams: flag.Teams = None,
    squads: flag.Squads = None,
    rules: flag.Rules = None,
    commanders: flag.Commanders = None,
    length: flag.MatchLength = Length.USUAL,
    budget: flag.Budget = None,
    units: flag.Units = None,
    games: Games = 1,
    seed: flag.Seed = 0,
    no_fog: flag.NoFog = False,
    jobs: Jobs = None,
    replays: Replays = None,
    bot_timeout: Timeout = DEFAULT_TIMEOUT,
    sprt: SprtBounds = None,
    out: Out = None,
    as_json: flag.Json = False,
) -> None:
    """Play bots against each other on one map, without a window."""
    options = _game_options(bot_timeout, replays)
    setup, players = MatchFlags(
        map_name,
        seats,
        teams,
        squads,
        commanders,
        fog=not no_fog,
        units=units,
        length=length,
        budget=budget,
        bot_timeout=bot_timeout,
    ).line_up(rules or CLASSIC)
    fixtures = rotations(map_name, setup, players, games, seed or 0)
    test = _sprt(sprt, players)
    workers = local_workers(min(jobs or cores(), games))
    _check_folders(replays, out)
    troubles = FileTroubles(_warn)
    journal = Journal(out, options.timeout) if out else None
    kept = replays or (out or home()) / "replays"
    summary = SimSummary(players, _play(fixtures, workers, options, kept, journal, test, troubles))
    document = {"games": [game.result for game in summary.games], **_totals(summary, test)}
    if out:
        with troubles.noted():
            _write_reports(out, summary, {map_name: setup}, document, test)
    if as_json:
        flag.print_json(document)
    else:
        lines = [str(game.result) for game in summary.games] if games <= _LISTED_GAMES else []
        say(Console(), *lines)
        if games > 1:
            print_summary(summary, test, f"Won from {seat_line(summary, map_name)}.")
    _check_written(troubles, replays or out)


@app.command()
def tournament(
    bots: Annotated[str, Option(metavar="A,B,...", help="Each plays every other.")],
    maps: Annotated[
        str | None, Option(metavar="M,...", help="By default, the built-in maps for two.")
    ] = None,
    games: Annotated[
        int, Option(min=1, max=MAX_GAMES, metavar="N", help="Single games for every two bots.")
    ] = 40,
    rules: flag.Rules = None,
    length: flag.MatchLength = Length.USUAL,
    budget: flag.Budget = None,
    seed: flag.Seed = 0,
    no_fog: flag.NoFog = False,
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDR", help="Play on the Dask cluster at this address.")
    ] = None,
    replays: Replays = None,
    bot_timeout: Timeout = DEFAULT_TIMEOUT,
    sprt: SprtBounds = None,
    out: Out = None,
    as_json: flag.Json = False,
) -> None:
    """Rate bots in a round robin. Run it again to resume it."""
    options = _game_options(bot_timeout, replays)
    players = _entrants(bots, bot_timeout)
    setups = _duel_setups(maps, rules or CLASSIC, not no_fog, length, budget)
    total = games * len(players) * (len(players) - 1) // 2
    if total > MAX_GAMES:
        raise InputError(f"that is {total} games in all; the limit is {MAX_GAMES}")
    fixtures = round_robin(setups, players, games, seed or 0)
    test = _sprt(sprt, players)
    asked = players, list(setups), games, seed, no_fog, rules or CLASSIC, length, budget
    name = blake2b(encode(asked), digest_size=4).hexdigest()
    folder = out or home() / "tournaments" / name
    workers = (
        cluster_workers(scheduler) if scheduler else local_workers(min(jobs or cores(), total))
    )
    _check_folders(replays, out)
    troubles, journal = FileTroubles(_warn), None
    # A folder that was asked for is refused now, while there is nothing to lose.
    with nullcontext() if out else troubles.noted():
        journal = Journal(folder, options.timeout)
    kept = replays or folder / "replays"
    summary = SimSummary(players, _play(fixtures, workers, options, kept, journal, test, troubles))
    document = {"standings": list(summary.standings.values()), **_totals(summary, test)}
    with troubles.noted():
        _write_reports(folder, summary, setups, document, test)
    if not out:
        # Nobody asked for these games to be kept, so the same command next time plays afresh.
        with suppress(OSError):
            (folder / FILE_NAME).unlink()
    if as_json:
        flag.print_json(document)
    else:
        print_summary(summary, test)
    _check_written(troubles, replays or out)


def _entrants(bots: str, timeout: float) -> list[Seat]:
    names = flag.split(bots)
    if not 2 <= len(names) <= MAX_BOTS:
        raise InputError(f"a tournament is for 2 to {MAX_BOTS} bots, not {len(names)}")
    return [Seat(control) for control in read_controls(bots, timeout)]


def _duel_setups(
    maps: str | None, rules: str, fog: bool, length: Length, budget: int | None
) -> dict[str, Setup]:
    """A duel on each map that is named, or else on each built-in map for two."""
    setups = {}
    for name in skirmish_maps(rules) if maps is None else flag.split(maps):
        flags = MatchFlags(name, "random,random", fog=fog, length=length, budget=budget)
        setup, _ = flags.line_up(rules)
        if maps or len(setup.map.camps) == 2:
            setups[name] = setup
    return setups


def _sprt(bounds: str | None, players: Sequence[Seat]) -> Sprt | None:
    if bounds is None:
        return None
    if len(players) != 2:
        raise InputError(f"--sprt compares two bots, not {len(players)}")
    try:
        low, high = map(float, flag.split(bounds))
    except ValueError as error:
        raise InputError(f"--sprt takes two Elo leads, such as 0,50, not {bounds!r}") from error
    if not -MAX_ELO <= low < high <= MAX_ELO:
        raise InputError(f"--sprt takes the lower lead first, and both within ±{MAX_ELO}")
    return Sprt(low, high)


def _game_options(timeout: float, replays: Path | None) -> GameOptions:
    if not 0 < timeout <= MAX_TIMEOUT:
        raise InputError(f"--bot-timeout is above 0 and at most {MAX_TIMEOUT}, not {timeout:g}")
    return GameOptions(timeout, Path.cwd(), keep_records=replays is not None)


def _warn(words: str) -> None:
    say(Console(stderr=True), words)


def _check_folders(*folders: Path | None) -> None:
    for folder in filter(None, folders):
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: is a file, not a folder")


def _check_written(troubles: FileTroubles, asked_for: Path | None) -> None:
    """Once the results are out, the run fails if files that were asked for are missing."""
    if troubles.count and asked_for:
        raise FoglineError("the games were played, but not all of their files could be written")


def _play(
    fixtures: Sequence[Fixture],
    workers: AbstractContextManager[Workers],
    options: GameOptions,
    replays: Path,
    journal: Journal | None,
    test: Sprt | None,
    troubles: FileTroubles,
) -> list[GameSummary]:
    games: list[GameSummary] = []
    try:
        with workers as hired:
            finished = run(fixtures, hired, options, replays, troubles, journal)
            for game in with_progress(finished, len(fixtures)):
                games.append(game)
                if test:
                    test.add(game)
                    if test.verdict:
                        break
    except KeyboardInterrupt:
        advice = "; run the same command again to resume" if journal else ""
        raise FoglineError(f"stopped after {len(games)} of {len(fixtures)} games{advice}") from None
    return games


def _totals(summary: SimSummary, test: Sprt | None) -> dict[str, object]:
    totals: dict[str, object] = {"played": len(summary.games), "distinct": distinct(summary.games)}
    return totals | {"sprt": test.verdict} if test else totals


def _write_reports(
    folder: Path, summary: SimSummary, setups: dict[str, Setup], document: object, test: Sprt | None
) -> None:
    write_atomically(folder / "results.json", json.dumps(msgspec.to_builtins(document)).encode())
    write_atomically(folder / "standings.csv", standings_csv(summary))
    write_atomically(folder / "games.csv", games_csv(summary))
    notes = [str(test)] if test else []
    write_atomically(folder / "report.html", html_report(summary, setups, notes))
    say(Console(stderr=True), f"report: {folder / 'report.html'}")
