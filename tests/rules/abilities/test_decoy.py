import pytest

from engine.grid.position import Facing, pack
from engine.rules.model import events as ev
from engine.rules.model.commands import Deploy, Placement, Wait
from engine.rules.model.gamemap import Camp, Goal, Objective, Post
from engine.rules.model.refusal import Refusal
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.model.status import Ending, Outcome
from engine.rules.model.unit import MAX_SQUAD
from tests.kit import standard_game
from tests.rules.refusing import refused


def decoys(game):
    return [unit for unit in game.view(None).units.values() if unit.decoy]


def with_decoy(picture, x, **terms):
    game = standard_game(picture, **terms)
    game.act("S", "decoy", (x, 0))
    return game


def test_an_enemy_sees_a_double_and_not_its_making():
    game = with_decoy("S . . . s", 2)
    assert not any(isinstance(event, ev.Acted) for event in game.news(1))
    double, scout = (game.view(1).unit_at(pack(x, 0)) for x in (2, 0))
    assert (double.kind, double.hp, double.number, double.decoy) == (
        "scout",
        7,
        scout.number,
        False,
    )


def test_a_decoy_that_is_hit_is_gone_and_charges_nothing():
    game = with_decoy("S . . . a", 2, commanders=("bram", None))
    events = game.act("a", "strike", (2, 0))
    assert not any(isinstance(event, ev.Hurt | ev.Charged) for event in events)
    assert not decoys(game)


def test_a_decoy_is_gone_once_an_enemy_stops_beside_it_but_not_as_one_passes():
    game = with_decoy("S . . . g \n . . . . r", 2)
    game.move("r", "wwww")
    assert decoys(game)
    game.move("g", "w")
    assert not decoys(game)


def test_two_enemy_decoys_side_by_side_are_both_gone():
    game = with_decoy("S . . . . s", 2)
    game.act("s", "decoy", (3, 0))
    assert not decoys(game)


def test_a_reinforcement_that_arrives_beside_a_decoy_unmasks_it_at_once():
    wave = Trigger(
        Cue.ROUND, round=2, arrivals=(Arrival(255, Post("guard", pack(3, 0), Facing.WEST)),)
    )
    game = with_decoy("S . . . # g", 2, triggers=[wave])
    game.end_turn()
    assert not decoys(game)


def test_an_overrun_rides_through_to_a_decoy_and_unmasks_it():
    game = with_decoy("S . . . G . . . r", 2)
    game.end_turn()
    game.move("r", "www")
    game.act("r", "overrun", "G")
    assert not decoys(game)


def test_a_decoy_neither_sees_nor_acts_nor_takes_a_beacon_nor_sets_off_a_mine():
    game = with_decoy("S . . ! . . . g", 3)
    game.end_turn()
    assert (game.sees("g"), game.status.holders) == (False, (None,))
    with refused(game, Refusal.ALREADY_DONE):
        game.play(Wait(0, decoys(game)[0].id, Facing.EAST))
    assert with_decoy("S * # g", 1).view(None).mines


def test_a_decoy_meets_no_goal_and_does_not_keep_its_side_in():
    game = with_decoy(". S g", 0, objectives=(Objective(Goal.REACH, 0, (0,)),))
    assert game.status.outcome is None
    game.act("g", "strike", "S")
    game.end_turn()
    game.act("g", "strike", "S")
    assert game.status.outcome == Outcome((1,), Ending.ROUT)


def test_a_second_decoy_replaces_the_first_under_another_id():
    game = with_decoy("S . . # G # g", 1, commanders=("wren", None))
    [first] = decoys(game)
    game.end_turn(2)
    game.act("S", "decoy", (2, 0))
    [second] = decoys(game)
    assert (second.pos, second.id != first.id) == (pack(2, 0), True)


def test_no_marker_of_its_maker_stays_behind_to_give_a_decoy_away():
    game = standard_game(". . S . . g")
    game.move("S", "ww")
    assert game.view(1).sight.markers
    game.act("S", "decoy", (3, 0))
    assert game.view(1).sight.markers == {}


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("S # . . g", Refusal.OUT_OF_SIGHT),
        ("S . ~ . g", Refusal.IMPASSABLE),
        ("S . G . g", Refusal.OCCUPIED),
    ],
)
def test_where_a_decoy_cannot_go(picture, reason):
    game = standard_game(picture)
    with refused(game, reason):
        game.act("S", "decoy", (2, 0))


def undeployed(size, **terms):
    zones = [tuple(pack(x, y) for x in range(size)) for y in (0, 1)]
    camps = tuple(Camp(zone, ("guard",), 9999) for zone in zones)
    return standard_game("\n".join([". " * size] * 2), camps=camps, **terms)


def deploy(game, kinds, shuffle):
    spots = tuple(Placement(kind, pack(x, 0)) for x, kind in enumerate(kinds))
    game.play(Deploy(0, spots, shuffle))
    return sorted(game.view().units.values(), key=lambda unit: unit.number)


def test_any_id_may_be_a_real_unit_or_a_decoy_and_enemies_hear_nothing_of_the_shuffle():
    games = [undeployed(2) for _ in range(24)]
    scouts = [deploy(game, ["guard", "scout"], n)[1] for n, game in enumerate(games)]
    assert {one.id for one in scouts} == {one.decoy_id for one in scouts} == {0, 1, 2, 3}
    assert all(game.news(1) == [ev.Deployed(0, 2)] for game in games)


def test_the_largest_squad_leaves_the_ids_of_reinforcements_alone():
    post = Post("guard", 0, Facing.EAST)
    wave = Trigger(Cue.ROUND, round=2, arrivals=(Arrival(MAX_SQUAD - 1, post),))
    game = undeployed(MAX_SQUAD, triggers=[wave])
    with refused(game, Refusal.SQUAD_TOO_LARGE):
        deploy(game, ["scout"] * MAX_SQUAD, 7)
    squad = deploy(game, ["scout"] * (MAX_SQUAD - 1), 7)
    assert {unit.id for unit in squad} == set(range(MAX_SQUAD - 1))
