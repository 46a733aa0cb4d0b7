"""The drills at the window, through input events alone."""

from itertools import cycle
from unittest.mock import patch

import pygame
import pytest

from engine.content.campaign.folder import DRILLS, read_campaign
from engine.content.campaign.story import Exercise, Level
from engine.grid.position import pack
from engine.play.bots.link import InlineLink
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.board.projection import place_of
from engine.rules.abilities.table import actions_by_name
from engine.rules.model.commands import EndTurn
from engine.ui.battle.orders.order_input import Step
from engine.ui.campaign.debrief import DebriefScreen
from engine.ui.campaign.drill_list import DrillList
from engine.ui.input.bindings import Intent
from engine.ui.shell import navigation
from engine.ui.shell.platform import DESKTOP
from engine.ui.toolkit.dialog import Dialog
from tests.ui.campaign.test_campaign import on, saved, skip_talk
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer

INLINE = DESKTOP._replace(run_bot=InlineLink)
ALL = read_campaign(DRILLS)
SECOND_MINE = pack(4, 5)
"""The one thing that a drill leaves its player to work out."""


def begin(player, name):
    player.press(name)
    skip_talk(player)
    player.settle()
    return player.battle


def obey(player, lesson):
    """One step of what the lesson says."""
    orders = player.orders
    meant = lesson.unit if lesson.target is None else lesson.target
    tile = lesson.tile if lesson.tile is not None or meant is None else orders.view.units[meant].pos
    if lesson.deed == "detonate" and tile is None:
        if SECOND_MINE not in orders.view.chart.flags:
            return flag(player, SECOND_MINE)
        tile = SECOND_MINE
    match lesson.deed, orders.step:
        case Exercise.END, _:
            player.carry_out(EndTurn(0))
        case Exercise.POWER, _:
            player.do(Intent.POWER, "Volley")
            player.press("Use it")
        case Exercise.FLAG, _:
            flag(player, tile)
        case Exercise.BLAZE | Exercise.SELECT, _:
            player.choose(tile)
        case _, Step.IDLE:
            player.choose(orders.view.unspent(0)[0].pos)
        case _, Step.CHOICE if label := button_for(player, lesson):
            player.press(label)
        case _:
            player.choose(tile)
    return None


def button_for(player, lesson):
    """Keys and pads go through the action bar for everything."""
    if lesson.deed in ("move", "strike") and isinstance(player, MousePlayer):
        return None
    action = actions_by_name().get(lesson.deed)
    usual = {Exercise.MOVE: "Move", Exercise.WAIT: "Lie in wait"}.get(lesson.deed)
    return usual if action is None else ABILITY_LOOKS[action].label


def hides_its_tile(player, lesson):
    """With its own card. While the action bar is up, the lesson is about a button."""
    if lesson.tile is None or player.orders.step is Step.CHOICE:
        return False
    with patch.object(player.app.toasts, "draw"):
        player.picture()
    camera = player.battle.display.board.camera
    middle = camera.window_point(place_of(camera.projection.land, lesson.tile))
    return player.app.toasts.shunned.inflate(0, 40).collidepoint(middle)


def flag(player, tile):
    while player.orders.step is not Step.IDLE:
        player.back()
    if isinstance(player, MousePlayer):
        player.choose(tile, pygame.BUTTON_RIGHT)
    else:
        player.point(tile)
        player.do(Intent.FLAG)


@pytest.mark.parametrize(
    ("name", "kind"), [*zip(ALL.missions, cycle([KeyboardPlayer, PadPlayer, MousePlayer]))]
)
def test_doing_as_the_lessons_say_wins_a_drill_and_it_is_remembered(name, kind):
    player = kind(navigation.drills, INLINE, animations="off")
    battle, taught = begin(player, name), []
    while not player.match.is_over:
        taught.append(battle.tutor.lesson)
        assert len(taught) < 30, taught[-1]
        assert taught[-1] in taught[:-1] or not hides_its_tile(player, taught[-1])
        obey(player, taught[-1])
        player.settle()
    assert list(dict.fromkeys(taught)) == list(battle.story.lessons)
    skip_talk(player)
    assert on(player, DebriefScreen).is_won
    player.press("Onward")
    assert on(player, DrillList).focus == next(one for one in ALL.missions if one != name)
    assert list(saved(ALL.id).wins) == [(name, Level.NORMAL)]


@pytest.mark.parametrize("name", ALL.missions)
def test_idling_loses_a_drill_and_one_press_begins_it_again(name):
    player = KeyboardPlayer(navigation.drills, INLINE, animations="off")
    first = begin(player, name).tutor.lesson
    while not player.match.is_over:
        if isinstance(player.top, Dialog):
            player.press("Play on")
        player.carry_out(EndTurn(0))
        player.settle()
    assert not on(player, DebriefScreen).is_won
    player.press("Try again")
    player.wait()
    player.settle()
    assert (player.battle.tutor.lesson, saved(ALL.id).wins) == (first, {})


def test_the_title_leads_to_the_drills():
    player = MousePlayer()
    player.press("Challenges", "Drills")
    assert isinstance(player.top, DrillList)
