import pytest

from engine.render.board.projection import place_of
from engine.ui.campaign.dialogue_screen import DialogueScreen
from tests.ui.campaign.test_campaign import on
from tests.ui.campaign.test_medals import on_mission

TOP_OF_THE_PORTRAIT = 484


@pytest.mark.parametrize("name", ["quiet-feet", "four-hundred-and-twelve", "dead-letter"])
def test_the_box_never_hides_whoever_speaks(name):
    player = on_mission(name)
    while not isinstance(player.top, DialogueScreen):
        player.press("Begin") if "Begin" in player.widgets() else player.wait(0.2)
    talk, display, heights = on(player, DialogueScreen), player.battle.display, []
    while player.top is talk:
        player.wait(1)
        heights += [
            display.board.camera.window_point(place_of(display.view.land, unit.pos))[1]
            for unit in display.view.units.values()
            if display.cast.recruit(unit).name == talk.speech.speaker != ""
        ]
        player.click((600, 200))
    assert 80 < min(heights) <= max(heights) < TOP_OF_THE_PORTRAIT - 20
