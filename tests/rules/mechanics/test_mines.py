from engine.grid.position import pack
from engine.rules.model import events as ev
from engine.rules.model.commands import Flag
from engine.rules.model.gamemap import Minefield
from engine.rules.model.knowledge import FLAGGED, MINE, SWEPT
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Stage
from engine.rules.queries.deduction import suspects
from engine.rules.queries.options import Moves
from tests.kit import Game
from tests.rules.refusing import refused


def number(game, x, y, team=0):
    return game.view(team).chart.number(pack(x, y))


def test_a_mine_deals_five_and_ends_the_units_turn():
    game = Game("G * . . # g \n A . . . # .")
    game.move("G", "eee")
    assert (game["G"].pos, game["G"].hp, game["G"].stage) == (pack(1, 0), 9, Stage.DONE)
    assert game.match.view(None).mines == {}


def test_everyone_hears_a_mine_but_not_whom_it_hurt():
    game = Game("G * # g \n A . # .")
    game.move("G", "e")
    assert [type(event) for event in game.news(1)] == [ev.MineBurst, ev.MineGone]


def test_a_mine_under_a_hovering_ally_throws_the_walker_back():
    game = Game("G . * . # g \n . . K . # .")
    game.move("K", "n")
    game.move("G", "eee")
    assert (game["G"].pos, game["G"].hp, game["K"].hp) == (pack(1, 0), 9, 7)


def test_a_walked_tile_shows_the_mines_on_its_eight_neighbours():
    game = Game("G . . * # g \n . . * * # .")
    game.move("G", "ee")
    assert [number(game, x, 0) for x in range(4)] == [0, 1, 3, None]


def test_the_seed_places_a_minefields_mines():
    field = (Minefield(tuple(pack(x, 0) for x in range(2, 12)), 3),)
    picture = "G . . . . . . . . . . . . g"
    layouts = [
        list(Game(picture, minefields=field, seed=s).match.view(None).mines) for s in (1, 1, 2)
    ]
    assert layouts[0] == layouts[1] != layouts[2]
    assert all(len(mines) == 3 and set(mines) < set(field[0].tiles) for mines in layouts)


def test_a_scout_reads_the_four_tiles_around_it_without_clearing_them():
    game = Game("S . * * # g")
    game.move("S", "e")
    assert number(game, 2, 0) == 1
    assert not game.view().chart.is_swept(pack(2, 0))
    assert game.view().chart.mines == {}


def test_a_probe_lifts_any_mine_and_sweeps_the_tile():
    game = Game("P * * # g")
    game.act("P", "probe", (1, 0))
    assert list(game.match.view(None).mines) == [pack(2, 0)]
    assert (number(game, 0, 0), number(game, 1, 0)) == (0, 1)


def test_a_sapper_lays_three_mines_a_match():
    game = Game(". . . # g \n . P . # . \n . . . # .")
    for tile in ((1, 0), (0, 1), (2, 1)):
        game.act("P", "lay", tile)
        game.turn_of(0)
    with refused(game, Refusal.NO_MINES_LEFT):
        game.act("P", "lay", (1, 2))


def test_a_teams_own_mines_neither_hurt_it_nor_count():
    game = Game("P . . # g")
    game.act("P", "lay", (1, 0))
    game.turn_of(0)
    game.move("P", "ee")
    assert (game["P"].hp, number(game, 2, 0)) == (9, 0)


def test_a_mine_laid_in_sight_is_known_and_paths_avoid_it():
    game = Game("P . g \n . . .")
    game.act("P", "lay", (1, 0))
    assert game.view(1).chart.mines == {pack(1, 0): 0}
    assert pack(1, 0) not in Moves(game.view(1), game["g"]).path(pack(1, 1))


def test_a_mine_laid_in_the_fog_shows_only_in_the_numbers():
    game = Game("P % . g")
    game.act("P", "lay", (1, 0))
    assert game.view(1).chart.mines == {}
    game.move("g", "w")
    assert number(game, 2, 0, team=1) == 1


def test_laying_on_a_hidden_mine_replaces_it_and_is_not_refused():
    game = Game("P * # g")
    game.act("P", "lay", (1, 0))
    assert game.match.view(None).mines == {pack(1, 0): 0}


def test_out_of_sight_a_number_stays_as_last_seen():
    game = Game("p * R . . . . . .")
    assert number(game, 2, 0) == 1
    game.move("R", "eeeeee")
    game.end_turn()
    game.act("p", "probe", (1, 0))
    assert number(game, 2, 0) == 1
    game.move("R", "ww")
    assert number(game, 2, 0) == 0


def test_flags_are_shared_in_a_team_and_show_who_placed_them():
    game = Game("G . g . a'", teams=[0, 1, 0])
    game.play(Flag(2, pack(1, 0), True))
    assert game.view(0).chart.flags == {pack(1, 0): 2}
    assert game.news(1) == []
    with refused(game, Refusal.ALREADY_FLAGGED):
        game.play(Flag(0, pack(1, 0), True))
    game.play(Flag(0, pack(1, 0), False))
    assert game.view(0).chart.flags == {}


def test_marks_take_three_bits_a_tile():
    game = Game("P . . . . . # g")
    game.play(Flag(0, pack(2, 0), True))
    game.act("P", "lay", (1, 0))
    marks = game.view().chart.marks
    assert marks.unpacked()[:4] == bytes([SWEPT, SWEPT | MINE, FLAGGED, 0])
    assert [len(chunk) for chunk in marks.chunks] == [3]


def test_a_zero_clears_its_neighbours_and_the_rest_is_left_to_the_player():
    field = Minefield(tuple(pack(x, y) for x in (2, 3) for y in (0, 1)), 0)
    game = Game("G . . . # g \n . . . . # .", minefields=(field,))
    assert game.view().land.grid.positions(suspects(game.view())) == list(field.tiles)
    game.move("G", "e")
    assert game.view().land.grid.positions(suspects(game.view())) == [pack(3, 0), pack(3, 1)]


def test_flagging_all_of_a_numbers_mines_clears_its_other_tiles():
    field = Minefield((pack(1, 0), pack(1, 1)), 1)
    game = Game("G . # g \n . . # .", minefields=(field,))
    grid = game.view().land.grid
    assert grid.positions(suspects(game.view())) == list(field.tiles)
    game.play(Flag(0, pack(1, 1), True))
    assert grid.positions(suspects(game.view())) == [pack(1, 1)]
    assert grid.positions(suspects(game.view(), trust_flags=False)) == list(field.tiles)
