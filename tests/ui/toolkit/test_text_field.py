import pygame
from pygame import Rect

from engine.ui.shell.app import Screen
from engine.ui.toolkit.text_field import Field
from tests.ui.players import KeyboardPlayer
from tests.ui.reading import on_screen


class Form(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.field = Field(app, "name", "A")

    def show(self, ui):
        self.field.show(ui, Rect(100, 100, 400, 40))


def test_text_input_is_on_only_in_a_field(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = KeyboardPlayer(Form)
    assert calls == ["off"]
    player.press("name")
    assert calls == ["off", "on"]
    player.tap("escape")
    assert calls == ["off", "on", "off"]


def test_a_composition_is_shown_and_keeps_its_keys_until_it_becomes_text():
    player = KeyboardPlayer(Form)
    player.press("name")
    player.send(pygame.TEXTEDITING, text="なまえ", start=3, length=0)
    player.tap("backspace", "return")
    assert "Aなまえ" in on_screen(player).text
    assert (player.top.field.text, player.app.ui.editing) == ("A", "name")
    player.send(pygame.TEXTINPUT, text="名前")
    assert on_screen(player).text.split()[0] == player.top.field.text == "A名前"
