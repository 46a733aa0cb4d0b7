import pytest

from engine.grid.position import Facing, pack
from engine.rules.model import events as ev
from engine.rules.model.refusal import Refusal
from engine.rules.queries.forecast import forecast
from tests.kit import Game
from tests.rules.refusing import refused


def harm(events, game, letter):
    return [e.damage for e in events if isinstance(e, ev.Hurt) and e.unit == game.ids[letter]]


@pytest.mark.parametrize(
    ("picture", "attacker", "defender", "damage"),
    [
        pytest.param("G r", "G", "r", 4, id="attack"),
        pytest.param("1G r", "G", "r", 5, id="higher ground"),
        pytest.param("G 1r", "G", "r", 4, id="lower ground costs nothing"),
        pytest.param("G r>", "G", "r", 5, id="from behind"),
        pytest.param("G r^", "G", "r", 4, id="from the side"),
        pytest.param("A . \n . r>", "A", "r", 4, id="a diagonal is not behind"),
        pytest.param("G g", "G", "g", 3, id="armour"),
        pytest.param("G %r", "G", "r", 3, id="forest"),
        pytest.param("G &r", "G", "r", 3, id="ruins"),
        pytest.param("H &g", "H", "g", 1, id="at least one"),
        pytest.param("A . k", "A", "k", 6, id="archer against kite"),
    ],
)
def test_damage(picture, attacker, defender, damage):
    game = Game(picture)
    assert harm(game.act(attacker, "strike", defender), game, defender) == [damage]


@pytest.mark.parametrize(
    ("picture", "attacker", "defender", "reply"),
    [
        pytest.param("R g", "R", "g", [2], id="half"),
        pytest.param("R s", "R", "s", [1], id="rounded down"),
        pytest.param("G h", "G", "h", [], id="half of one is nothing"),
        pytest.param("R g>", "R", "g", [], id="not when hit from behind"),
        pytest.param("R a", "R", "a", [], id="not when too close for its range"),
        pytest.param("A . g", "A", "g", [], id="not when out of range"),
        pytest.param("A . a", "A", "a", [2], id="at range"),
        pytest.param("%A . a", "A", "a", [], id="not at an attacker that it cannot see"),
        pytest.param("1A . k", "A", "k", [], id="not when it has fallen"),
        pytest.param("R e", "R", "e", [], id="not when unarmed"),
    ],
)
def test_a_defender_strikes_back(picture, attacker, defender, reply):
    game = Game(picture)
    assert harm(game.act(attacker, "strike", defender), game, attacker) == reply


def test_a_defender_strikes_back_once_a_round():
    game = Game("R g \n . P^")
    game.act("R", "strike", "g")
    assert harm(game.act("P", "strike", "g"), game, "P") == []
    game.turn_of(0)
    assert harm(game.act("P", "strike", "g"), game, "P") == [2]


def test_a_unit_faces_the_way_it_last_struck():
    game = Game("G \n r")
    game.act("G", "strike", "r")
    assert (game["G"].facing, game["r"].facing) == (Facing.SOUTH, Facing.NORTH)


@pytest.mark.parametrize(("steps", "damage"), [("neee", 6), ("enee", 4)])
def test_a_rider_hits_harder_after_a_straight_run_of_three(steps, damage):
    game = Game(". . . . p \n R . . . .")
    game.move("R", steps)
    assert harm(game.act("R", "strike", "p"), game, "p") == [damage]


def test_an_archer_shoots_further_from_higher_ground():
    level = Game("A . . . r")
    with refused(level, Refusal.OUT_OF_RANGE):
        level.act("A", "strike", "r")
    above = Game("1A . . . r")
    assert harm(above.act("A", "strike", "r"), above, "r") == [5]


def test_a_blast_is_a_cross_that_hurts_friends_and_can_be_fired_blind():
    game = Game("M . . %r . \n . . R . %h \n . . . . .")
    assert not game.sees("r")
    game.act("M", "blast", (2, 0))
    assert (game["r"].hp, game["R"].hp, game["h"].hp) == (9, 7, 8)
    assert not game.sees("r")


def test_a_blast_sets_off_mines():
    game = Game("M . * * * # g")
    game.act("M", "blast", (2, 0))
    assert list(game.match.view(None).mines) == [pack(4, 0)]


def test_a_blast_is_cut_off_by_the_edge_of_the_map():
    game = Game(". . r \n . . . \n a M .")
    game.act("M", "blast", (1, 0))
    assert (game["r"].hp, game["a"].hp) == (8, 8)


def test_a_medic_heals_four_but_not_past_full_health():
    game = Game("H R 1g")
    with refused(game, Refusal.UNHURT):
        game.act("H", "heal", "R")
    game.turn_of(1)
    game.act("g", "strike", "R")
    game.act("H", "heal", "R")
    assert game["R"].hp == 10
    game.end_turn(2)
    game.act("H", "heal", "R")
    assert game["R"].hp == 11


@pytest.mark.parametrize(
    ("picture", "x", "hp"),
    [
        pytest.param("G r .", 2, 11, id="one tile"),
        pytest.param("G r #", 1, 9, id="into a wall"),
        pytest.param("G r", 1, 9, id="into the edge"),
        pytest.param("G r 2", 1, 9, id="into a cliff"),
        pytest.param("1G 1r .", 2, 11, id="down a step"),
        pytest.param("3G 3r .", 2, 7, id="off a cliff"),
        pytest.param("G r *", 2, 6, id="on to a mine"),
        pytest.param("G r -", 2, 11, id="into shallows"),
    ],
)
def test_a_guard_shoves(picture, x, hp):
    game = Game(picture)
    game.act("G", "shove", "r")
    assert (game["r"].pos, game["r"].hp) == (pack(x, 0), hp)


def test_a_collision_hurts_both():
    game = Game("G r a")
    game.act("G", "shove", "r")
    assert (game["r"].hp, game["a"].hp) == (9, 6)


def test_a_shoved_unit_drowns_in_water():
    game = Game("G g ~ a")
    assert ev.Fell(game.ids["g"], ev.Cause.DROWNING) in game.act("G", "shove", "g")


@pytest.mark.parametrize(("picture", "hp"), [("G k ~", 5), ("5G 5k *", 7)])
def test_a_shoved_kite_neither_drowns_nor_falls_nor_sets_off_mines(picture, hp):
    game = Game(picture)
    game.act("G", "shove", "k")
    assert game["k"].hp == hp


@pytest.mark.parametrize(
    ("letter", "action", "target", "reason"),
    [
        ("G", "heal", "H", Refusal.NO_SUCH_ACTION),
        ("G", "strike", "H", Refusal.NO_ENEMY),
        ("G", "shove", (0, 1), Refusal.NOBODY_THERE),
        ("G", "strike", "r", Refusal.OUT_OF_RANGE),
        ("G", "strike", (9, 9), Refusal.OFF_MAP),
        ("H", "heal", "r", Refusal.NO_ALLY),
    ],
)
def test_an_action_needs_a_fit_target(letter, action, target, reason):
    game = Game("G H r \n . . .")
    with refused(game, reason):
        game.act(letter, action, target)


def test_a_forecast_marks_what_it_cannot_see():
    game = Game("G r %a")
    ahead = forecast(game.view(), game.order("G", "shove", "r"))
    assert ahead.view.land.grid.positions(ahead.unseen) == [pack(2, 0)]
    assert harm(ahead.events, game, "r") == []
    assert harm(game.act("G", "shove", "r"), game, "r") == [2]
