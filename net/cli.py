"""`fogline host`, `join` and `lan`

Sockets and mDNS are imported only once one of these runs, so that other commands start quickly.
"""

from collections.abc import Callable
from contextlib import closing, nullcontext
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option, Typer

from engine.ai.registry import is_users_bot
from engine.cli.match_flags import MatchFlags
from engine.cli.options import (
    Budget,
    Commanders,
    Json,
    MapName,
    MatchLength,
    NoFog,
    Rules,
    Seed,
    Squads,
    Teams,
    Units,
    print_json,
)
from engine.content.maps.library import DEFAULT_MAP
from engine.content.squad import read_squad
from engine.content.unit_data import built_in_catalog
from engine.errors import FoglineError, InputError
from engine.play.bots.check import check_bot
from engine.play.lan.interface import Lan, Room
from engine.play.lan.lobby import MAX_LIVE_CLOCK, Terms
from engine.play.lineup import Length
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE
from engine.play.result import result_of
from engine.play.storage.match_files import read_save, write_replay
from engine.rules.model.catalog import CLASSIC, STANDARD

if TYPE_CHECKING:
    from net.guest.reconnect import HostRoute
    from net.guest.room import NetRoom
    from net.service import Network

_HEADLESS_WAIT_SECONDS = 120


def _finite(seconds: float | None) -> float | None:
    if seconds is not None and not isfinite(seconds):
        raise BadParameter("it must be a number of seconds")
    return seconds


def _seconds(meaning: str) -> object:
    return Option(min=0, metavar="SECONDS", callback=_finite, help=meaning)


Bind = Annotated[
    str | None, Option(metavar="ADDR", help="Use only this address. Default: $FOGLINE_BIND.")
]
Port = Annotated[
    int | None,
    Option(min=0, max=65535, metavar="P", help="0 for any. Default: 47820; 47821 for serve."),
]
Password = Annotated[str, Option(metavar="W", show_default=False, help="The game's password.")]
Name = Annotated[str | None, Option("--name", metavar="NAME", help="Default: the last one used.")]
Headless = Annotated[bool, Option("--headless", help="Open no window.")]
Pace = Annotated[float, _seconds("Bots here wait this long before each command.")]
Grace = Annotated[
    float | None, _seconds("An abandoned seat then goes to a bot. Default: 120 if headless.")
]
Patience = Annotated[float | None, _seconds("To wait for a lost host. Default: 120 if headless.")]
Clock = Annotated[
    int, Option(min=0, max=MAX_LIVE_CLOCK, metavar="SECONDS", help="For each turn; 0 for no clock.")
]
Sealed = Annotated[bool, Option("--sealed", help="Send each guest only what its team sees.")]
ShareView = Annotated[
    bool, Option("--share-view", help="Let spectators of a sealed match see as this bot does.")
]
Spectators = Annotated[str, Option(metavar="all|none|TEAM", help="Whose view spectators get.")]
Seats = Annotated[
    str | None,
    Option(metavar="A,B,...", help="Default: human,remote; or remote,remote if headless."),
]
Load = Annotated[Path | None, Option(metavar="SAVE", help="Host a saved match again.")]
Replay = Annotated[Path | None, Option(metavar="FILE", help="Write the replay here.")]


def open_network(bind: str | None = None, name: str | None = None) -> "Network":
    from net.guest.player_name import usual_name
    from net.service import Network
    from net.transport.addresses import confinement

    return Network(confinement(bind), name or usual_name())


def locate_and_warn(text: str) -> tuple[str, bytes | None]:
    """The server and the match in an address, with a warning if it is not encrypted."""
    from net.headless import tell
    from net.online.invites import is_exposed, locate

    server, game = locate(text)
    if is_exposed(server):
        tell(
            f"warning: {server} is not encrypted, so others could read the match or take your seat"
        )
    return server, game


class Commands:
    def __init__(self, open_window: Callable[[Lan, Room | None], None]) -> None:
        """`open_window` shows a room, or with none the list of games, until the player quits."""
        self._open_window = open_window
        self.app = Typer()
        for command in self.host, self.join, self.lan:
            self.app.command()(command)

    def host(
        self,
        map_name: MapName = DEFAULT_MAP,
        seats: Seats = None,
        teams: Teams = None,
        squads: Squads = None,
        rules: Rules = None,
        commanders: Commanders = None,
        length: MatchLength = Length.USUAL,
        budget: Budget = None,
        units: Units = None,
        no_fog: NoFog = False,
        clock: Clock = 0,
        spectators: Spectators = "all",
        sealed: Sealed = False,
        port: Port = None,
        bind: Bind = None,
        password: Password = "",
        name: Name = None,
        seed: Seed = None,
        headless: Headless = False,
        pace: Pace = 0,
        grace: Grace = None,
        load: Load = None,
        replay: Replay = None,
        as_json: Json = False,
    ) -> None:
        """Host a match on the network."""
        from net.headless import run_server, tell

        lan = open_network(bind, name)
        lan.port, lan.seed, lan.pace, lan.headless = port, seed, pace, headless
        lan.grace = _HEADLESS_WAIT_SECONDS if headless and grace is None else grace
        lan.terms = _terms(clock, spectators, sealed)
        _check_writable(replay)
        if load:
            asked = seats, teams, squads, units, rules, commanders, budget, seed is not None
            if any(asked) or map_name != DEFAULT_MAP or length is not Length.USUAL:
                tell("note: a saved match keeps its own map, seats and seed, and its rules")
            saved = read_save(load)
            _check_watched(lan.terms, saved.setup.teams)
            if headless:
                _report(run_server(lan.serve_again(saved, password)), replay, as_json)
            else:
                self._show(lan, lan.rehost(saved, password), replay, as_json)
            return
        seats = seats or f"{REMOTE if headless else HUMAN},{REMOTE}"
        people = HUMAN, REMOTE
        flags = MatchFlags(
            map_name, seats, teams, squads, commanders, people, not no_fog, units, length, budget
        )
        setup, chosen = flags.line_up(rules or (CLASSIC if headless else flags.window_rules()))
        _check_watched(lan.terms, setup.teams)
        if not headless:
            self._show(lan, lan.host(setup, chosen, password), replay, as_json)
        elif any(seat.control == HUMAN for seat in chosen):
            raise InputError("a human seat needs a window; with --headless, use 'remote'")
        else:
            _report(run_server(lan.serve(setup, chosen, password)), replay, as_json)

    def join(
        self,
        address: Annotated[str | None, Argument(metavar="[HOST[:PORT]|INVITE]")] = None,
        bot: Annotated[str | None, Option(metavar="NAME", help="Let a bot play.")] = None,
        watch: Annotated[bool, Option("--watch", help="Be a spectator.")] = False,
        share_view: ShareView = False,
        name: Name = None,
        squad: Annotated[Path | None, Option(metavar="FILE", help="Bring this squad.")] = None,
        password: Password = "",
        bind: Bind = None,
        headless: Headless = False,
        pace: Pace = 0,
        patience: Patience = None,
        replay: Replay = None,
        as_json: Json = False,
    ) -> None:
        """Join a match, by address or by invitation. With neither, it looks on the network."""
        from net.headless import find_games, pick, run_guest

        if bot and watch:
            raise InputError("--bot plays and --watch does not; give only one of them")
        if headless and not (bot or watch):
            raise InputError("with --headless nobody can play; give --bot NAME or --watch")
        lan = open_network(bind, name)
        if bot:
            lan.control = bot if is_users_bot(bot) else bot.casefold()
            check_bot(lan.control)
        lan.pace, lan.headless = pace, headless
        lan.patience = _HEADLESS_WAIT_SECONDS if headless and patience is None else patience
        lan.squad = read_squad(squad, built_in_catalog(STANDARD)) if squad else None
        _check_writable(replay)
        games = [] if address is not None else find_games(lan.search(), until_found=headless)
        if not watch:
            games = [game for game in games if game.playing and lan.has_been_in(game)] or games
        if address is None and not headless and len(games) != 1:
            self._show(lan, None, replay, as_json)
            return
        room: NetRoom[HostRoute]
        if address and "/" in address:
            server, game = locate_and_warn(address)
            if game is None:
                raise InputError("that is a server, not an invitation; see 'fogline online --help'")
            room = lan.online().enter(server, game, watch)
            if not headless:
                lan.online().remember(server)
        else:
            room = lan.join(pick(games, watch) if address is None else address, password, watch)
        if headless:
            _report(run_guest(room, share_view), replay, as_json)
        else:
            self._show(lan, room, replay, as_json)

    def lan(self, bind: Bind = None, as_json: Json = False) -> None:
        """List the games on the network."""
        from net.headless import describe, find_games

        games = find_games(open_network(bind).search())
        if as_json:
            print_json(
                [
                    {"name": g.name, "address": g.addresses[0], "port": g.port, "rules": g.rule_set}
                    for g in games
                ]
            )
        else:
            print("\n".join(map(describe, games)) or "No games were found.")

    def _show(self, lan: "Network", room: Room | None, replay: Path | None, as_json: bool) -> None:
        with closing(room) if room else nullcontext():
            self._open_window(lan, room)
        if room and room.state.is_shut_out:
            raise FoglineError(room.state.trouble)
        # The seed and the replay of an unfinished match would give its secrets away.
        if match := lan.last_finished():
            _report(match, replay, as_json)
        elif as_json:
            print_json(None)


def _terms(clock: int, spectators: str, sealed: bool) -> Terms:
    if spectators not in ("all", "none", "0", "1", "2", "3"):
        raise InputError(f"--spectators takes all, none or a team number, not {spectators[:20]!r}")
    watched = int(spectators) if spectators.isdigit() else None
    return Terms(clock=clock, spectators=spectators != "none", watched=watched, sealed=sealed)


def _check_watched(terms: Terms, teams: tuple[int, ...]) -> None:
    if terms.watched not in (None, *teams):
        raise InputError(f"--spectators names team {terms.watched}, which nobody is in")


def _check_writable(replay: Path | None) -> None:
    """Now, and not after a whole match has been played."""
    if replay and (replay.is_dir() or any(folder.is_file() for folder in replay.parents)):
        raise InputError(f"{replay}: cannot be written; --replay takes the name of a file")


def _report(match: Match, replay: Path | None, as_json: bool) -> None:
    if as_json:
        print_json(result_of(match))
    else:
        print(result_of(match))
    if replay:
        write_replay(replay, match)
