import shutil
from pathlib import Path

import pygame
import pytest

from engine.content.unit_data import built_in_catalog
from engine.play.storage.saved_games import saved_games
from engine.render.colour.palette import Mode
from engine.rules.model.catalog import CLASSIC
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.input.bindings import Intent
from engine.ui.menus.title import TitleScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.settings import Settings, load_settings
from engine.ui.squads.saved_squads import saved_squads
from engine.ui.toolkit.dialog import Dialog
from engine.ui.toolkit.fonts import Face, Fonts
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer

DEVICES = [MousePlayer, KeyboardPlayer, PadPlayer]
PAGES = [
    ["Skirmish"],
    ["Skirmish", "Classic"],
    ["Skirmish", "Change"],
    ["Skirmish", "player 0"],
    ["Skirmish", "squad 0"],
    ["Skirmish", "commander 0"],
    ["Library", "Load"],
    ["Library", "Replays"],
    ["Workshop", "Squads"],
    ["Guide"],
    ["Guide", "Classes"],
    ["Guide", "Terrain"],
    ["Settings"],
    ["Settings", "Keys and gamepad"],
]


@pytest.mark.parametrize("kind", DEVICES)
def test_each_device_sets_up_a_match_resigns_and_comes_back(kind):
    player = kind()
    player.press("Skirmish", "player 1", "card 3", "Fog", "Start")
    match = player.match
    assert ([seat.control for seat in match.record.seats], match.setup.fog) == (
        ["human", "hard"],
        False,
    )
    player.do(Intent.MENU, "Menu")
    player.press("Resign", "Resign")
    player.until(lambda: isinstance(player.top, ResultScreen))
    assert player.top.heading == "Defeat"
    player.wait(1)
    player.press("Title")
    assert isinstance(player.top, TitleScreen)


@pytest.mark.parametrize("kind", DEVICES)
def test_each_device_builds_names_and_saves_a_squad(kind):
    player = kind()
    player.press("Workshop", "Squads", "recruit 1", "Dismiss", "hire kite", "hair 1", "headgear 1")
    if kind is KeyboardPlayer:
        player.press("unit name")
        player.send(pygame.TEXTINPUT, text="Wen")
        player.tap("return")
    else:
        field = next(spot.rect for spot in player.app.ui.spots if spot.key == "unit name")
        if kind is MousePlayer:
            player.click((field.right - 20, field.centery))
        else:
            player.press("unit name")
        player.press("w", "e", "n", "Done")
    player.press("Back")
    ((_, squad),) = saved_squads(built_in_catalog(CLASSIC))[0].items()
    kite = squad.recruits[-1]
    assert (kite.kind, kite.name, kite.hair, kite.headgear) == ("kite", "Wen", 1, 1)
    assert "rider" not in squad.kinds

    player.press("Skirmish", "squad 0", "card 1", "Start")
    assert player.match.squad(0) == squad.kinds


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1280, 1024)])
def test_nothing_on_a_page_is_cut_short_off_screen_or_overlapping(size):
    player = MousePlayer(width=size[0], height=size[1])
    ui, fit, cut = player.app.ui, player.app.ui.fonts.fit, []
    ui.fonts.fit = lambda text, *room: cut.append(text) or "" if fit(text, *room) != text else text
    for keys in PAGES:
        player.press(*keys)
        player.picture()
        for spot in ui.spots:
            assert ui.area.contains(spot.rect)
            assert len(spot.rect.collidelistall([other.rect for other in ui.spots])) == 1, spot.key
        while not isinstance(player.top, TitleScreen):
            player.press("Back")
    assert cut == []


def test_settings_take_effect_at_once_and_persist():
    player = MousePlayer()
    player.press("Settings")
    before = player.picture()
    player.press("colours 1")
    assert player.app.paints.mode is Mode.DEUTAN
    assert player.picture() != before
    player.press("Reduced motion", "Back")
    assert load_settings() == (Settings(colours=Mode.DEUTAN, reduced_motion=True), None)


def test_a_rebound_key_swaps_with_the_one_that_had_it_and_persists():
    player = KeyboardPlayer()
    player.press("Settings", "Keys and gamepad", "key end_turn")
    player.tap("f")
    player.tap("escape", "escape")
    keys = KeyboardPlayer().app.inputs.keys
    assert (keys.intent("f"), keys.intent("space")) == (Intent.END_TURN, Intent.FLAG)


def test_the_pad_cannot_give_away_a_button_that_the_menus_need():
    player = PadPlayer()
    player.press("Settings", "Keys and gamepad", "pad undo")
    player.push("a")
    assert player.app.inputs.pad.intent("a") is Intent.CONFIRM
    assert "menus need that button" in player.toast


def test_a_stick_moves_the_focus_and_repeats_while_held():
    player = PadPlayer()
    player.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
    player.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30000)
    first = player.top.focus
    player.wait(0.4)
    assert (first, player.top.focus) == ("Skirmish", "Challenges")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("colours = [", "not valid TOML"),
        ("\nmusic_volume = 900", "line 2"),
        ("format = 99", "newer"),
    ],
)
def test_a_broken_settings_file_is_set_aside_with_a_notice(text, words, home):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    player = MousePlayer()
    assert isinstance(player.top, Dialog)
    assert words in player.top.text
    assert (home / "settings-broken-1.toml").read_text() == text
    assert player.app.settings == Settings()


def test_continue_opens_the_newest_autosave_and_a_damaged_one_says_so():
    player = MousePlayer()
    player.press("Skirmish", "Start")
    player.settle()
    player.press("Begin the battle")
    player.until(lambda: player.battle.players.controller)
    left_at = player.match.hash()
    player.press("Menu", "Leave", "Continue")
    assert isinstance(player.top, BattleScreen)
    assert player.match.hash() == left_at

    player.press("Menu", "Leave")
    (autosave,) = saved_games("save")
    autosave.path.write_bytes(autosave.path.read_bytes()[:200])
    player.press("Continue")
    assert "cut short" in player.top.text


@pytest.mark.parametrize("pair", ["éñ", "Жя", "Ωλ", "שם", "عم", "名前", "あカ", "한글", "ქა"])
def test_names_in_other_scripts_get_real_letters(pair):
    """A font that lacked them would draw the same box for both."""
    first, second = (Fonts().render(letter, 20, Face.DISPLAY, (255, 255, 255)) for letter in pair)
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")


def test_odd_characters_in_a_name_are_only_drawn():
    assert Fonts().render("a\0\n\ud800\u200b<b>", 20, Face.DISPLAY, (255, 255, 255)).width > 0


def test_the_version_1_settings_open_whole(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples" / "settings-1.toml", home / "settings.toml")
    settings, notice = load_settings()
    assert (notice, settings.colours, settings.width) == (None, Mode.TRITAN, 1600)
    assert (settings.keys, settings.pad[Intent.UNDO]) == ({Intent.HINT: "j"}, "l3")


def test_settings_are_read_in_any_letter_case(home):
    home.mkdir()
    (home / "settings.toml").write_text('Colours = "Tritan"\n[Keys]\nHint = "J"')
    assert load_settings() == (Settings(colours=Mode.TRITAN, keys={Intent.HINT: "j"}), None)
