"""Checking that a mission can be won, and that it does not win itself."""

from msgspec import Struct

from engine.ai.bot import Bot
from engine.content.campaign.folder import Campaign
from engine.content.campaign.mission_file import PLAYER, Mission
from engine.content.campaign.story import Feat, Level
from engine.play.campaign.attempt import begin, is_won, seated
from engine.play.campaign.medals import earned
from engine.play.campaign.winning_line import FILE, BrokenLineError, follow, read_lines
from engine.play.match import Match
from engine.play.sources import BotSource
from engine.rules.model.commands import Command, Deploy, EndTurn
from engine.rules.model.world import View


class MissionProof(Struct, frozen=True):
    """The field names are the JSON keys."""

    name: str
    won: bool
    """There is a line for the normal level, and every stored line wins."""
    rounds: int
    """How many the line for the normal level takes."""
    levels: tuple[Level, ...]
    """Those at which a stored line wins."""
    medals: tuple[Feat, ...]
    """Those that a stored line earns."""
    problems: tuple[str, ...]


class Idler(Bot):
    def choose(self, view: View) -> Command:
        return EndTurn(self.side)


def attempt(mission: Mission, bot: type[Bot], seed: int) -> Match:
    """The mission with a bot in the player's seat."""
    match = begin(mission)
    seated(match, BotSource(bot(PLAYER, seed), match.squad(PLAYER))).run()
    return match


def prove(campaign: Campaign, name: str) -> MissionProof:
    """Raises InputError for a mistake in the mission's files."""
    missions = {level: campaign.mission(name, level) for level in Level}
    folder = missions[Level.NORMAL].folder
    doc, lines = read_lines(folder)
    earlier = campaign.missions[: campaign.missions.index(name)]
    wins: dict[Level, Match] = {}
    problems = [] if Level.NORMAL in lines else [f"{folder / FILE}: has no line for 'normal'"]
    for level, line in lines.items():
        assert doc is not None
        try:
            match = follow(missions[level], line)
        except BrokenLineError as error:
            problems.append(str(doc.error((level,), str(error), error.row)))
            continue
        # Most lines hire nobody, and need not have every earlier mission read.
        if (hired := _hired(match)) and (locked := hired - campaign.for_hire(earlier)):
            problem = f"the line for '{level}' hires a {min(locked)}, which is not unlocked yet"
            problems.append(str(doc.error((level,), problem)))
        elif is_won(match):
            wins[level] = match
        else:
            verdict = "loses" if match.is_over else "stops before the mission is over"
            problems.append(str(doc.error((level,), f"the line for '{level}' {verdict}")))
    won = not problems
    for level, mission in missions.items():
        if is_won(attempt(mission, Idler, 0)):
            problems.append(f"{folder}: doing nothing wins it on '{level}'")
    feats = {medal.feat for match in wins.values() for medal in earned(match)}
    rounds = wins[Level.NORMAL].status.round if Level.NORMAL in wins else 0
    return MissionProof(name, won, rounds, tuple(wins), tuple(sorted(feats)), tuple(problems))


def _hired(match: Match) -> set[str]:
    commands = (entry.command for entry in match.record.entries)
    deployed = (one for one in commands if isinstance(one, Deploy) and one.side == PLAYER)
    return {placement.kind for deploy in deployed for placement in deploy.placements}
