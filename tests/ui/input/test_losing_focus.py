"""What is held as the window loses the focus is let go elsewhere, and no event says so."""

import pygame
import pytest

from engine.grid.position import pack
from engine.render.board.projection import place_of
from tests.ui.battles import battle
from tests.ui.editor.mapper import Mapper

FIELD = "\n".join(["G" + " ." * 20 + " g", *[". " * 22] * 20])


def look_away(player):
    player.send(pygame.WINDOWFOCUSLOST)
    player.send(pygame.WINDOWFOCUSGAINED)


def camera_moves(player, act):
    camera = player.battle.display.board.camera
    before = tuple(camera.focus)
    act()
    player.wait(0.1)
    return tuple(camera.focus) != before


def test_hovering_does_not_paint_in_the_editor():
    mapper = Mapper()
    drawing, blank = mapper.editor.drawing, mapper.map
    mapper.click("forest")
    start, end = (
        drawing.board.camera.window_point(place_of(drawing.land, pack(x, 6))) for x in (5, 8)
    )
    mapper.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    look_away(mapper)
    painted = mapper.map
    mapper.send(pygame.MOUSEMOTION, pos=end)
    assert blank != painted == drawing.land.map


def test_hovering_does_not_drag_the_board():
    player, _ = battle(FIELD)
    player.hold((600, 300))
    assert camera_moves(player, lambda: player.move_to((560, 280)))
    look_away(player)
    assert not camera_moves(player, lambda: player.move_to((520, 260)))


def test_the_late_release_of_a_button_is_no_click():
    player, game = battle(FIELD)
    pixel = player.pixel_of(game.at("G"))
    player.hold(pixel)
    look_away(player)
    player.let_go(pixel)
    assert player.orders.plan is None


def test_the_edge_pans_only_with_the_focus():
    player, _ = battle(FIELD)
    player.send(pygame.WINDOWFOCUSLOST)
    assert not camera_moves(player, lambda: player.move_to((1279, 400)))
    assert camera_moves(player, lambda: player.send(pygame.WINDOWFOCUSGAINED))


@pytest.mark.parametrize("axis", [pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_LEFTX])
def test_a_stick_neither_pans_nor_repeats(axis):
    player, _ = battle(FIELD)
    board = player.battle.display.board
    player.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=32767)
    look_away(player)
    board.camera.arrive()
    cursor = board.cursor
    assert not camera_moves(player, lambda: player.wait(1))
    assert board.cursor == cursor
