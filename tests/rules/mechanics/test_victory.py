import pytest

from engine.grid.position import pack
from engine.rules.model.commands import Deploy, EndTurn, Placement, Resign
from engine.rules.model.gamemap import Camp, Goal, Objective
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Ending, Outcome, Phase
from tests.kit import Game
from tests.rules.refusing import refused


def test_a_beacon_is_taken_at_the_end_of_a_turn_and_scores_at_the_start_of_each():
    game = Game("G ! # g")
    game.move("G", "e")
    assert game.status.holders == (None,)
    game.end_turn()
    assert (game.view(1).status.holders, game.status.scores) == ((0,), (0, 0))
    game.end_turn()
    game.move("G", "w")
    game.end_turn(2)
    assert game.status.scores == (2, 0)


def test_a_beacon_changes_hands():
    game = Game(". G! . g")
    game.end_turn(2)
    game.move("G", "w")
    game.end_turn()
    game.move("g", "ww")
    game.end_turn()
    assert game.status.holders == (1,)


def test_a_kite_cannot_take_a_beacon():
    game = Game("K! # g")
    game.end_turn()
    assert game.status.holders == (None,)


def test_the_target_score_wins_when_the_round_ends():
    game = Game("G! # g", target_score=1)
    game.end_turn(3)
    assert (game.status.scores, game.status.outcome) == ((1, 0), None)
    game.end_turn()
    assert game.status.outcome == Outcome((0,), Ending.SCORE)
    with refused(game, Refusal.MATCH_OVER):
        game.end_turn()


@pytest.mark.parametrize(
    ("picture", "outcome"),
    [
        ("G # s!", Outcome((1,), Ending.SCORE)),
        ("G # s", Outcome((0,), Ending.STRENGTH)),
        ("G # g", Outcome((), Ending.DRAW)),
    ],
)
def test_at_the_round_limit_the_leader_wins_and_ties_break_on_strength(picture, outcome):
    game = Game(picture, round_limit=2)
    game.end_turn(4)
    assert game.status.outcome == outcome


def test_allies_add_their_scores_and_win_together():
    game = Game("G! # g! # a'!", teams=[0, 1, 0], target_score=2)
    game.end_turn(6)
    assert game.status.outcome == Outcome((0, 2), Ending.SCORE)


def test_routing_the_enemy_wins_at_once():
    game = Game("1A . k")
    game.act("A", "strike", "k")
    assert game.status.outcome == Outcome((0,), Ending.ROUT)


def test_a_routed_side_is_skipped_and_the_others_play_on():
    game = Game("1A . k # g'")
    game.act("A", "strike", "k")
    assert (game.status.playing, game.status.side) == ((True, False, True), 2)


def test_a_side_may_resign_at_any_time_and_its_beacons_go_dark():
    game = Game("G # g! # a'")
    game.end_turn(3)
    game.play(Resign(1))
    assert (game.status.holders, game["g"], game.status.side) == ((None,), None, 0)
    game.play(Resign(0))
    assert game.status.outcome == Outcome((2,), Ending.RESIGN)


def mission(picture, goal, round_limit=20, **details):
    return Game(picture, objectives=(Objective(goal, 0, **details),), round_limit=round_limit)


def test_survive():
    game = mission("G # g", Goal.SURVIVE, rounds=2)
    game.end_turn(3)
    assert game.status.outcome is None
    game.end_turn()
    assert game.status.outcome == Outcome((0,), Ending.SURVIVE)


def test_reach():
    game = mission("G . . # g", Goal.REACH, tiles=(pack(2, 0),))
    game.move("G", "ee")
    assert game.status.outcome == Outcome((0,), Ending.REACH)


def test_escort_needs_the_named_unit():
    game = mission("E G . . # g", Goal.ESCORT, tiles=(pack(2, 0), pack(3, 0)), unit=0)
    game.move("G", "ee")
    assert game.status.outcome is None
    game.move("E", "ee")
    assert game.status.outcome == Outcome((0,), Ending.ESCORT)


def test_losing_the_escorted_unit_loses():
    game = mission("~ E g G .", Goal.ESCORT, tiles=(pack(4, 0),), unit=0)
    game.end_turn()
    game.act("g", "shove", "E")
    assert game.status.outcome == Outcome((1,), Ending.LEADER)


def test_hold_counts_unbroken_rounds_with_no_enemy_on_the_ground():
    game = mission("G . g", Goal.HOLD, tiles=(pack(0, 0), pack(1, 0)), rounds=2)
    game.end_turn(3)
    assert game.status.progress == (1,)
    game.move("g", "w")
    game.end_turn(2)
    assert game.status.progress == (0,)
    game.move("g", "e")
    game.end_turn(3)
    assert game.status.outcome == Outcome((0,), Ending.HOLD)


def test_defeat_a_leader():
    game = mission("G c ~ g", Goal.DEFEAT, unit=128)
    game.act("G", "shove", "c")
    assert game.status.outcome == Outcome((0,), Ending.LEADER)


def test_a_mission_is_lost_with_its_team_though_two_others_could_fight_on():
    game = mission("~ G g G' c ~", Goal.DEFEAT, unit=129)
    game.end_turn()
    game.act("g", "shove", "G")
    assert game.status.outcome == Outcome((1, 2), Ending.ROUT)


def test_a_mission_that_runs_out_of_rounds_is_lost():
    game = mission("G # s", Goal.ROUT, round_limit=1)
    game.end_turn(2)
    assert game.status.outcome == Outcome((1,), Ending.TIME)


def undeployed(**terms):
    camps = Camp((0, 256), ("guard",), 10), Camp((512, 768), ("guard",), 10, head_start=2)
    return Game(". . . .", camps=camps, **terms)


def squad(side, *spots):
    return Deploy(side, tuple(Placement(kind, pack(x, 0)) for kind, x in spots))


@pytest.mark.parametrize("fog", [True, False])
def test_deployment_is_hidden_until_every_side_has_deployed(fog):
    game = undeployed(fog=fog)
    game.play(squad(1, ("scout", 2)))
    assert game.view(0).units == {}
    with refused(game, Refusal.STILL_DEPLOYING):
        game.play(EndTurn(0))
    with refused(game, Refusal.ALREADY_DEPLOYED):
        game.play(squad(1, ("scout", 3)))
    game.play(squad(0, ("guard", 0), ("archer", 1)))
    assert (game.status.phase, len(game.view(0).units)) == (Phase.BATTLE, 3)


def test_a_later_seat_starts_with_the_maps_compensation():
    assert undeployed().status.scores == (0, 2)


@pytest.mark.parametrize(
    ("spots", "reason"),
    [
        ([], Refusal.EMPTY_SQUAD),
        ([("rider", 0), ("guard", 1)], Refusal.OVER_BUDGET),
        ([("guard", 2)], Refusal.OUTSIDE_ZONE),
        ([("scout", 0), ("scout", 0)], Refusal.OCCUPIED),
        ([("captain", 0)], Refusal.NOT_FOR_HIRE),
        ([("dragon", 0)], Refusal.NOT_FOR_HIRE),
    ],
)
def test_a_squad_is_bought_from_the_budget_and_placed_in_the_zone(spots, reason):
    game = undeployed()
    with refused(game, reason):
        game.play(squad(0, *spots))
