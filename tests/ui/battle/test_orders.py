from unittest.mock import patch

import pygame
import pytest

from engine.grid.position import pack
from engine.rules.model.commands import Move
from engine.rules.model.gamemap import Camp
from engine.rules.model.unit import Stage
from engine.ui.battle.orders.highlights import DANGER
from engine.ui.battle.orders.order_input import Step
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.input.bindings import Intent
from engine.ui.toolkit.dialog import Dialog
from tests.ui.battles import battle
from tests.ui.players import KeyboardPlayer, MinimapPlayer

OPEN = "G . . . . . . \n . . . . . # # \n . . . . . # g"


def tiles(*pairs):
    return tuple(pack(*pair) for pair in pairs)


def played(game):
    return [entry.command for entry in game.match.record.entries]


def test_hovering_draws_the_path_retracing_shortens_it_and_an_overspend_reroutes():
    player, game = battle(OPEN)
    player.choose(game.at("G"))
    for pos in tiles((0, 1), (0, 2), (1, 2), (1, 1)):
        player.point(pos)
    assert player.orders.plan.path == tiles((0, 0), (0, 1), (0, 2), (1, 2), (1, 1))
    player.point(pack(1, 2))
    assert player.orders.plan.path == tiles((0, 0), (0, 1), (0, 2), (1, 2))
    player.point(pack(1, 1))
    player.point(pack(1, 0))
    assert player.orders.plan.path == tiles((0, 0), (1, 0))
    player.point(pack(4, 0))
    assert player.orders.plan.path == tiles((0, 0), (1, 0), (2, 0), (3, 0), (4, 0))


def test_each_cancel_steps_back_one_stage_and_never_scouts():
    player, game = battle("M . . . . . . g", KeyboardPlayer)
    sight = player.orders.view.visible
    player.choose(game.at("M"))
    player.choose(pack(4, 0))
    player.press("Blast")
    steps = []
    for _ in range(4):
        steps.append(player.orders.step)
        player.back()
    assert steps == [Step.TARGET, Step.CHOICE, Step.PATH, Step.IDLE]
    assert isinstance(player.top, MenuScreen)
    assert (played(game), player.orders.view.visible) == ([], sight)


def test_one_click_on_an_enemy_proposes_the_best_tile_and_a_second_strikes():
    player, game = battle("S . . . \n . . r . \n . . . .")
    player.choose(game.at("S"))
    player.choose(game.at("r"))
    assert player.orders.plan.path[-1] == pack(3, 1)
    assert (player.orders.preview.changes, played(game)) == ({game.ids["r"]: -4}, [])
    player.choose(game.at("r"))
    player.settle()
    assert (game["r"].hp, game["S"].hp) == (7, 7)


@pytest.mark.parametrize("second", ["r", "a"])
def test_after_a_step_back_a_click_on_an_enemy_only_proposes(second):
    player, game = battle(". r . \n . G a")
    player.choose(game.at("G"))
    player.choose(game.at("r"))
    player.back()
    player.choose(game.at(second))
    assert (player.orders.step, played(game)) == (Step.TARGET, [])
    player.choose(game.at(second))
    player.settle()
    assert played(game)[-1].target == game.at(second)


def test_the_forecast_shows_the_reply_the_landing_and_the_kill():
    player, game = battle("G g ~ a")
    player.choose(game.at("G"))
    player.point(game.at("g"))
    assert player.orders.preview.changes == {game.ids["g"]: -3, game.ids["G"]: -1}
    player.choose(game.at("G"))
    player.press("Shove")
    player.point(game.at("g"))
    assert player.orders.preview.landing == (game.ids["g"], pack(2, 0))
    assert player.orders.preview.kills == [game.ids["g"]]


def test_a_move_that_uncovers_an_enemy_asks_for_the_action_again():
    player, game = battle("G . . r \n # # %a #")
    player.choose(game.at("G"))
    for _ in range(2):
        player.choose(game.at("r"))
    player.settle()
    assert [type(command) for command in played(game)] == [Move]
    assert (player.orders.step, game["G"].stage) == (Step.CHOICE, Stage.MOVED)
    assert "uncovered an enemy" in player.toast
    player.choose(game.at("a"))
    player.settle()
    assert played(game)[-1] == game.order("G", "strike", "a")


def test_every_refusal_says_why():
    player, game = battle(OPEN, MinimapPlayer)
    player.choose(game.at("G"))
    player.choose(pack(6, 0))
    assert player.toast == "That is too far to go in one turn."
    player.choose(pack(5, 1))
    assert player.toast == "That unit cannot go there."
    player.choose(pack(1, 0))
    player.press("Attack")
    assert player.toast == "There is nothing in range from that tile."
    player.press("Undo")
    assert player.toast == "Only a move that uncovered nothing can be undone."


def test_ending_the_turn_with_idle_units_asks_first():
    player, game = battle(OPEN)
    player.press("End turn")
    assert isinstance(player.top, Dialog)
    player.press("Keep playing")
    assert played(game) == []


def test_a_right_click_flags_a_doubtful_tile_and_paths_warn_of_the_rest():
    player, game = battle("G . . * * # g \n . . . * . # .")
    player.choose(pack(3, 0), pygame.BUTTON_RIGHT)
    player.settle()
    assert game.view().chart.flags == {pack(3, 0): 0}
    player.choose(game.at("G"))
    player.point(pack(3, 1))
    assert player.orders.preview.risky == [pack(3, 1)]


def test_undo_takes_back_a_move():
    player, game = battle("K . . # g")
    player.carry_out(game.route("K", "ee"))
    player.settle()
    player.press("Undo")
    player.settle()
    assert player.orders.view.units[0].pos == pack(0, 0)


def test_danger_shows_for_one_enemy_or_for_all():
    player, game = battle("S . . . . . g \n # # # # # # # \n . . . . . . h", fog=False)

    def danger():
        player.move_to((100, 40))
        washes = player.battle.display.scene(None).washes
        return game.view().land.grid.positions(
            next(bits for bits, style in washes if style is DANGER)
        )

    assert danger() == []
    player.choose(game.at("g"))
    assert danger() == [pack(x, 0) for x in range(1, 7)]
    player.press("Danger zones")
    assert danger() == [pack(x, y) for x in range(1, 7) for y in (0, 2)]


def test_next_unit_goes_round_those_that_can_still_act():
    player, game = battle("G A S # g", KeyboardPlayer)
    game.wait("A")
    player.settle()
    chosen = []
    for _ in range(3):
        chosen.append(player.orders.plan.unit.kind)
        player.do(Intent.NEXT_UNIT)
    assert chosen == ["guard", "scout", "guard"]


def test_a_hint_is_laid_out_for_the_player_to_confirm():
    player, game = battle("1A . k", KeyboardPlayer)
    player.do(Intent.HINT)
    player.until(lambda: player.orders.plan)
    assert (player.orders.preview.kills, played(game)) == ([game.ids["k"]], [])
    player.do(Intent.CONFIRM)
    player.settle()
    assert game.match.is_over


def test_asking_again_for_a_hint_does_not_put_it_off():
    player, _ = battle("1A . k", KeyboardPlayer)
    with patch("engine.ui.battle.orders.adviser.Hint") as hint:
        hint.return_value.poll.return_value = None
        player.do(Intent.HINT)
        player.do(Intent.HINT)
    assert (hint.call_count, player.toast) == (1, "Working it out…")


def test_a_unit_cannot_be_deployed_outside_its_zone():
    camps = Camp((0, 256), ("guard",), 10), Camp((768,), ("guard",), 10)
    player, _ = battle(". . . .", camps=camps)
    player.choose(pack(1, 0))
    player.choose(pack(2, 0))
    assert player.toast == "Units deploy inside their own zone."
    player.choose(pack(0, 0))
    assert player.battle.players.placement.places == [pack(0, 0)]
