"""A battle's pictures are megabytes each, so they must not wait for the garbage collector."""

import gc
import weakref

import pytest

from engine.rules.model.commands import Resign
from engine.ui.results.result_screen import ResultScreen
from tests.ui.battles import battle


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("played_out", [False, True])
def test_the_board_is_freed_as_its_battle_closes(no_collector, played_out):
    player, game = battle("G . . g")
    if played_out:
        game.match.play(Resign(1))
        for _ in range(50):
            player.app.step([], 0.1, draw=False)
        assert isinstance(player.top, ResultScreen)
    painter = weakref.ref(player.battle.display.board.painter)
    player.app.go_home()
    player.app.step([], 0.1)
    assert painter() is None


def test_nothing_holds_on_to_the_setup_of_a_match_that_was_left():
    player, game = battle("G . . g")
    game.end_turn()
    setup = weakref.ref(game.match.setup)
    del game
    player.app.go_home()
    player.app.step([], 0.1)
    gc.collect()
    assert setup() is None
