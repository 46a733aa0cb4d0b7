"""The sample campaign, and copies of it with something changed."""

import shutil
from pathlib import Path

from engine.content.campaign.folder import read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.winning_line import follow

SAMPLES = Path(__file__).parents[2] / "samples"
FERRY = read_campaign(SAMPLES / "campaign-1")

BY_FORCE = "move 0,0 1,0 2,0\nstrike 2,0 3,0\nmove 2,0 2,1 2,2 2,3"
BY_THE_REEDS = "move 0,0 0,1 1,1 2,1\nend\nend\nmove 2,1 2,2 2,3"


def ford(line, level=Level.NORMAL, campaign=FERRY):
    return follow(campaign.mission("ford", level), line)


def copied(folder, file=None, old="", new=""):
    shutil.copytree(FERRY.folder, folder)
    if file:
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder
