import pygame
import pytest
from pygame import Rect

from engine.ui.menus.settings_screen import SettingsScreen
from engine.ui.shell.window import GameWindow, fitted
from tests.ui.players import KeyboardPlayer, MousePlayer


@pytest.mark.parametrize(
    ("room", "place"),
    [
        (Rect(0, 30, 1920, 1010), Rect(0, 30, 1280, 720)),
        (Rect(0, 30, 1280, 630), Rect(80, 30, 1120, 630)),
    ],
    ids=["1080p", "1080p at 150%"],
)
def test_the_window_fits_between_its_title_bar_and_the_taskbar(room, place):
    assert fitted(Rect(0, 0, 1280, 720), room) == place


def test_fullscreen_has_the_monitors_size_and_gives_the_window_back():
    player = KeyboardPlayer()
    for size in pygame.display.get_desktop_sizes()[0], (1280, 720):
        player.tap("f11")
        player.app.step(pygame.event.get(), 0)
        assert player.app.window.size == size
        assert (player.app.settings.width, player.app.settings.height) == (1280, 720)


def test_a_click_finds_its_button_on_a_dense_screen(monkeypatch):
    monkeypatch.setattr(GameWindow, "density", 2.0)
    player = MousePlayer()
    button = next(spot.rect for spot in player.app.ui.spots if spot.key == "Settings")
    player.click((button.centerx // 2, button.centery // 2))
    assert isinstance(player.top, SettingsScreen)


def test_a_minimised_window_is_not_shown_until_it_is_restored():
    player = MousePlayer()
    for event, is_shown in (pygame.WINDOWMINIMIZED, False), (pygame.WINDOWRESTORED, True):
        player.send(event)
        assert player.app.game_window.is_shown is is_shown
