import pytest

from engine.grid.position import Facing, pack
from engine.rules.model.commands import Undo
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage
from tests.kit import Game, standard_game
from tests.rules.refusing import refused


def lying_in_wait(picture, **terms):
    """Side 0 ends its turn without acting."""
    game = standard_game(picture, **terms)
    game.end_turn()
    return game


def test_the_first_to_walk_up_unawares_is_struck_and_stopped_without_a_reply():
    game = lying_in_wait("%A . . . . g r")
    game.move("g", "wwww")
    assert (game["g"].pos, game["g"].hp, game["g"].stage) == (pack(3, 0), 11, Stage.DONE)
    assert (game["A"].hp, game.sees("A", 1)) == (8, True)
    game.move("r", "wwww")
    assert game["r"].hp == 11


@pytest.mark.parametrize(
    "picture",
    ["A . . . . s", "%A< . . . . s", "%E . . . . s", "%A . % % . s"],
    ids=["seen", "facing away", "unarmed", "blind"],
)
def test_nobody_is_struck_by_a_watcher_that_is(picture):
    game = lying_in_wait(picture)
    game.move("s", "www")
    assert (game["s"].pos, game["s"].hp) == (pack(2, 0), 7)


def test_the_classic_rules_have_no_lying_in_wait():
    game = Game("%A . . . . g")
    game.end_turn()
    game.move("g", "www")
    assert game["g"].hp == 14


def test_waiting_chooses_the_quarter_and_acting_gives_it_up():
    game = standard_game("%A< . . . . g \n %M . . . . .")
    game.wait("A", Facing.EAST)
    game.act("M", "blast", (2, 1))
    assert (game["A"].waiting, game["M"].waiting) == (True, False)
    game.move("g", "ww")
    assert game["g"].hp == 11
    assert not game["A"].waiting


def test_a_unit_struck_on_a_friends_tile_falls_back():
    game = lying_in_wait("%A . . h . g")
    game.move("g", "www")
    assert (game["g"].pos, game["g"].hp, game["h"].hp) == (pack(4, 0), 11, 8)


def test_allies_walk_by():
    game = lying_in_wait("%A . . . . g # a'", teams=[0, 0, 1])
    game.move("g", "www")
    assert game["g"].hp == 14


def test_a_bonus_adds_to_an_ambush():
    game = lying_in_wait("%A . . . . g", commanders=("tamsin", None))
    game.move("g", "ww")
    assert game["g"].hp == 14 - 5


def test_a_lifted_unit_does_not_walk_and_so_springs_nothing():
    game = lying_in_wait("%A . . . k ~ g")
    game.act("k", "lift", "g")
    assert (game["g"].hp, game["A"].waiting) == (14, True)


def test_a_move_that_anyone_unseen_could_have_covered_cannot_be_undone():
    game = standard_game("K . . . . % g")
    game.move("K", "e")
    with refused(game, Refusal.NOTHING_TO_UNDO):
        game.play(Undo(0))
    game = standard_game("K . . . . g")
    game.move("K", "e")
    game.play(Undo(0))
    assert game["K"].pos == 0


def test_undoing_a_wait_ends_it():
    game = standard_game("G A # g")
    game.wait("G")
    game.play(Undo(0))
    assert not game["G"].waiting


@pytest.mark.parametrize(
    ("picture", "steps", "damage"),
    [
        ("S g . \n . . .", "seen", 2),
        (". g . S", "w", 4),
        ("%S . g . \n . . . .", "seeen", 4),
    ],
    ids=["walked round", "began behind", "began unseen"],
)
def test_the_bonus_from_behind_must_be_earned(picture, steps, damage):
    game = standard_game(picture)
    game.move("S", steps)
    game.act("S", "strike", "g")
    assert game["g"].hp == 14 - damage
