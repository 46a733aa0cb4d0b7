"""How few clicks a turn takes, and that none of the savings gives an order unawares."""

from itertools import groupby, islice
from statistics import median

import pygame
import pytest
from msgspec.structs import replace

from engine.content.maps.library import open_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import Facing, pack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.rules.model.commands import Act, EndTurn, Flag, Move, Wait
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Stage
from engine.rules.referee import apply
from engine.rules.serial.snapshot import restore
from engine.ui.battle.orders import plans
from engine.ui.battle.orders.order_input import Step
from engine.ui.input.bindings import Intent
from engine.ui.shell.settings import Speed, load_settings
from engine.ui.toolkit.dialog import Dialog
from tests.ui.battles import battle, opening
from tests.ui.players import KeyboardPlayer, MinimapPlayer, MousePlayer, PadPlayer

QUICK = {"quick_orders": True}


def played(game):
    return [entry.command for entry in game.match.record.entries]


class Counter(MinimapPlayer):
    """Gives a turn's moves and actions the shortest way, and leaves facing to the game."""

    clicks = 0

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        super().click(pixel, button)

    def play(self, commands):
        """It takes the unit that is offered, wherever that would leave the turn the same."""
        side, goal = self.orders.side, outcome(self.match, commands)
        while commands:
            key = self.orders.plan.unit.id if self.orders.plan else None
            sooner = sorted(commands, key=lambda command: getattr(command, "unit", -1) != key)
            commands = sooner if outcome(self.match, sooner) == goal else commands
            first, given = commands[0], len(self.match.record.entries)
            then = commands[1] if commands[1:] else None
            is_pair = isinstance(then, Act) and isinstance(first, Move) and then.unit == first.unit
            self.give(first, then if is_pair else None)
            self.settle()
            done = [entry.command for entry in self.match.record.entries[given:]]
            assert done
            assert done == commands[: len(done)]
            commands = commands[len(done) :]
        assert outcome(self.match, []) == goal
        if self.match.view(0).status.side == side:
            self.press("End turn")
            if isinstance(self.top, Dialog):
                self.press("End turn")

    def give(self, first, act):
        orders = self.orders
        given = len(self.match.record.entries)
        if isinstance(first, Flag):
            return self.choose(first.pos, pygame.BUTTON_RIGHT)
        if not isinstance(first, Move | Act):
            return self.carry_out(first)
        unit = orders.view.units[first.unit]
        if orders.plan is None or orders.plan.unit.id != unit.id:
            self.press(f"unit {unit.id}")
        act = first if isinstance(first, Act) else act
        wanted = plans.plan_from(orders.view, [first, act])
        if act and orders.view.unit_at(act.target):
            self.point(act.target)
            if orders.preview and orders.preview.plan == wanted:
                return self.confirm(act.target, given)
        if isinstance(first, Move):
            for pos in first.path:
                self.point(pos)
            self.choose(first.path[-1])
            if not act or len(self.match.record.entries) > given:
                return self.confirm(first.path[-1], given)
        for _ in range(2):
            if orders.step is Step.PATH:
                self.choose(unit.pos)
        self.point(act.target)
        if orders.preview is None or orders.preview.plan != wanted:
            self.press(ABILITY_LOOKS[act.action].label)
        return self.confirm(act.target, given)

    def confirm(self, pos, given):
        for _ in range(2):
            if len(self.match.record.entries) == given:
                self.choose(pos)


def outcome(match, commands):
    state = restore(match.setup, match.snapshot())
    try:
        for command in commands:
            apply(state, command)
    except RefusedError:
        return None
    return [(unit.id, unit.pos, unit.hp) for unit in state.units.values()]


def six_unit_turns(name, seed):
    """Of the first side in a bots' match: the match as each begins, and its orders."""
    catalog, seats = built_in_catalog("standard"), [Seat("normal")] * 2
    recorded = Match.begin(make_setup(open_map(name, catalog), catalog, seats), seed, seats)
    local_table(recorded).run()
    record = replace(recorded.record, seats=(Seat("human"), Seat("remote")))
    for side, run in groupby(enumerate(record.entries), lambda pair: pair[1].command.side):
        numbers, entries = zip(*run, strict=True)
        match = Match.retold(record, numbers[0])
        soldiers = [unit for unit in match.view(0).soldiers() if unit.side == 0]
        if side == 0 and len(soldiers) >= 6 and numbers[-1] + 1 < len(record.entries):
            yield match, [e.command for e in entries if not isinstance(e.command, Wait | EndTurn)]


def clicks_a_turn(name, seed, is_quick):
    for match, commands in six_unit_turns(name, seed):
        player = Counter(opening(match), quick_orders=is_quick, animations=Speed.OFF)
        player.settle()
        player.play(commands)
        yield player.clicks


def test_a_usual_turn_of_six_units_takes_twelve_clicks_or_fewer():
    turns = (n for seed in range(1, 9) for n in clicks_a_turn("millford", seed, is_quick=True))
    assert median(islice(turns, 5)) <= 12


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_the_next_unit_is_offered_and_choosing_it_only_takes_it_up(kind):
    player, game = battle("G . . # g \n A . . # # \n H . . # #", kind)
    player.carry_out(game.route("G", "e"))
    player.settle()
    assert (player.orders.plan.unit.id, player.orders.is_offered) == (game.ids["A"], True)
    player.choose(game.at("A"))
    assert (player.orders.step, player.orders.is_offered) == (Step.PATH, False)


def test_a_unit_that_can_only_wait_is_shown_no_bar_and_faces_the_enemy():
    player, game = battle(". G . \n . . . \n . g .")
    for _ in range(2):
        player.choose(game.at("G"))
    assert (player.orders.step, "Wait" in player.widgets()) == (Step.FACING, False)
    player.choose(game.at("G"))
    player.settle()
    assert played(game) == [Wait(0, game.ids["G"], Facing.SOUTH)]


def test_a_double_click_on_a_unit_does_not_cost_it_its_move():
    player, game = battle("G . . . # g")
    for pos in (game.at("G"), game.at("G"), pack(3, 0)):
        player.choose(pos)
    assert (player.orders.plan.path[-1], played(game)) == (pack(3, 0), [])


def test_a_quick_move_takes_one_click_and_the_unit_ends_up_facing_as_shown():
    player, game = battle("S . . . \n . . . . \n . . . . \n H . . g", settings=QUICK)
    player.choose(game.at("S"))
    player.choose(pack(3, 0))
    player.settle()
    scene = player.battle.display.scene(None)
    player.battle.players.controller.decorate(scene)
    assert (game["S"].facing, scene.figures[0].facing) == (Facing.EAST, Facing.SOUTH)
    player.press("End turn")
    player.until(lambda: game.status.side == 1)
    assert game["S"].facing is Facing.SOUTH


def test_a_turn_that_its_last_facing_ended_does_not_end_the_next_one():
    player, game = battle("S . . . \n . . . . \n . . . g", settings=QUICK)
    player.choose(pack(3, 0))
    player.settle()
    player.press("End turn")
    player.until(lambda: game.status.side == 1)
    game.end_turn()
    player.settle()
    assert (game.status.side, game["S"].stage) == (0, Stage.READY)


@pytest.mark.parametrize(
    ("picture", "pos"),
    [("G . * * # g", (2, 0)), ("M . g G", (2, 0)), ("G . . g", (2, 0))],
    ids=["a doubtful tile", "a friend in the blast", "a tile with a target"],
)
def test_quick_orders_still_ask_where_there_is_a_risk_or_a_choice(picture, pos):
    player, game = battle(picture, settings=QUICK)
    player.choose(pack(0, 0))
    player.choose(pack(*pos))
    player.settle()
    assert (player.orders.step in (Step.CHOICE, Step.TARGET), played(game)) == (True, [])


def test_quick_orders_ask_before_ending_a_turn_with_a_blow_unstruck():
    player, _ = battle("G g", KeyboardPlayer, QUICK)
    player.do(Intent.END_TURN)
    assert isinstance(player.top, Dialog)


def test_a_quick_attack_lands_though_the_pointer_drew_no_path_on_its_way():
    player, game = battle("G . . g", settings=QUICK)
    player.choose(game.at("G"))
    player.choose(game.at("g"))
    player.settle()
    assert [type(command) for command in played(game)] == [Move, Act]


def test_the_button_keeps_the_choice():
    player, _ = battle("G . g")
    player.press("Quick orders")
    assert load_settings()[0].quick_orders


def test_a_unit_that_has_its_target_in_range_does_not_wander_off_for_cover():
    player, game = battle("A . g \n . % .", settings=QUICK)
    player.choose(game.at("A"))
    player.choose(game.at("g"))
    player.settle()
    assert [type(command) for command in played(game)] == [Act]


def test_ending_a_turn_asks_before_it_drops_a_move_that_was_laid_out():
    player, game = battle("G . . g", settings=QUICK)
    player.choose(game.at("G"))
    player.choose(pack(2, 0))
    player.press("End turn")
    assert isinstance(player.top, Dialog)
    player.press("Keep playing")
    assert (player.orders.plan.path[-1], played(game)) == (pack(2, 0), [])
