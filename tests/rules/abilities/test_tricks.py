import pytest

from engine.grid.position import pack
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model import events as ev
from engine.rules.model.commands import Flag, Resign
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Ending, Outcome
from engine.rules.model.unit import Stage
from engine.rules.queries.forecast import forecast
from tests.kit import modded, standard_game
from tests.rules.refusing import refused


def ground(game, team=1):
    """The top row, as a team sees it."""
    land = game.view(team).land
    return "".join(land.terrain(pack(x, 0)).symbol for x in range(land.grid.width))


def test_a_shove_hurts_an_enemy_besides_any_collision_and_not_a_friend():
    game = standard_game("G g #")
    game.act("G", "shove", "g")
    assert game["g"].hp == 14 - 3 - 2
    game = standard_game("G A . # g")
    game.act("G", "shove", "A")
    assert (game["A"].hp, game["A"].pos) == (8, pack(2, 0))


def test_a_unit_that_a_shove_fells_is_not_pushed():
    game = standard_game("A G m * g")
    game.act("A", "strike", "m")
    events = game.act("G", "shove", "m")
    assert game["m"] is None
    assert not any(isinstance(event, ev.Pushed | ev.MineBurst) for event in events)


def overrun(picture):
    game = standard_game(picture)
    game.move("R", "eee")
    game.act("R", "overrun", "g")
    return game


def test_an_overrun_strikes_with_the_charge_and_rides_on_without_a_reply():
    game = overrun("R . . . g .")
    assert (game["g"].hp, game["R"].hp, game["R"].pos) == (14 - 5, 11, pack(5, 0))


def test_an_overrun_sets_off_a_mine_where_it_lands():
    assert overrun("R . . . g *")["R"].hp == 11 - 5


def test_someone_unseen_beyond_pulls_an_overrun_up():
    game = overrun("R . . . g %a")
    assert (game["g"].hp, game["R"].pos) == (9, pack(3, 0))


@pytest.mark.parametrize(
    ("picture", "steps", "reason"),
    [
        ("R . . g .", "ee", Refusal.NO_CHARGE),
        ("R . . . g", "eee", Refusal.NO_ROOM),
        ("R . . . g ~", "eee", Refusal.NO_ROOM),
        ("R . . . g a", "eee", Refusal.NO_ROOM),
        ("R . . . g 2", "eee", Refusal.TOO_STEEP),
    ],
)
def test_an_overrun_needs_a_run_and_a_landing(picture, steps, reason):
    game = standard_game(picture)
    game.move("R", steps)
    with refused(game, reason):
        game.act("R", "overrun", "g")


def test_a_flare_lights_forest_for_its_own_team_until_its_next_turn():
    game = standard_game("A . . . . . %g # s'")
    game.act("A", "flare", (6, 0))
    assert (game.sees("g"), game.sees("g", 2), game.sees("A", 1)) == (True, False, False)
    game.end_turn(2)
    assert not game.sees("g")


def test_a_trick_runs_out():
    game = standard_game("A . . # g")
    for _ in range(2):
        game.act("A", "flare", (2, 0))
        game.end_turn()
    with refused(game, Refusal.NO_USES_LEFT):
        game.act("A", "flare", (2, 0))


def test_fire_spreads_as_forecast_and_leaves_ash():
    game = standard_game("M . % % %g % % %")
    game.act("M", "fire", (2, 0))
    view = game.view(1)
    assert ground(game) == "..aaffff"
    assert view.land.grid.positions(about_to_burn(view)) == [pack(x, 0) for x in (2, 3, 4)]
    game.end_turn()
    assert (ground(game), game["g"].hp) == ("..aaafff", 11)
    game.end_turn(4)
    assert (ground(game), game["g"].hp, game.status.effects) == ("..aaaaff", 8, ())


def test_only_what_burns_can_be_lit():
    game = standard_game("M . . % g")
    with refused(game, Refusal.WILL_NOT_BURN):
        game.act("M", "fire", (2, 0))


def test_a_fire_outlives_the_side_that_lit_it():
    game = standard_game("M . % % % % % # g # a'")
    game.act("M", "fire", (2, 0))
    game.play(Resign(0))
    game.end_turn(8)
    assert (ground(game), game.status.effects) == ("..aaaaf#.#.", ())


def test_a_fire_that_routs_the_side_to_move_passes_the_turn(tmp_path):
    catalog = modded(tmp_path, "[tuning]\nfire_damage = 9")
    game = standard_game("%M % % % # g # a'", catalog=catalog)
    game.act("M", "fire", (2, 0))
    game.end_turn(2)
    assert (game.status.playing, game.status.side) == ((False, True, True), 1)


def test_whoever_is_on_a_bridge_that_burns_is_lost(tmp_path):
    catalog = modded(tmp_path, '[terrain.bridge]\nburns_to = "water"')
    game = standard_game("M . =g", catalog=catalog)
    assert ev.Fell(128, ev.Cause.DROWNING) in game.act("M", "fire", "g")
    assert game.status.outcome == Outcome((0,), Ending.ROUT)


def test_smoke_cuts_sight_both_ways_for_its_rounds():
    game = standard_game("H S . . . s")
    game.act("H", "smoke", (3, 0))
    game.end_turn(3)
    assert (game.sees("s"), game.sees("S", 1)) == (False, False)
    game.end_turn()
    assert (game.sees("s"), game.sees("S", 1)) == (True, True)


def test_neighbours_see_each_other_in_smoke():
    game = standard_game("H G 7g")
    game.act("H", "smoke", "G")
    assert (game.sees("g"), game.sees("G", 1)) == (True, True)


def test_a_breach_opens_sight_and_hurts_those_beside_it_but_not_flyers():
    game = standard_game("P # g \n . k .")
    game.act("P", "demolish", (1, 0))
    assert (ground(game), game.sees("g")) == (".r.", True)
    assert [game[letter].hp for letter in "Pgk"] == [9, 11, 7]


def test_a_fallen_bridge_takes_its_mine_and_cannot_be_crossed():
    game = standard_game("P =* . g")
    game.act("P", "demolish", (1, 0))
    assert game.view(None).mines == {}
    with refused(game, Refusal.IMPASSABLE):
        game.move("g", "ww")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("P . g", Refusal.WILL_NOT_FALL),
        ("P =! g", Refusal.WILL_NOT_FALL),
        ("P =g .", Refusal.OCCUPIED),
    ],
)
def test_what_cannot_be_demolished(picture, reason):
    game = standard_game(picture)
    with refused(game, reason):
        game.act("P", "demolish", (1, 0))


def test_a_lifted_friend_crosses_anything_and_keeps_its_turn():
    game = standard_game("G ~ # . K . g")
    game.act("K", "lift", "G")
    assert (game["G"].pos, game["G"].stage) == (pack(3, 0), Stage.READY)


def test_a_friend_set_down_on_a_mine_has_had_its_turn():
    game = standard_game("A G ~ * K . # g")
    game.act("K", "lift", "G")
    assert (game["G"].hp, game["G"].stage) == (9, Stage.DONE)


def test_being_lifted_behind_an_enemy_from_its_sight_earns_no_bonus():
    game = standard_game("G . g . K")
    game.act("K", "lift", "G")
    game.act("G", "strike", "g")
    assert game["g"].hp == 14 - 3


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("K . K . g", Refusal.CANNOT_BE_CARRIED),
        ("K ~ G . g", Refusal.NO_ROOM),
        ("K . g . .", Refusal.NO_ALLY),
    ],
)
def test_who_cannot_be_lifted(picture, reason):
    game = standard_game(picture)
    with refused(game, reason):
        game.act("K", "lift", (2, 0))


def test_a_flagged_mine_that_is_shot_bursts_in_a_cross_under_all_but_flyers():
    game = standard_game("A . * g \n . . k h")
    with refused(game, Refusal.NO_MINE_MARKED):
        game.act("A", "detonate", (2, 0))
    game.play(Flag(0, pack(2, 0), True))
    game.act("A", "detonate", (2, 0))
    assert [game[letter].hp for letter in "gkh"] == [9, 7, 8]
    assert (game.view(None).mines, game.view().chart.flags) == ({}, {})


def test_a_wrong_flag_is_forecast_on_trust_and_wastes_the_shot():
    game = standard_game("A . . g")
    game.play(Flag(0, pack(2, 0), True))
    ahead = forecast(game.view(), game.order("A", "detonate", (2, 0)))
    assert (ahead.view.units[128].hp, bool(ahead.unseen)) == (9, True)
    game.act("A", "detonate", (2, 0))
    chart = game.view().chart
    assert (game["g"].hp, chart.flags, chart.is_swept(pack(2, 0))) == (14, {}, False)


def test_a_blast_leaves_mines_alone():
    game = standard_game("M . * # g")
    game.act("M", "blast", (2, 0))
    assert list(game.view(None).mines) == [pack(2, 0)]


@pytest.mark.parametrize(("picture", "stock"), [("P * # g", 4), ("P . # g", 3)])
def test_a_sapper_keeps_the_mine_that_it_lifts(picture, stock):
    game = standard_game(picture)
    game.act("P", "probe", (1, 0))
    assert game["P"].stock == stock
