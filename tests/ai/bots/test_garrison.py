"""A mission's enemy follows its orders, and users' stored lines depend on how."""

from msgspec.structs import replace

from engine.ai.bots.garrison import Garrison
from engine.grid.position import pack
from engine.rules.model.gamemap import Orders
from tests.kit import Game, drawn_map


def ordered(picture, orders, *route):
    ours, theirs = drawn_map(picture)[0].camps
    posts = tuple(
        replace(p, orders=orders, route=tuple(pack(*t) for t in route)) for p in theirs.posts
    )
    return Game(picture, camps=(ours, replace(theirs, posts=posts)))


def enemy_turn(game, seed=0):
    game.turn_of(1)
    while game.status.side == 1 and not game.match.is_over:
        game.play(Garrison(1, seed).choose(game.view(1)))


def test_a_guard_waits_until_it_can_strike():
    game = ordered("G . . . . . . . g", Orders.GUARD)
    enemy_turn(game)
    assert game["g"].pos == pack(8, 0)
    game.move("G", "eeee")
    game.end_turn()
    enemy_turn(game)
    assert game["g"].pos == pack(8, 0), "it cannot see that far"
    game.move("G", "e")
    whole = game["G"].hp
    enemy_turn(game)
    assert (game["g"].pos, game["G"].hp < whole) == (pack(6, 0), True)


def test_one_that_holds_never_moves_but_shoots_what_is_in_range():
    game = ordered("G . . . a", Orders.HOLD)
    whole = game["G"].hp
    enemy_turn(game)
    assert (game["a"].pos, game["G"].hp) == (pack(4, 0), whole)
    game.move("G", "e")
    enemy_turn(game)
    assert (game["a"].pos, game["G"].hp < whole) == (pack(4, 0), True)


def test_a_hunter_with_nobody_in_sight_makes_for_their_camp():
    game = ordered("G . . . . . . . . . . g", Orders.HUNT)
    enemy_turn(game)
    assert game["g"].pos == pack(7, 0)


def test_a_patrol_walks_its_route_over_and_over():
    game, stops = ordered("G . . . . . . . . . . g", Orders.PATROL, (8, 0), (11, 0)), []
    for _ in range(3):
        enemy_turn(game)
        stops.append(game["g"].pos)
    assert stops == [pack(8, 0), pack(11, 0), pack(8, 0)]


def test_a_runner_passes_up_a_fight():
    game = ordered("G g . . . .", Orders.RUN, (5, 0))
    whole = game["G"].hp
    enemy_turn(game)
    assert (game["g"].pos, game["G"].hp) == (pack(5, 0), whole)


def test_it_prefers_a_kill_to_a_wound_whatever_its_seed():
    for seed in range(3):
        game = ordered("~ G g S", Orders.HOLD)
        enemy_turn(game, seed)
        assert game["G"] is None
