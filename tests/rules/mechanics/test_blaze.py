from itertools import count

from msgspec.structs import replace

from engine.grid.position import pack
from engine.rules.model.commands import Claim, NameBlaze, Resign
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Ending, Outcome
from tests.kit import standard_game
from tests.rules.refusing import refused

THREE = "G! # ! # ! g"


def blazing(x, picture=THREE, **terms):
    games = (standard_game(picture, seed=seed, **terms) for seed in count())
    return next(game for game in games if game.status.blaze == pack(x, 0))


def test_the_seed_names_the_first():
    assert {standard_game(THREE, seed=n).status.blaze for n in range(12)} == {0, 512, 1024}


def test_nothing_blazes_in_a_mission_or_with_nowhere_to_move_to():
    assert standard_game(THREE, objectives=(Objective(Goal.ROUT, 0),)).status.blaze is None
    assert standard_game("G! # g", beacons=(0, 0)).status.blaze is None


def test_the_blaze_scores_three_and_the_rest_one():
    game = blazing(0, "G! A! # g!")
    game.end_turn(3)
    assert game.status.scores == (4, 1)


def test_the_side_behind_names_the_next_two_rounds_ahead():
    game = blazing(0)
    with refused(game, Refusal.NOT_YOURS_TO_NAME):
        game.play(NameBlaze(0, 512))
    game.end_turn(3)
    for pos in (0, 256, -1):
        with refused(game, Refusal.NOT_ANOTHER_BEACON):
            game.play(NameBlaze(1, pos))
    game.play(NameBlaze(1, 512))
    with refused(game, Refusal.NOT_YOURS_TO_NAME):
        game.play(NameBlaze(1, 1024))
    game.end_turn(2)
    assert (game.status.round, game.status.blaze, game.view(0).status.next_blaze) == (3, 0, 512)
    game.end_turn()
    assert (game.status.blaze, game.status.next_blaze) == (512, None)


def test_a_namer_that_says_nothing_gets_the_nearest():
    game = blazing(0)
    game.end_turn(4)
    assert game.status.next_blaze == 1024


def test_the_blaze_moves_though_its_namer_resigns():
    game = blazing(0, "G! # ! # ! g # a'")
    game.end_turn(3)
    assert game.status.blaze_namer == 2
    game.play(Resign(2))
    game.end_turn(4)
    assert (game.status.blaze, game.status.blaze_namer) == (1024, None)


def test_the_target_ends_a_match_only_for_a_leader_who_scores_the_blaze():
    game = blazing(2, target_score=2)
    game.end_turn(8)
    assert (game.status.scores, game.status.outcome) == ((4, 0), None)
    game = blazing(0, target_score=2)
    game.end_turn(4)
    assert game.status.outcome == Outcome((0,), Ending.SCORE)


def test_a_leader_who_cannot_be_caught_may_claim():
    game = blazing(0, round_limit=3)
    game.end_turn(2)
    with refused(game, Refusal.STILL_OPEN):
        game.play(Claim(0))
    game.end_turn(2)
    game.play(Claim(0))
    assert game.status.outcome == Outcome((0,), Ending.SCORE)


def test_no_claim_while_allies_could_catch_up_between_them():
    game = blazing(2, "G # g! # a'! a'! a'! a'!", teams=[0, 1, 1], round_limit=2)
    game.end_turn(3)
    game.amend(status=replace(game.status, scores=(6, 0, 0)))
    with refused(game, Refusal.STILL_OPEN):
        game.play(Claim(0))
    game.end_turn(3)
    assert game.status.outcome == Outcome((1, 2), Ending.SCORE)
