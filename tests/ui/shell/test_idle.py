"""A window in which nothing moves draws only on the beat, and wakes for whatever does."""

import signal
from unittest.mock import patch

import pygame
import pytest
from PIL import Image, ImageChops
from pygame import Event

from engine.grid.position import pack
from engine.render.scene import BEATS_A_SECOND
from engine.rules.model.commands import EndTurn, Flag
from engine.ui.board_view import BoardView
from engine.ui.shell.loop import Loop
from tests.kit import STANDARD_CATALOG
from tests.ui.battles import battle
from tests.ui.players import MousePlayer

FIELD = """
    G . . .
    . . . g
"""
TICK = 1 / 60


def drawn(loop, seconds, shown=True):
    return [loop.frame([], TICK, shown) for _ in range(round(seconds / TICK))]


def rested(player, seconds=2):
    loop = Loop(player.app)
    drawn(loop, seconds, shown=False)
    drawn(loop, 0.1)
    return loop


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_battle_at_rest_is_drawn_only_on_the_beat(reduced_motion):
    player, _ = battle(FIELD, settings={"reduced_motion": reduced_motion})
    assert 2 <= sum(drawn(rested(player), 1)) <= BEATS_A_SECOND + 1


def is_as_if_drawn_afresh(player):
    """On a clear layer, pygame blends the edges of text a few shades differently."""
    kept = Image.frombytes(
        "RGB", player.app.window.size, pygame.image.tobytes(player.app.window, "RGB")
    )
    player.app.ui.kept.clear()
    fresh = Image.frombytes("RGB", kept.size, player.picture())
    return max(most for _, most in ImageChops.difference(kept, fresh).getextrema()) <= 16


@pytest.mark.parametrize("zoom", [0, -1])
def test_a_board_at_rest_moves_on_under_its_panels_and_is_drawn_for_one_loop_only(zoom):
    player, game = battle(
        "A ~ . . . . . . . . . \n M . % .! . . . . . G g", catalog=STANDARD_CATALOG
    )
    game.act("A", "flare", (4, 0))
    game.act("M", "fire", (2, 1))
    game.play(Flag(0, pack(3, 0), True))
    player.battle.display.board.camera.zoom_by(zoom)
    loop = rested(player, 6)
    drawn(loop, 3.5)
    before = player.app.window.copy()
    with patch("engine.render.board.painter.DrawList", side_effect=AssertionError):
        assert sum(drawn(loop, 1.3)) >= 5
    assert before.get_buffer().raw != player.app.window.get_buffer().raw
    assert is_as_if_drawn_afresh(player)


@pytest.mark.parametrize("animations", ["normal", "off"])
def test_kept_panels_follow_what_another_player_does(animations):
    player, game = battle("G . g", settings={"animations": animations})
    game.end_turn()
    loop = rested(player, 3)
    drawn(loop, 0.6)
    game.move("g", "w")
    game.act("g", "strike", (0, 0))
    for _ in range(40):
        loop.frame([], 0.1)
    assert is_as_if_drawn_afresh(player)


def test_the_board_shows_through_a_menu_at_rest():
    player, _ = battle(FIELD)
    player.press("Menu")
    drawn(rested(player), 1)
    assert is_as_if_drawn_afresh(player)


def test_a_window_minimised_before_its_board_is_whole_comes_to_rest():
    player, _ = battle(FIELD)
    loop = Loop(player.app)
    with patch.object(BoardView, "is_catching_up", True):
        assert all(drawn(loop, 1))
        drawn(loop, 2, shown=False)
    assert not player.app.is_lively


def test_a_minimised_window_draws_nothing_but_follows_the_match():
    player, game = battle(FIELD)
    loop = rested(player)
    game.match.play(EndTurn(0))
    assert not any(drawn(loop, 3, shown=False))
    assert player.battle.players.status.side == 1


def test_input_is_answered_in_its_own_frame_however_long_the_rest():
    player, _ = battle(FIELD)
    loop, cursor = rested(player), player.battle.display.board.cursor
    assert loop.frame([Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)], TICK)
    assert player.battle.display.board.cursor != cursor


def test_a_held_key_pans_at_the_full_rate():
    player, _ = battle(FIELD)
    loop = rested(player)
    loop.frame([Event(pygame.KEYDOWN, key=pygame.K_d, mod=0)], TICK)
    assert all(drawn(loop, 0.7))


def test_what_another_player_does_is_shown_at_the_full_rate():
    player, game = battle(FIELD)
    loop = rested(player)
    game.match.play(EndTurn(0))
    assert all(drawn(loop, 0.8)[5:])


def test_the_title_rests_when_nobody_is_there_and_wakes_when_they_return():
    player = MousePlayer()
    loop = rested(player, 30)
    assert sum(drawn(loop, 1)) <= BEATS_A_SECOND + 1
    loop.frame([Event(pygame.MOUSEMOTION, pos=(5, 5))], TICK)
    assert all(drawn(loop, 0.7))


def test_a_screen_that_listens_is_updated_in_every_frame_without_being_drawn(monkeypatch):
    player, _ = battle(FIELD)
    loop, updates = rested(player), []
    monkeypatch.setattr(player.battle, "update", updates.append)
    drawn(loop, 1)
    assert len(updates) < 30
    player.battle.listens = True
    updates.clear()
    assert sum(drawn(loop, 1)) <= BEATS_A_SECOND + 1
    assert len(updates) == 60


def test_a_request_to_terminate_ends_the_loop_with_no_question(monkeypatch):
    player, _ = battle(FIELD)
    monkeypatch.setattr(player.battle, "update", lambda _: signal.raise_signal(signal.SIGTERM))
    Loop(player.app).run()
    assert player.top is player.battle
