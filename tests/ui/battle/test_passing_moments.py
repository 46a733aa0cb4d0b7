"""Nothing on screen may outlast the moment that it was about."""

from pathlib import Path

import pytest

from engine.content.maps.library import open_map
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.session.local import LocalSession
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import EndTurn, Resign
from engine.ui.battle.handover import HandoverScreen
from engine.ui.battle.orders.highlights import DANGER
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.results.result_screen import ResultScreen
from tests.kit import Game
from tests.net.field import line_up
from tests.ui.battles import battle, opening
from tests.ui.players import MousePlayer

LAST_STAND = Path(__file__).parents[2] / "data" / "last-stand.toml"
FIELD = "G . . . . g"


def at_the_window(match):
    player = MousePlayer(opening(match))
    player.settle()
    return player


def reaches_the_result(player):
    for _ in range(100):
        player.wait(0.1)
    return isinstance(player.top, ResultScreen)


def test_resigning_a_match_that_has_ended_unseen_still_leads_to_its_result():
    catalog, seats = built_in_catalog(CLASSIC), [Seat("human"), Seat("normal")]
    setup = make_setup(open_map(str(LAST_STAND), catalog), catalog, seats)
    player = at_the_window(Match.begin(setup, 1, seats))
    player.carry_out(EndTurn(0))
    player.press("Menu")
    player.until(lambda: player.match.is_over)
    player.press("Resign", "Resign")
    assert reaches_the_result(player)


@pytest.mark.parametrize("keys", [["End turn"], ["Menu"], ["Menu", "Resign"]])
@pytest.mark.parametrize("arrivals", [[EndTurn(0)], [EndTurn(0), EndTurn(1)], [Resign(1)]])
def test_a_question_goes_with_the_turn_that_it_was_asked_in(keys, arrivals):
    player, game = battle(FIELD)
    player.press(*keys)
    assert player.top is not player.battle
    for command in arrivals:
        game.play(command)
    player.wait(0)
    assert player.top is player.battle


def test_a_click_begun_on_a_question_does_not_fall_through_to_the_board():
    player, game = battle(FIELD)
    pixel = player.pixel_of(game.at("G"))
    player.press("End turn")
    player.hold(pixel)
    game.end_turn(2)
    player.settle()
    player.settle()
    player.let_go(pixel)
    assert (player.top, player.orders.plan) == (player.battle, None)


def test_a_menu_tells_nothing_of_when_a_bot_has_finished():
    player, game = battle(FIELD, seats=("human", "normal"))
    player.carry_out(EndTurn(0))
    player.press("Menu")
    player.until(lambda: game.status.round == 2)
    player.wait()
    assert isinstance(player.top, MenuScreen)


def test_a_hand_over_follows_the_turn_and_gives_way_to_the_result():
    game = Game("G . . g . g'", seats=("human", "remote", "human"))
    player = at_the_window(game.match)
    assert isinstance(player.top, HandoverScreen)
    game.end_turn()
    player.wait()
    assert player.top is player.battle
    game.end_turn()
    player.wait()
    player.press("I am ready")
    assert player.battle.display.view.team == 2
    player.settle()
    game.end_turn()
    player.until(lambda: isinstance(player.top, HandoverScreen))
    game.play(Resign(1))
    game.play(Resign(2))
    assert reaches_the_result(player)


def test_in_deployment_the_side_that_is_deploying_resigns_and_is_named():
    setup, seats = line_up("human,human,random", teams=[0, 0, 1])
    player = at_the_window(Match.begin(setup, 1, seats))
    player.press("Begin the battle")
    player.settle()
    player.press("Menu", "Resign")
    title = player.top.title
    player.press("Resign")
    player.settle()
    assert player.match.status.playing == (True, False, True)
    assert title == "Resign for Red?"


def test_no_danger_is_shown_once_the_match_is_over():
    player, game = battle(FIELD, fog=False)
    player.press("Danger zones")

    def danger():
        return [tiles for tiles, wash in player.battle.display.scene(None).washes if wash is DANGER]

    assert any(danger())
    game.play(Resign(1))
    assert reaches_the_result(player)
    assert not any(danger())


@pytest.mark.parametrize("count", [1, 3])
def test_toasts_leave_the_buttons_of_the_result_clear(count):
    player, game = battle(FIELD)
    game.play(Resign(1))
    assert reaches_the_result(player)
    app = player.app

    def buttons():
        player.picture()
        boxes = [app.ui.pixels(spot.rect) for spot in app.ui.spots]
        return [app.window.subsurface(box).copy().get_buffer().raw for box in boxes]

    player.move_to((5, 300))
    app.settings.reduced_motion = True
    bare, whole = buttons(), player.picture()
    for number in range(count):
        app.toasts.tell(f"The lobby is open for rematch number {number}.")
    assert buttons() == bare
    assert player.picture() != whole


def test_the_buttons_of_a_turn_do_not_come_back_under_a_menu_once_it_has_passed(monkeypatch):
    monkeypatch.setattr(LocalSession, "solo", None)  # Over a network, a menu pauses nothing.
    player, game = battle(FIELD)
    game.end_turn()
    player.wait(0.1)
    player.press("Menu")
    player.wait(5)
    assert isinstance(player.top, MenuScreen)
    assert player.battle.players.controller is None


def test_someone_who_plays_alone_is_not_asked_to_resign_for_themselves():
    player, _ = battle(FIELD)
    player.press("Menu", "Resign")
    assert player.top.title == "Resign the match?"
