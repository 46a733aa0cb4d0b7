import pytest

from engine.grid.position import pack
from engine.rules.model import events as ev
from engine.rules.model.refusal import Refusal
from tests.kit import Game
from tests.rules.refusing import refused


@pytest.mark.parametrize(
    ("picture", "seen"),
    [
        pytest.param("G . . r", True, id="within sight"),
        pytest.param("G . . . r", False, id="beyond sight"),
        pytest.param("2G . . . r", True, id="high ground sees further"),
        pytest.param("G # r", False, id="a wall blocks"),
        pytest.param("G 2 r", False, id="a ridge blocks"),
        pytest.param("G 1 r", True, id="a step does not"),
        pytest.param("2G 2 2r", True, id="level ground does not"),
        pytest.param("G %r", True, id="forest from next to it"),
        pytest.param("G . %r", False, id="forest from further"),
        pytest.param("S . %r", True, id="a scout sees two tiles into forest"),
        pytest.param("S . . %r", False, id="but not three"),
    ],
)
def test_who_is_seen(picture, seen):
    assert Game(picture).sees("r") is seen


def test_fog_can_be_switched_off():
    assert Game("G # . . . . . %r", fog=False).sees("r")


def test_allies_share_sight():
    assert Game("G # s' . r", teams=[0, 1, 0]).sees("r")
    assert not Game("G # s' . r").sees("r")


def test_sight_opens_step_by_step():
    game = Game("G . . . . . . . # g")
    kinds = [type(e) for e in game.move("G", "ee") if isinstance(e, ev.Stepped | ev.SightChanged)]
    assert kinds == [ev.Stepped, ev.SightChanged] * 2


def test_attacking_gives_the_attacker_away_until_its_next_turn():
    game = Game("%A . . g")
    assert not game.sees("A", team=1)
    game.act("A", "strike", "g")
    assert game.sees("A", team=1)
    game.end_turn()
    assert not game.sees("A", team=1)


def test_an_enemy_that_leaves_sight_leaves_a_marker_and_not_a_trail():
    game = Game("G . . r . . .")
    game.end_turn()
    game.news(0)
    game.move("r", "eee")
    assert game.news(0) == [ev.Lost(0, game.ids["r"])]
    assert game.view().sight.markers[game.ids["r"]].unit.pos == pack(3, 0)


def test_a_hidden_enemy_is_refused_as_a_target_just_as_an_empty_tile_is():
    for picture in ("A . %r # g", "A . % # g"):
        game = Game(picture)
        with refused(game, Refusal.NO_ENEMY):
            game.act("A", "strike", (2, 0))


def test_an_enemy_shows_nothing_of_what_it_did_in_the_fog():
    game = Game("G . . . . . . r \n p . . . . . . .")
    game.end_turn()
    game.move("r", "wwww")
    rider, sapper = (game.view().units[game.ids[letter]] for letter in "rp")
    assert (game["r"].run, game["p"].stock) == (4, 3)
    assert (rider.run, sapper.stock) == (0, 0)


def test_the_target_of_a_seen_unit_stays_hidden_if_it_is_in_the_fog():
    game = Game("G . . p . \n # # # # a")
    game.end_turn()
    game.news(0)
    game.act("p", "lay", (4, 0))
    assert [event.target for event in game.news(0)] == [None]
