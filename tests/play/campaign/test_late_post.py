"""The game's own campaign, played through the real rules."""

import pytest

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.proof import prove
from engine.rules.model.gamemap import Goal

CAMPAIGN = read_campaign(BUILT_IN)


@pytest.mark.parametrize("name", CAMPAIGN.missions)
def test_a_mission_can_be_won_at_every_level_with_every_medal_but_not_by_idling(name):
    proof, story = prove(CAMPAIGN, name), CAMPAIGN.mission(name, Level.NORMAL).story
    assert (proof.problems, proof.levels) == ((), tuple(Level))
    assert set(proof.medals) == {medal.feat for medal in story.medals}
    assert all([story.before, story.after, story.tip])


def test_each_chapter_has_five_missions_in_a_biome_of_its_own():
    biomes = [
        {chapter.map.biome, *(CAMPAIGN.mission(n, Level.NORMAL).setup.map.biome for n in names)}
        for chapter in CAMPAIGN.chapters
        if len(names := chapter.missions) == 5
    ]
    assert biomes == [{"meadow"}, {"autumn"}, {"desert"}, {"snow"}]


def test_every_class_and_objective_is_used_and_every_class_is_unlocked():
    setups = [CAMPAIGN.mission(name, Level.NORMAL).setup for name in CAMPAIGN.missions]
    classes = CAMPAIGN.catalog.classes
    assert {aim.goal for setup in setups for aim in setup.map.objectives} == set(Goal)
    assert {p.kind for setup in setups for p in setup.posts().values()} == {c.name for c in classes}
    assert CAMPAIGN.for_hire(CAMPAIGN.missions) == {kind.name for kind in classes if kind.price}
