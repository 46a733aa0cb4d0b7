import pytest

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.ui.campaign.hiring import HiringScreen
from engine.ui.campaign.map_screen import CampaignMapScreen
from engine.ui.campaign.opening import mission_screen
from tests.cli.test_play import fogline
from tests.ui.players import MousePlayer

CAMPAIGN = read_campaign(BUILT_IN)


@pytest.mark.parametrize("name", [CAMPAIGN.missions[1], CAMPAIGN.missions[-1]])
def test_a_locked_mission_opens_over_the_campaigns_map(name):
    player = MousePlayer(lambda app: mission_screen(app, CAMPAIGN, name))
    if isinstance(player.top, HiringScreen):
        player.press(player.top.focus)
    assert isinstance(player.app.screens[0], CampaignMapScreen)
    assert player.battle.story.mission == name


def test_a_misspelt_mission_is_refused_before_a_window_opens():
    done = fogline("campaign", "play", "--mission", "Dead-Leter")
    assert done.returncode == 2
    assert "dead-letter" in done.stderr
