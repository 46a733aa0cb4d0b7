"""An objective is worded for the team that reads it."""

import pytest

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.attempt import begin
from engine.ui.battle.hud.names import objective_text


@pytest.mark.parametrize(
    ("team", "words"),
    [(0, "Protect Doctor"), (1, "Bring down Doctor"), (None, "Bring down Doctor")],
)
def test_a_hunted_leader_is_for_her_own_team_to_protect(team, words):
    match = begin(read_campaign(BUILT_IN).mission("house-call", Level.NORMAL))
    hunt = next(aim for aim in match.setup.map.objectives if aim.side == 1)
    assert objective_text(match.view(team), hunt, 0) == words
