"""`fogline campaign ...`"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from engine.ai.registry import find_bot
from engine.cli.match_flags import note_classic
from engine.cli.options import Json, print_json, split
from engine.content.campaign.folder import (
    BUILT_IN,
    Campaign,
    check_own_id,
    installed_campaigns,
    read_campaign,
)
from engine.content.campaign.mission_file import Mission
from engine.content.campaign.story import Level
from engine.errors import FoglineError, InputError, unknown
from engine.play.campaign.attempt import is_won
from engine.play.campaign.medals import earned
from engine.play.campaign.proof import attempt, prove
from engine.play.campaign.solver import merit
from engine.play.campaign.solver import solve as search
from engine.play.campaign.winning_line import (
    BrokenLineError,
    follow,
    line_of,
    read_lines,
    write_lines,
)
from engine.play.match import Match
from engine.play.storage.match_files import read_replay

app = Typer(help="Play, check and tune a campaign.", no_args_is_help=True, rich_markup_mode=None)

_Folder = Annotated[
    Path | None, Argument(metavar="[DIR]", help="A campaign's folder; the game's own without it.")
]
_Missions = Annotated[
    str | None, Option("--missions", metavar="A,B,...", help="Only these; all without it.")
]


@app.command()
def play(
    ctx: Context,
    folder: _Folder = None,
    mission: Annotated[
        str | None, Option("--mission", metavar="NAME", help="Go straight into this mission.")
    ] = None,
) -> None:
    """Open a campaign's map, or one of its missions, in a window."""
    campaign = read_campaign(folder or BUILT_IN)
    check_own_id(campaign, installed_campaigns()[0])
    name = None if mission is None else _known(campaign, mission.strip().casefold())
    if name:
        for level in Level:
            campaign.mission(name, level)  # So that a mistake is told before a window opens.
    if folder:
        note_classic(f"the missions in {folder} were written for them")
    from engine.ui.campaign.opening import campaign_screen, mission_screen
    from engine.ui.shell.launch import run

    if name:
        run(ctx.obj, lambda app: mission_screen(app, campaign, name))
    else:
        run(ctx.obj, lambda app: campaign_screen(app, campaign))


@app.command()
def check(folder: _Folder = None, missions: _Missions = None, as_json: Json = False) -> None:
    """Play each mission's stored winning lines, and see that doing nothing wins none."""
    campaign, proofs = read_campaign(folder or BUILT_IN), []
    for name in _chosen(campaign, missions):
        proofs.append(proof := prove(campaign, name))
        if not as_json:
            verdict = f"won in {proof.rounds} rounds" if proof.won else "not won"
            levels, medals = ", ".join(proof.levels) or "none", ", ".join(proof.medals) or "none"
            print(f"{name}: {verdict}; levels: {levels}; medals: {medals}")
    if as_json:
        print_json(proofs)
    if problems := [problem for proof in proofs for problem in proof.problems]:
        raise FoglineError("\n  ".join(["the campaign does not pass:", *problems]))


@app.command()
def solve(
    folder: Annotated[Path, Argument(metavar="DIR")],
    missions: _Missions = None,
    tries: Annotated[int, Option(min=0, metavar="N", help="Games for each level.")] = 100,
    seed: Annotated[int, Option(min=0, metavar="N")] = 0,
    replay: Annotated[
        Path | None, Option(metavar="FILE", help="Store your own win instead of searching.")
    ] = None,
) -> None:
    """Search for winning lines, and store those that are better than the ones there."""
    campaign, unsolved = read_campaign(folder), []
    if replay:
        _adopt(campaign, replay)
        return
    for name in _chosen(campaign, missions):
        for level in reversed(Level):
            mission = campaign.mission(name, level)
            stored = _stored_wins(mission)
            # A line for another level may win at this one too.
            best = search(mission, tries, seed, max(stored.values(), key=merit, default=None))
            if not is_won(best):
                unsolved.append(f"{name} on {level}")
            elif level not in stored or set(earned(stored[level])) <= set(earned(best)):
                _store(mission, best)
    if unsolved:
        raise FoglineError(f"no winning line was found for {', '.join(unsolved)}")


@app.command()
def trial(
    folder: _Folder = None,
    missions: _Missions = None,
    bot: Annotated[str, Option(metavar="NAME", help="Takes the player's seat.")] = "normal",
    games: Annotated[int, Option(min=1, metavar="N", help="For each mission and level.")] = 20,
    seed: Annotated[int, Option(min=0, metavar="N", help="Varies the bot.")] = 0,
    as_json: Json = False,
) -> None:
    """Count how often a bot wins each mission at each level."""
    campaign, player, rows = read_campaign(folder or BUILT_IN), find_bot(bot), []
    for name in _chosen(campaign, missions):
        wins = {}
        for level in Level:
            mission = campaign.mission(name, level)
            wins[level] = sum(is_won(attempt(mission, player, seed + n)) for n in range(games))
        rows.append({"name": name, "games": games, "wins": wins})
        shares = "  ".join(f"{level} {won / games:4.0%}" for level, won in wins.items())
        print(f"{name:24}  {shares}", file=sys.stderr if as_json else sys.stdout, flush=True)
    if as_json:
        print_json(rows)


def _chosen(campaign: Campaign, missions: str | None) -> list[str]:
    names = campaign.missions if missions is None else split(missions.casefold())
    return [_known(campaign, name) for name in names]


def _known(campaign: Campaign, name: str) -> str:
    if name not in campaign.missions:
        raise InputError(unknown("mission", name, campaign.missions))
    return name


def _stored_wins(mission: Mission) -> dict[Level, Match]:
    """The stored lines that win at the mission's level, by the level each was stored for."""
    played = {}
    for level, line in read_lines(mission.folder)[1].items():
        with suppress(BrokenLineError):
            played[level] = follow(mission, line)
    return {level: match for level, match in played.items() if is_won(match)}


def _adopt(campaign: Campaign, replay: Path) -> None:
    """Stores the line that a replay took, if it still wins."""
    played = read_replay(replay)
    story = played.record.story
    if story is None or story.campaign != campaign.id or story.mission not in campaign.missions:
        raise InputError(f"{replay}: is not a replay of a mission of {campaign.title}")
    mission = campaign.mission(story.mission, story.level)
    try:
        again = follow(mission, line_of(played))
    except BrokenLineError as error:
        raise InputError(f"{replay}: the mission has changed since: {error}") from error
    if not is_won(again):
        raise InputError(f"{replay}: does not win the mission")
    _store(mission, again)


def _store(mission: Mission, win: Match) -> None:
    story, lines = mission.story, read_lines(mission.folder)[1]
    write_lines(mission.folder, lines | {story.level: line_of(win)})
    medals = ", ".join(medal.feat for medal in earned(win)) or "none"
    print(f"{story.mission} on {story.level}: won in {win.status.round} rounds; medals: {medals}")
