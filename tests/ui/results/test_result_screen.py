import pytest

from engine.rules.model.commands import Resign
from engine.ui.menus.local_match import local_battle
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from tests.kit import Game
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen


def at_the_result(kind, game):
    player = kind(lambda app: local_battle(app, game.match))
    player.until(lambda: isinstance(player.top, ResultScreen))
    player.wait(1)
    return player


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_a_moment_that_decided_it_opens_the_replay_just_before(kind):
    game = Game("G . r ~", seats=["human", "normal"])
    game.move("G", "e")
    game.act("G", "shove", "r")
    player = at_the_result(kind, game)
    reading = on_screen(player)
    assert "Blue Guard brought down Red Rider (drowning)" in reading.text
    assert reading.cut_short == []
    player.press("moment 0")
    assert isinstance(player.top, ReplayScreen)
    assert player.top.moments[player.top.at].commands == 1


def test_a_squad_too_long_for_its_table_goes_on_over_the_page():
    game = Game("R R R R R R R G r ~\nS . . . . . . . . .", seats=["human", "normal"])
    game.act("G", "shove", "r")
    player = at_the_result(MousePlayer, game)
    assert "Scout" not in on_screen(player).text
    player.press("page")
    assert "Scout" in on_screen(player).text


def test_the_units_of_a_side_that_resigned_are_not_counted_as_fallen():
    game = Game("G r ~\nS . a", seats=["human", "normal"])
    game.act("G", "shove", "r")
    game.play(Resign(1))
    assert "1 of 2 standing" in on_screen(at_the_result(MousePlayer, game)).text
