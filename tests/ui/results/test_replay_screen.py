"""The replay viewer: its log, a bot's notes, and looking round without a mouse."""

import pygame
from msgspec.structs import replace

from engine.ai.bot import Note
from engine.ui.results.replay_screen import ReplayScreen
from tests.kit import Game
from tests.ui.players import KeyboardPlayer
from tests.ui.reading import on_screen


def at_the_end(notes=()):
    game = Game(". . . . \n . G g . \n . . . .")
    game.act("G", "strike", "g")
    record = replace(game.match.record, notes={len(game.match.record.entries) - 1: notes})
    player = KeyboardPlayer(lambda app: ReplayScreen(app, record))
    player.top.playing = False
    player.top.seek(len(player.top.moments) - 1)
    return player


def test_the_log_tells_what_led_to_a_moment_that_was_jumped_to():
    player = at_the_end()
    player.press("Battle log")
    assert "Blue Guard attacks." in on_screen(player).text


def test_notes_are_whole_beside_the_large_map():
    player = at_the_end((Note("It is hurt. " * 16, (0,)), Note("No tiles", ())))
    player.tap("m")
    reading = on_screen(player)
    assert (reading.text.count("hurt"), reading.cut_short) == (16, [])


def test_keys_point_by_panning():
    player = at_the_end()
    board = player.top.display.board
    player.tap("down")
    assert board.cursor is None
    player.send(pygame.KEYDOWN, key=pygame.K_w, mod=0)
    assert board.cursor == board.camera.pick(board.camera.middle) is not None
