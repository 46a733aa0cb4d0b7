import pytest

from engine.grid.position import pack
from engine.rules.model.commands import Flag, Undo
from engine.rules.model.refusal import Refusal
from engine.rules.queries.deduction import is_proved_clear
from tests.kit import Game
from tests.rules.refusing import refused


def trodden(picture, letter="G", **terms):
    """A game in which the unit has walked two tiles east, and it is its turn again."""
    game = Game(picture, **terms)
    game.move(letter, "ee")
    game.end_turn(2)
    return game


def test_a_move_that_uncovered_nothing_can_be_undone():
    game = trodden("G . . # g")
    before = game.match.hash()
    game.move("G", "ww")
    game.play(Undo(0))
    assert game.match.hash() == before
    assert game.match.record.entries[-1].command == Undo(0)


def test_moves_are_undone_last_first():
    game = trodden("G . . # g \n A # # # #")
    game.move("G", "w")
    game.wait("G")
    game.play(Undo(0))
    assert game["G"].pos == pack(1, 0)
    game.play(Undo(0))
    assert game["G"].pos == pack(2, 0)


@pytest.mark.parametrize(
    ("picture", "letter", "steps"),
    [
        pytest.param("G . . . # g", "G", "e", id="swept a new tile"),
        pytest.param("K . . . . . . . . . # g", "K", "e", id="showed a new tile"),
        pytest.param("G . . # g \n # * # # #", "G", "w", id="risked a mine"),
    ],
)
def test_a_move_that_could_have_scouted_cannot_be_undone(picture, letter, steps):
    game = trodden(picture, letter)
    game.move(letter, steps)
    with refused(game, Refusal.NOTHING_TO_UNDO):
        game.play(Undo(0))


def test_an_action_commits_the_moves_before_it():
    game = trodden("G . . # g \n P . # # #")
    game.move("G", "w")
    game.act("P", "probe", (1, 1))
    with refused(game, Refusal.NOTHING_TO_UNDO):
        game.play(Undo(0))


def test_undo_lasts_only_for_the_turn():
    game = trodden("G . . # g")
    game.move("G", "w")
    game.end_turn(2)
    with refused(game, Refusal.NOTHING_TO_UNDO):
        game.play(Undo(0))


def test_undo_can_be_off():
    game = trodden("G . . # g", undo=False)
    game.move("G", "w")
    with refused(game, Refusal.UNDO_IS_OFF):
        game.play(Undo(0))


def test_undo_keeps_flags():
    game = trodden("G . . # g")
    game.move("G", "w")
    game.play(Flag(0, pack(4, 0), True))
    game.play(Undo(0))
    assert list(game.view().chart.flags) == [pack(4, 0)]


def test_an_enemy_that_saw_nothing_is_not_told_of_an_undo():
    game = trodden("G . . # g")
    game.news(1)
    game.move("G", "w")
    game.play(Undo(0))
    assert game.news(1) == []


def test_undo_cannot_plant_a_false_marker():
    game = trodden("G . . . . . . . s")
    before = game.view(1)
    game.move("G", "w")
    assert game.view(1).sight.markers
    game.play(Undo(0))
    assert game.view(1) == before


def test_a_mine_that_may_have_been_lifted_unseen_proves_nothing():
    game = Game("G . . . \n . . % p \n # . . .")
    game.move("G", "es")
    game.end_turn()
    game.act("p", "lay", (2, 1))
    assert is_proved_clear(game.view(), pack(1, 2))
    game.move("G", "w")
    assert not is_proved_clear(game.view(), pack(2, 2))
