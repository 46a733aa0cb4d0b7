import pytest

from engine.grid.position import Facing, pack
from engine.rules.model.commands import Resign, Undo, UsePower
from engine.rules.model.gamemap import Camp, Post
from engine.rules.model.refusal import Refusal
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.model.unit import Stage
from tests.kit import standard_game
from tests.rules.refusing import refused


def charged(commander, picture, sides=2, **terms):
    game = standard_game(picture, commanders=(commander, *[None] * (sides - 1)), **terms)
    game.charge_power()
    return game


def stats(game, letter):
    return game.view(None).stats(game[letter])


def test_wounds_charge_a_power_and_only_its_team_knows():
    game = standard_game("G g # a'", teams=[0, 1, 0], commanders=("bram",) * 3)
    game.act("G", "strike", "g")
    assert (game.view(0).charges, game.view(1).charges) == ({0: 1}, {1: 3})


def test_points_charge_the_sides_that_they_leave_behind_up_to_the_cost():
    game = standard_game("G! # g", commanders=("sefa", "sefa"))
    game.end_turn(4)
    assert game.view(None).charges == {1: 2}
    game.end_turn(24)
    assert game.view(None).charges == {1: 12}


def test_a_power_needs_a_commander_a_charge_and_the_turn():
    game = standard_game("G # g", commanders=("bram", None))
    with refused(game, Refusal.NOT_CHARGED):
        game.play(UsePower(0))
    game.charge_power()
    game.play(UsePower(0))
    assert game.view().charges == {0: 0}
    game.charge_power()
    with refused(game, Refusal.POWER_IN_USE):
        game.play(UsePower(0))
    with refused(game, Refusal.NOT_YOUR_TURN):
        game.play(UsePower(1))
    game.end_turn()
    with refused(game, Refusal.NO_COMMANDER):
        game.play(UsePower(1))


def test_nothing_before_a_power_can_be_undone():
    game = charged("bram", "G A # g")
    game.wait("G")
    game.play(UsePower(0))
    with refused(game, Refusal.NOTHING_TO_UNDO):
        game.play(Undo(0))


def test_a_rally_lasts_until_the_next_turn_and_is_not_for_allies():
    game = charged("bram", "G # g # a'", 3, teams=[0, 1, 0])
    game.play(UsePower(0))
    game.end_turn(2)
    assert [stats(game, letter).armour for letter in ("G", "g", "a'")] == [3, 1, 0]
    game.end_turn()
    assert (stats(game, "G").armour, game["G"].traits) == (1, ("long stride",))


def test_a_rally_can_be_for_one_class():
    game = charged("tamsin", "A G . . g")
    game.play(UsePower(0))
    game.act("A", "strike", "g")
    assert (game["g"].hp, stats(game, "G").attack) == (14 - 5, 4)


def test_lights_out_blinds_every_enemy_for_a_round():
    game = charged("wren", "g . G . a'", 3)
    game.play(UsePower(0))
    assert (game.sees("G", 1), game.sees("G", 2), game.sees("g")) == (False, False, True)
    game.end_turn(3)
    assert (game.sees("G", 1), game.sees("G", 2)) == (True, True)


def test_a_reinforcement_comes_under_a_power_that_is_in_use():
    arrival = Arrival(255, Post("archer", pack(3, 0), Facing.WEST))
    wave = Trigger(Cue.REACHED, tiles=(pack(1, 0),), arrivals=(arrival,))
    game = charged("wren", "G . . . # g", triggers=[wave])
    game.play(UsePower(0))
    game.move("G", "e")
    assert not game.sees("G", 1)
    game.end_turn(2)
    assert game.sees("G", 1)


def test_a_power_ends_with_the_side_that_resigns():
    game = charged("wren", "G # g . a'", 3)
    game.play(UsePower(0))
    game.play(Resign(0))
    assert (game.sees("a'", 1), game["g"].traits, game.status.powers) == (True, (), ())


def test_a_reveal_shows_each_enemy_until_its_own_turn():
    game = charged("sefa", "G # g # a'", 3)
    game.play(UsePower(0))
    assert (game.sees("g"), game.sees("a'")) == (True, True)
    game.end_turn()
    assert (game.sees("g"), game.sees("a'")) == (False, True)


def test_once_more_readies_a_finished_unit_which_no_longer_lies_in_wait():
    game = charged("hask", "G A . # g")
    game.wait("G")
    for target in (None, game.at("A"), game.at("g"), -1):
        with refused(game, Refusal.NOT_FINISHED):
            game.play(UsePower(0, target))
    game.play(UsePower(0, game.at("G")))
    assert (game["G"].stage, game["G"].waiting) == (Stage.READY, False)


def test_a_burst_takes_a_cross_round_any_ground_in_sight():
    game = charged("odo", "G . . * g # .")
    for target in (None, pack(6, 0), pack(99, 99)):
        with refused(game, Refusal.OUT_OF_SIGHT):
            game.play(UsePower(0, target))
    game.play(UsePower(0, pack(3, 0)))
    assert (game["g"].hp, game.view(None).mines) == (9, {})


@pytest.mark.parametrize(
    ("budget", "squad"),
    [(11, ("rider", "archer")), (16, ("rider", "archer", "scout")), (3, ("kite",))],
)
def test_a_commander_buys_what_fits_or_leaves_it_to_the_map(budget, squad):
    camps = Camp((0, 256, 512), ("kite",), budget), Camp((768,), ("guard",), 5)
    game = standard_game(". . . .", camps=camps, commanders=("hask", None))
    assert game.match.setup.squad(0) == squad
