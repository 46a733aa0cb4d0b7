"""Rewrites the golden replays: random games that between them show everything that can happen."""

from pathlib import Path

from engine.ai.bots.personalities import NormalBot
from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.proof import attempt
from engine.play.storage.match_files import write_replay
from tests.play.recorded import played
from tests.rules.random_games import games


def features(match):
    events = [event for entry in match.record.entries for event in entry.events]
    details = (getattr(event, "cause", getattr(event, "action", None)) for event in events)
    return {*zip(map(type, events), details, strict=True), match.status.outcome.reason}


if __name__ == "__main__":
    folder = Path(__file__).parent
    for old in folder.glob("*.fogreplay"):
        old.unlink()
    matches = {f"{name}-{seed}": played(name, teams, seed) for name, teams, seed in games(220)}
    campaign = read_campaign(BUILT_IN)
    for name in campaign.missions:
        matches[name] = attempt(campaign.mission(name, Level.NORMAL), NormalBot, 0)
    unshown = {name: features(match) for name, match in matches.items()}
    while any(unshown.values()):
        best = max(unshown, key=lambda name: len(unshown[name]))
        write_replay(folder / f"{best}.fogreplay", matches[best])
        unshown = {name: left - unshown[best] for name, left in unshown.items()}
