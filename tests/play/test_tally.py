from pathlib import Path

import pytest

from engine.play.storage.match_files import read_replay
from engine.play.tally import MOST_TURNING_POINTS, Deed, Tally
from engine.rules.model.events import Cause
from tests.kit import Game, standard_game

GOLDEN = sorted((Path(__file__).parents[1] / "golden").glob("*.fogreplay"))


def of(game, letter):
    return Tally(game.match.record).units[game.ids[letter]]


def test_a_blow_and_its_reply_go_to_those_who_struck_them():
    game = Game("G r")
    whole = game["G"].hp, game["r"].hp
    game.act("G", "strike", "r")
    assert of(game, "G").damage == whole[1] - game["r"].hp > 0
    assert of(game, "r").damage == whole[0] - game["G"].hp > 0


def test_a_drowning_is_the_shovers_kill_and_a_turning_point():
    game = Game("G r ~\n. . g")
    whole = game["r"].hp
    game.act("G", "shove", "r")
    assert (of(game, "G").damage, of(game, "G").kills, of(game, "r").has_fallen) == (whole, 1, True)
    (point,) = Tally(game.match.record).turning_points()
    assert (point.deed, point.cause, point.doer.kind) == (Deed.KILL, Cause.DROWNING, "guard")


def test_a_kill_counts_only_the_health_that_was_left():
    game = Game("A . s\nG . g")
    whole = game["s"].hp
    while game["s"]:
        game.act("A", "strike", "s")
        game.turn_of(1)
        game.turn_of(0)
    assert of(game, "A").damage == whole


def test_an_ambush_goes_to_the_one_who_lay_in_wait():
    game = standard_game("%A . . . . g r")
    whole = game["g"].hp
    game.end_turn()
    game.move("g", "wwww")
    assert of(game, "A").damage == whole - game["g"].hp > 0


def test_a_laid_mine_goes_to_its_sapper_and_the_maps_own_to_nobody():
    game = Game("P . . . . . . r\n. . . . . . * g")
    whole = game["r"].hp
    game.act("P", "lay", (1, 0))
    game.turn_of(1)
    game.move("g", "w")
    game.move("r", "www")
    game.end_turn(2)
    game.move("r", "www")
    assert of(game, "P").damage == whole - game["r"].hp > 0


def test_harm_to_ones_own_side_is_not_damage():
    game = Game("M . G g")
    whole = game["g"].hp
    game.act("M", "blast", "G")
    assert of(game, "M").damage == whole - game["g"].hp


def test_healing_is_counted():
    game = Game("H G g")
    game.act("G", "strike", "g")
    hurt = game["G"].hp
    game.act("H", "heal", "G")
    assert of(game, "H").healed == game["G"].hp - hurt > 0


def test_an_enemy_is_spotted_by_the_unit_that_brought_it_into_sight():
    game = Game("S . . . . . . . . g\nG . . . . . . . . .")
    game.move("G", "e")
    game.move("S", "eeee")
    assert (of(game, "S").spotted, of(game, "G").spotted, of(game, "g").spotted) == (1, 0, 0)


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_the_tally_of_a_whole_match_agrees_with_how_it_ended(path):
    match = read_replay(path)
    tally, final = Tally(match.record), match.view(None)
    fallen = [one for one in tally.units.values() if one.has_fallen]
    assert not any(one.unit.id in final.units for one in fallen)
    assert sum(one.kills for one in tally.units.values()) <= len(fallen)
    assert {len(curve) for curve in tally.curves.values()} == {final.status.round + 1}
    if not final.setup.map.objectives:
        assert all(curve[-1] == final.score(team) for team, curve in tally.curves.items())
    times = [point.commands for point in tally.turning_points()]
    assert times == sorted(times)
    assert min(len(fallen), MOST_TURNING_POINTS) <= len(times) <= MOST_TURNING_POINTS
