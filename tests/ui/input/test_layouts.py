# ruff: noqa: RUF001
"""Shortcuts on keyboards of other countries, each given as SDL reports it."""

import shutil
from pathlib import Path

import pygame
import pytest

from engine.render import sdl
from engine.ui.input.bindings import PANS, Intent
from engine.ui.shell.settings import settings_path
from tests.ui.players import KeyboardPlayer

SAMPLES = Path(__file__).parents[2] / "samples"
DEAD = "\0"
US = "-= qwertyuiop[] asdfghjkl;' zxcvbnm,./"
LAYOUTS = {
    "us": US,
    "fr": f")= azertyuiop{DEAD}$ qsdfghjklmù wxcvbn,;:!",
    "de": f"ß{DEAD} qwertzuiopü+ asdfghjklöä yxcvbnm,.-",
    "ru": "-= йцукенгшщзхъ фывапролджэ ячсмитьбю.",
    "dvorak": "[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz",
    "colemak": "-= qwfpgjluy;[] arstdhneio' zxcvbkm,./",
}
SCANCODES = {sdl.scancode_name(code).lower(): code for code in range(1, 100)}


class Typist(KeyboardPlayer):
    def __init__(self, monkeypatch, layout):
        super().__init__()
        self._monkeypatch = monkeypatch
        self.switch_to(layout)

    def switch_to(self, layout):
        pairs = zip(US, LAYOUTS[layout], strict=True)
        keymap = sdl.keymap() | {SCANCODES[at]: ord(mark) for at, mark in pairs if at != " "}
        self._monkeypatch.setattr(sdl, "keymap", lambda: keymap)
        self.send(pygame.KEYMAPCHANGED)

    def events(self, position, mod=0):
        scancode = SCANCODES[position]
        fields = {"key": sdl.keymap()[scancode], "scancode": scancode, "mod": mod}
        return [pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def read(self, position, mod=0):
        (done,) = self.app.inputs.read(self.events(position, mod), 0)
        return done

    def captions(self, *intents):
        return " ".join(map(self.app.inputs.keys.caption, intents))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shortcut_has_a_key_and_a_name_of_its_own(layout, monkeypatch):
    typist = Typist(monkeypatch, layout)
    keys = typist.app.inputs.keys
    assert [typist.read(keys.button(intent)).intent for intent in Intent] == list(Intent)
    assert len(set(typist.captions(*Intent).split())) == len(Intent)
    assert [typist.read(position).intent for position in "wsad"] == list(PANS)


@pytest.mark.parametrize(
    ("layout", "names"),
    [("us", "W A Z M = -"), ("fr", "Z Q W M = )"), ("de", "W A Z M + -"), ("ru", "Ц Ф Я Ь = -")],
)
def test_keys_are_called_what_is_printed_on_them(layout, names, monkeypatch):
    intents = Intent.PAN_UP, Intent.PAN_LEFT, Intent.UNDO, Intent.MAP
    assert Typist(monkeypatch, layout).captions(*intents, Intent.ZOOM_IN, Intent.ZOOM_OUT) == names


@pytest.mark.parametrize(
    ("layout", "position"), [("us", "z"), ("fr", "w"), ("de", "y"), ("ru", "z")]
)
def test_ctrl_z_is_where_other_programs_have_it(layout, position, monkeypatch):
    typist = Typist(monkeypatch, layout)
    assert typist.read(position, pygame.KMOD_LCTRL).chord == "z"
    assert typist.read(position, pygame.KMOD_LCTRL | pygame.KMOD_RALT).chord == ""


def test_a_rebound_key_stays_put_when_the_alphabet_changes(monkeypatch):
    typist = Typist(monkeypatch, "ru")
    typist.press("Settings", "Keys and gamepad", "key hint")
    typist.app.step(typist.events("["), 0, draw=False)
    typist.tap("escape", "escape")
    assert typist.captions(Intent.HINT) == "Х"
    assert Typist(monkeypatch, "de").captions(Intent.HINT) == "Ü"


@pytest.mark.parametrize(("layout", "position"), [("us", "j"), ("dvorak", "c"), ("ru", "j")])
def test_a_key_saved_in_format_1_is_the_one_with_that_letter(layout, position, home, monkeypatch):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.toml", settings_path())
    Typist(monkeypatch, layout).app.keep_settings()
    assert settings_path().read_text().startswith("format = 2")
    assert Typist(monkeypatch, layout).read(position).intent is Intent.HINT


def test_the_version_2_settings_open_whole(home, monkeypatch):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-2.toml", settings_path())
    typist = Typist(monkeypatch, "fr")
    assert typist.captions(Intent.FLAG, Intent.TURN_LEFT, Intent.HINT, Intent.LOG) == "A F J "
    assert (typist.app.window.size, typist.app.inputs.pad.intent("l3")) == ((1600, 900), "undo")


def test_keys_and_the_d_pad_are_named_in_the_players_language():
    inputs = KeyboardPlayer(language="de").app.inputs
    intents = Intent.END_TURN, Intent.UP, Intent.GUIDE
    assert [*map(inputs.keys.caption, intents)] == ["Leertaste", "Hoch", "F1"]
    assert [*map(inputs.pad.caption, intents)] == ["Y", "Kreuz hoch", ""]
