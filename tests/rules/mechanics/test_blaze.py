from itertools import count

import pytest
from msgspec.structs import replace

from engine.grid.position import pack
from engine.rules.mechanics.blaze import match_point, next_income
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


def test_among_three_teams_the_seed_names_the_second_too_and_the_last_placed_the_third():
    picture, teams = "G! # g! # a'! a'!", [0, 1, 2]
    games = [standard_game(picture, seed=seed, teams=teams) for seed in range(40)]
    pairs = {(game.status.blaze, game.status.next_blaze) for game in games}
    assert len(pairs) > 8
    assert all(second not in (first, None) for first, second in pairs)
    game = games[0]
    second = game.status.next_blaze
    assert game.status.blaze_namer is None
    game.end_turn(6)
    assert (game.status.blaze, game.status.next_blaze) == (second, None)
    assert game.status.scores[game.status.blaze_namer] == min(game.status.scores)


def test_the_seed_names_the_first():
    assert {standard_game(THREE, seed=n).status.blaze for n in range(12)} == {0, 512, 1024}


def test_nothing_blazes_in_a_mission_or_with_nowhere_to_move_to():
    assert standard_game(THREE, objectives=(Objective(Goal.ROUT, 0),)).status.blaze is None
    assert standard_game("G! # g", beacons=(0, 0)).status.blaze is None


def test_the_blaze_scores_four_and_the_rest_one():
    game = blazing(0, "G! A! # g!")
    game.end_turn(3)
    assert game.status.scores == (5, 1)


def test_the_side_behind_names_the_next_two_rounds_ahead():
    game = blazing(0)
    with refused(game, Refusal.NOT_YOURS_TO_NAME):
        game.play(NameBlaze(0, 512))
    game.end_turn()
    for pos in (0, 256, -1):
        with refused(game, Refusal.NOT_ANOTHER_BEACON):
            game.play(NameBlaze(1, pos))
    game.play(NameBlaze(1, 512))
    with refused(game, Refusal.NOT_YOURS_TO_NAME):
        game.play(NameBlaze(1, 1024))
    game.end_turn(2)
    assert (game.status.round, game.status.blaze, game.view(0).status.next_blaze) == (2, 0, 512)
    game.end_turn()
    assert (game.status.blaze, game.status.next_blaze) == (512, None)


def test_it_is_the_first_seat_that_names_when_it_is_behind():
    game = blazing(2, "G # ! # ! g!")
    game.end_turn(4)
    assert (game.status.scores, game.status.blaze_namer) == ((0, 1), 0)


def test_the_new_blaze_must_be_taken_afresh():
    game = blazing(2, "G! # g!")
    game.end_turn(3)
    assert game.status.holders == (0, 1)
    game.end_turn()
    assert (game.status.blaze, game.status.holders, game.status.scores) == (0, (None, 1), (1, 4))
    game.end_turn()
    assert game.status.holders == (0, 1)


def test_the_points_foretold_are_those_that_each_next_turn_scores():
    game = blazing(0, "G! A! # g! a!", target_score=99)
    for _ in range(10):
        side, before = 1 - game.status.side, game.status.scores
        foretold = next_income(game.view(0), side)
        game.end_turn()
        assert game.status.scores[side] - before[side] == foretold


def test_a_namer_that_says_nothing_gets_the_nearest():
    game = blazing(0)
    game.end_turn(2)
    assert game.status.next_blaze == 1024


def test_the_blaze_moves_though_its_namer_resigns():
    game = blazing(0, "G! # ! # ! g # a'", teams=[0, 1, 1])
    assert game.status.blaze_namer == 2
    game.play(Resign(2))
    game.end_turn(4)
    assert game.status.blaze == 1024


def test_the_target_wins_nothing_without_the_blaze():
    game = blazing(2, target_score=2)
    game.end_turn(8)
    assert (game.status.scores, game.status.outcome) == ((4, 0), None)


@pytest.mark.parametrize(("rival", "wins"), [(3, True), (4, True), (5, False)])
def test_a_team_at_the_target_wins_by_scoring_the_blaze_unless_a_rival_has_more(rival, wins):
    game = blazing(2, "G! # g!", target_score=4)
    game.end_turn(2)
    game.amend(status=replace(game.status, scores=(rival, 0)))
    assert match_point(game.view(0)) == (1 if wins else None)
    game.end_turn()
    assert game.status.scores == (rival, 4)
    assert game.status.outcome == (Outcome((1,), Ending.BLAZE) if wins else None)


@pytest.mark.parametrize(("rival", "wins"), [(3, True), (4, False)])
def test_a_later_seats_points_for_the_round_count_against_an_earlier_one(rival, wins):
    game = blazing(0, "G! # g!", target_score=4)
    game.end_turn()
    game.amend(status=replace(game.status, scores=(0, rival), holders=(0, 1)))
    assert match_point(game.view(1)) == (0 if wins else None)
    game.end_turn()
    assert game.status.scores == (4, rival)
    assert game.status.outcome == (Outcome((0,), Ending.BLAZE) if wins else None)


def test_it_is_no_match_point_if_the_blaze_moves_first_or_the_target_is_too_far():
    game = blazing(0, "G! # ! g", target_score=5)
    game.end_turn()
    assert match_point(game.view(0)) is None
    game.end_turn(2)
    assert (game.status.scores, match_point(game.view(0))) == ((4, 0), None)


def test_a_leader_who_cannot_be_caught_may_claim():
    game = blazing(0, round_limit=2)
    with refused(game, Refusal.STILL_OPEN):
        game.play(Claim(0))
    game.end_turn(2)
    game.play(Claim(0))
    assert game.status.outcome == Outcome((0,), Ending.SCORE)


def test_a_rival_that_could_reach_the_target_but_not_the_leader_is_no_bar_to_a_claim():
    game = blazing(0, round_limit=4, target_score=10)
    game.amend(status=replace(game.status, scores=(90, 0)))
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
