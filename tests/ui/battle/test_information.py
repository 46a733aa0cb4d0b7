"""The squad strip, tooltips, danger in figures, watching again, and calling an absent player."""

from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from engine.grid.position import pack
from engine.rules.model.catalog import ATTACKS
from engine.rules.model.commands import Act, EndTurn, Move, UsePower
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import Moves, targets
from engine.rules.queries.threats import threats_to
from engine.ui.battle.orders.plans import toll_of
from engine.ui.battle.recap_screen import RecapScreen
from engine.ui.input.bindings import Intent
from engine.ui.shell.settings import Speed
from tests.kit import STANDARD_CATALOG, Game, drawn_map, standard_game
from tests.ui.battles import battle, opening
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen


def tips(player):
    return {spot.key: spot.tip for spot in player.app.ui.spots if spot.tip}


def test_the_strip_tells_of_each_unit_and_of_the_enemies_known_and_no_others():
    player, game = battle("G . . r . . . . . . . . a \n H . . . . . . . . . . . . \n" + ". " * 13)
    game.wait("G")
    player.settle()
    chips = {letter: tips(player).get(f"unit {key}") for letter, key in game.ids.items()}
    assert "had its go" in chips["G"]
    assert "can move and act" in chips["H"]
    assert (f"{game['r'].hp}/" in chips["r"], chips["a"]) == (True, None)
    game.end_turn()
    game.move("r", "eeeee")
    game.end_turn()
    player.settle()
    assert "Last seen in round 1" in tips(player)[f"unit {game.ids['r']}"]
    player.press(f"unit {game.ids['H']}")
    assert player.orders.plan.unit.id == game.ids["H"]


def test_a_squad_too_large_for_the_strip_is_counted():
    player, _ = battle("G " * 20 + "g")
    shown = [key for key in player.widgets() if key.startswith("unit ")]
    assert f"+{21 - len(shown)}" in on_screen(player).text


def test_a_card_stays_for_the_pointer_to_reach_its_abilities():
    game = standard_game("A . . a", seats=("human", "remote"))
    player = MousePlayer(opening(game.match))
    player.settle()
    player.point(game.at("A"))
    assert f"Flare \N{MULTIPLICATION SIGN}{game['A'].uses}" in on_screen(player).text
    player.point(game.at("a"))
    player.press("about Flare")
    assert "Flare: Your team sees" in on_screen(player).text


@pytest.mark.parametrize("kind", [KeyboardPlayer, PadPlayer])
def test_keys_and_pads_reach_every_tooltip(kind):
    player, _ = battle("G . g", kind)
    wanted = tips(player)
    assert {"armour", "health", "tile", "score 1", "about Shove", "Undo"} <= wanted.keys()
    player.do(Intent.EXPLAIN, "Explain the panels")
    read = {}
    for _ in wanted:
        player.do(Intent.NEXT_UNIT)
        read[player.top.focus] = tips(player)[player.top.focus]
    assert read.keys() == wanted.keys()
    assert read[player.top.focus] in on_screen(player).text
    player.back()
    assert player.top is player.battle


def worst_by_trial(view, foe, victim):
    """Every move and blow of one enemy, put through the rules."""
    moves, losses = Moves(view, foe), [0]
    stops = view.land.grid.positions(moves.stops)
    paths = [path for pos in stops for path in (moves.path(pos), *moves.charges(pos))]
    for walk in [[], *([Move(1, foe.id, path)] for path in paths)]:
        after = forecast(view, *walk).view
        for action in ATTACKS:
            for pos in targets(after, after.units[foe.id], action):
                ahead = forecast(view, *walk, Act(1, foe.id, action, pos))
                losses.append(-toll_of(ahead).changes.get(victim.id, 0))
    return max(losses)


@pytest.mark.parametrize("ground", [".", "%", "1"])
def test_danger_is_the_worst_that_each_enemy_could_really_do(ground):
    picture = f"r . . . . 1a \n . . . {ground}G . . \n m . . . s . \n # # # # # # \n g . . . . ."
    game = standard_game(picture, fog=False)
    threats = threats_to(game.view(), game["G"])
    game.end_turn()
    tried = {
        key: worst_by_trial(game.view(1), game[c], game["G"])
        for c, key in game.ids.items()
        if c != "G"
    }
    assert threats == {key: damage for key, damage in tried.items() if damage}
    assert len(threats) == 4


def test_danger_leaves_out_a_power_that_ends_before_the_enemy_moves():
    commanders = STANDARD_CATALOG.commanders
    leader = next(one.name for one in commanders if "volley" in one.power_traits)
    game = standard_game("G . . . a", fog=False, commanders=(leader, leader))
    before = threats_to(game.view(), game["G"])
    game.end_turn()
    game.charge_power(1)
    game.play(UsePower(1))
    game.end_turn()
    assert "volley" in game["a"].traits
    assert threats_to(game.view(), game["G"]) == before != {}


def test_the_forecast_says_how_much_a_tile_would_cost_and_spares_the_enemy_that_would_fall():
    player, game = battle("G . . . . . . . . r \n . . . . . . . . . .", fog=False)
    player.choose(game.at("G"))
    assert "could take" not in on_screen(player).text
    player.point(pack(3, 0))
    display = player.battle.display
    with patch.object(display, "draw", wraps=display.draw) as draw:
        text = on_screen(player).text
    game.move("G", "eee")
    [damage] = threats_to(game.view(), game["G"]).values()
    assert f"up to {damage} here: Rider {damage}." in text
    assert [figure.gauge.threat for figure in draw.call_args.args[1].figures] == [0, damage]
    player, game = battle("1A . k # g")
    player.choose(game.at("A"))
    assert "Kite" in on_screen(player).text
    player.point(game.at("k"))
    assert " here:" not in on_screen(player).text


def test_the_forecast_calls_a_named_enemy_by_its_name():
    ours, theirs = drawn_map("G . r")[0].camps
    named = replace(theirs, posts=(replace(theirs.posts[0], name="Picket"),))
    player, game = battle("G . r", camps=(ours, named))
    player.choose(game.at("G"))
    assert "here: Picket " in on_screen(player).text


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_the_enemys_turn_is_watched_again_even_with_animations_off(kind):
    player, game = battle("G . . r", kind, {"animations": Speed.OFF})
    player.carry_out(EndTurn(0))
    player.settle()
    game.move("r", "ww")
    game.act("r", "strike", "G")
    player.settle()
    live, before = player.battle.display, game.match.hash()
    log = list(live.narrator.log)
    player.do(Intent.RECAP, "Watch again" if kind is PadPlayer else "Watch the enemy's turn again")
    recap, places = player.top, []
    assert isinstance(recap, RecapScreen)
    while player.top is recap:
        places.append(recap.display.view.units[game.ids["r"]].pos)
        player.wait(0.1)
    assert list(dict.fromkeys(places)) == [pack(3, 0), pack(2, 0), pack(1, 0)]
    assert recap.display.view.units[game.ids["G"]].hp == game["G"].hp
    assert (list(live.narrator.log), game.match.hash()) == (log, before)


def test_an_enemys_turn_that_had_begun_when_the_match_opened_is_watched_again():
    game = Game("G . . r", seats=("human", "remote"))
    game.end_turn()
    player = MousePlayer(opening(game.match))
    player.settle()
    game.move("r", "w")
    game.end_turn()
    player.settle()
    player.press("Watch the enemy's turn again")
    assert isinstance(player.top, RecapScreen)
    assert player.battle.display.recap.start.units[game.ids["r"]].pos == pack(3, 0)


@pytest.mark.parametrize("is_away", [True, False])
def test_a_turn_that_comes_to_an_unfocused_window_chimes_and_flashes_once(is_away):
    player, game = battle("G . . # g")
    heard = []
    player.app.speaker.play = heard.append
    player.send(pygame.WINDOWFOCUSLOST if is_away else pygame.WINDOWFOCUSGAINED)
    with patch.object(player.app.game_window, "flash") as flash:
        game.end_turn()
        player.settle()
        assert "chime" not in heard
        game.end_turn()
        player.settle()
    assert heard.count("chime") == flash.call_count == is_away
