import pytest

from engine.grid.position import Facing, pack
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn, Flag, Move
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage
from engine.rules.queries.options import Moves
from tests.kit import Game
from tests.rules.refusing import refused


def test_a_unit_faces_the_way_it_last_stepped():
    game = Game("G . # g \n . . # .")
    game.move("G", "es")
    assert (game["G"].pos, game["G"].facing) == (pack(1, 1), Facing.SOUTH)


def test_a_unit_can_be_turned_as_it_finishes():
    game = Game("G A # g")
    game.wait("G", Facing.NORTH)
    assert (game["G"].facing, game["G"].stage) == (Facing.NORTH, Stage.DONE)


@pytest.mark.parametrize(
    ("picture", "steps", "reason"),
    [
        ("G . . . . . # g", "eeeee", Refusal.TOO_FAR),
        ("G % % . # g", "eee", Refusal.TOO_FAR),
        ("G - - . # g", "eee", Refusal.TOO_FAR),
        ("G ~ . g", "ee", Refusal.IMPASSABLE),
        ("G # . g", "ee", Refusal.IMPASSABLE),
        ("G 2 . g", "e", Refusal.TOO_STEEP),
        ("2G . . g", "e", Refusal.TOO_STEEP),
        ("G g .", "ee", Refusal.ENEMY_IN_THE_WAY),
        ("G A . g", "e", Refusal.OCCUPIED),
        ("G . . g", "w", Refusal.OFF_MAP),
        ("G . . g", "s", Refusal.OFF_MAP),
        ("G . . g", "eew", Refusal.BROKEN_PATH),
        ("G . . g", "", Refusal.BROKEN_PATH),
    ],
)
def test_a_path_is_checked_step_by_step(picture, steps, reason):
    game = Game(picture)
    with refused(game, reason):
        game.move("G", steps)


def test_a_path_cannot_jump():
    game = Game("G . . . g")
    with refused(game, Refusal.BROKEN_PATH):
        game.play(Move(0, 0, (pack(0, 0), pack(2, 0))))


def test_allies_can_be_passed_through():
    game = Game("G A . # g")
    game.move("G", "ee")
    assert game["G"].pos == pack(2, 0)


@pytest.mark.parametrize(
    ("picture", "furthest"),
    [
        ("R . . . . . . . . # g", 7),
        ("R % . . . . . . . # g", 4),
        ("R 1 2 3 3 3 3 3 3 # g", 4),
    ],
)
def test_a_rider_is_fast_but_poor_in_forest_and_on_slopes(picture, furthest):
    game = Game(picture)
    view = game.view()
    assert view.land.grid.positions(Moves(view, game["R"]).stops)[-1] == pack(furthest, 0)


def test_a_kite_flies_over_anything_but_stops_only_above_walkable_ground():
    game = Game("K ~ # 7 * . . # g")
    with refused(game, Refusal.IMPASSABLE):
        game.move("K", "e")
    game.move("K", "eeee")
    assert (game["K"].pos, game["K"].hp) == (pack(4, 0), 7)
    assert not game.view().chart.is_swept(pack(4, 0))


def test_a_unit_moves_once_and_then_acts():
    game = Game("G . . g \n A . . .")
    game.move("G", "e")
    with refused(game, Refusal.ALREADY_MOVED):
        game.move("G", "e")
    game.wait("A")
    with refused(game, Refusal.ALREADY_DONE):
        game.move("A", "e")


def test_the_turn_ends_when_all_have_acted_or_the_player_ends_it():
    game = Game("G A # g a")
    game.wait("A")
    assert game.status.side == 0
    game.wait("G")
    assert (game.status.side, game.status.round) == (1, 1)
    game.end_turn()
    assert (game.status.side, game.status.round) == (0, 2)


def test_a_side_orders_only_its_own_units_in_its_own_turn():
    game = Game("G . g")
    with refused(game, Refusal.NOT_YOUR_TURN):
        game.play(EndTurn(1))
    with refused(game, Refusal.NOT_YOUR_UNIT):
        game.play(Move(0, game.ids["g"], (pack(2, 0), pack(1, 0))))
    with refused(game, Refusal.NOT_PLAYING):
        game.play(EndTurn(3))


def test_running_into_an_unseen_enemy_is_an_ambush():
    game = Game("R . . %g . \n G # # # #")
    events = game.move("R", "eeee")
    assert ev.Ambushed(0, game.ids["R"]) in events
    assert (game["R"].pos, game["R"].stage) == (pack(2, 0), Stage.DONE)


def test_an_ambushed_unit_stops_on_the_last_tile_where_it_could_have_ended():
    game = Game("K . ~ ~ %g . \n G # # # # #")
    game.move("K", "eeeee")
    assert game["K"].pos == pack(1, 0)


def test_a_move_never_halts_for_a_sighting():
    game = Game("R . . . . . \n # # # %g # #")
    game.move("R", "eeeee")
    events = game.news(0)
    assert [type(e) for e in events if isinstance(e, ev.Spotted | ev.Lost)] == [ev.Spotted, ev.Lost]
    assert (game["R"].pos, game["R"].stage) == (pack(5, 0), Stage.MOVED)


def test_suggested_paths_go_round_flags():
    game = Game("G . . # g \n . . . # .")
    assert Moves(game.view(), game["G"]).path(pack(2, 0)) == (0, 256, 512)
    game.play(Flag(0, pack(1, 0), True))
    assert Moves(game.view(), game["G"]).path(pack(2, 0)) == (0, 1, 257, 513, 512)


def test_a_rider_can_be_offered_a_longer_way_that_makes_a_charge():
    game = Game(". . . . g \n . R . . .")
    charges = list(Moves(game.view(), game["R"]).charges(pack(3, 0)))
    assert [path[-4:] for path in charges] == [(0, 256, 512, 768)]
