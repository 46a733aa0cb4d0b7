"""Translations as players install them."""

import shutil
from pathlib import Path

import pygame
import pytest

from engine.content.campaign.folder import read_campaign
from engine.disk import read_bytes
from engine.errors import InputError
from engine.play.lan.chat_lines import Line, News
from engine.ui.campaign.opening import campaign_screen
from engine.ui.i18n import template, translate
from engine.ui.i18n.translate import Plural, mark, sentence, speak, tr, tr_message, tr_title
from engine.ui.lan.phrases import line_text
from engine.ui.shell import navigation
from engine.ui.shell.settings import load_settings
from engine.ui.toolkit.fonts import Face, Fonts
from engine.ui.toolkit.scripts import CHINESE
from tests.ui.players import MousePlayer
from tests.ui.reading import on_screen

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "translation-1.po").read_text(encoding="utf-8")
POINTS = Plural("{count} point", "{count} points")


@pytest.fixture
def install(home):
    def install(text=SAMPLE, name="uk.po", encoding="utf-8"):
        (home / "lang").mkdir(parents=True, exist_ok=True)
        (home / "lang" / name).write_bytes(text.encode(encoding))
        return Path(name).stem

    return install


def test_english_has_two_forms_and_shows_no_context():
    assert [tr(POINTS, count=n) for n in (0, 1, "+1")] == ["0 points", "1 point", "+1 point"]
    assert tr("Play", "a replay") == tr(mark("Play", "a replay")) == "Play"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_plurals_and_contexts_follow_the_file(install, encoding):
    speak(install(SAMPLE.replace("\n", "\r\n"), encoding=encoding))
    said = [tr(POINTS, count=n) for n in (1, 3, 11, 1021)]
    assert said == ["1 бал", "3 бали", "11 балів", "1021 бал"]
    assert [tr("Play", "a replay"), tr("Play")] == ["Відтворити", "Play"]
    assert tr_title("Fox's Ford") == "Лисячий брід"


def test_a_phrase_that_is_empty_fuzzy_or_has_other_blanks_stays_in_english(install):
    speak(install())
    assert [tr("Guide"), tr("Load"), tr("Round {round}", round=2)] == ["Guide", "Load", "Round 2"]


def test_values_stay_text_and_do_not_turn_the_sentence():
    assert tr("{a} {b}", a="{b}", b="שם") == "{b} \u2068שם\u2069"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Вийти"', '"Вийти', "line 10"),
        ('"Вийти"', "“Вийти”", "straight quotes"),
        ('msgstr "Вийти"', 'msgwhat "Вийти"', "not a valid .po"),
        ("plural=", "plural=n/0+", "Plural-Forms"),
        ("plural=", "plural=7+", "Plural-Forms"),
        ("plural=", "plural=open(n)+", "Plural-Forms"),
    ],
)
def test_a_damaged_file_is_named_and_the_game_goes_on(install, old, new, cause):
    player = MousePlayer(navigation.settings, language=install(SAMPLE.replace(old, new)))
    assert "uk.po" in player.toast
    assert cause in player.toast
    assert "Language" in player.widgets()


def test_an_error_is_english_until_the_window_shows_it(install, tmp_path):
    speak(install())
    (path := tmp_path / "{limit}").write_bytes(bytes(2 << 20))
    with pytest.raises(InputError, match="is larger than the limit") as raised:
        read_bytes(path, 1 << 20)
    assert tr_message(raised.value) == f"{path}: понад 1 МіБ"
    assert tr_message("a.toml: the host cheated: somehow") == "a.toml: хост шахраював: somehow"
    assert sentence("The host cheated: so.") == "Хост шахраював: so."
    assert tr_message("it is something else") == "it is something else"
    assert tr_message("the host " * 100).startswith("хост хост")


def test_chat_is_never_translated(install):
    speak(install())
    assert line_text(Line(News.SAID, "Quit", "the host left")) == "Quit: the host left"
    assert line_text(Line(News.NOTE, text="the host left")) == "хост left"


def test_a_release_1_file_serves_phrases_that_now_have_plurals_or_a_context(install, home):
    phrases = (
        '"Play" = "Spiel"\n"{count} points" = "{count} Pkt. {x.y}"\n"Quit" = "Ende"\n"Guide" = ""'
    )
    install(phrases, "Deutsch.toml")
    old = (SAMPLES / "settings-1.toml").read_text().replace("English", "Deutsch")
    (home / "settings.toml").write_text(old)
    assert {"Ende", "Guide"} <= set(MousePlayer().widgets())
    assert [tr("Play", "a replay"), tr(POINTS, count=1)] == ["Spiel", "1 Pkt. {x.y}"]


@pytest.mark.parametrize(
    ("preferred", "chosen", "word"),
    [("xx uk", "", "Вийти"), ("en uk", "", "Quit"), ("xx", "", "Quit"), ("uk", "English", "Quit")],
)
def test_the_system_decides_until_the_player_does(install, monkeypatch, preferred, chosen, word):
    install()
    locales = [{"language": code, "country": "UA"} for code in preferred.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert word in MousePlayer(language=chosen).widgets()


def test_settings_give_a_language_its_own_name_and_keep_the_choice(install):
    install()
    player = MousePlayer(navigation.settings)
    while tr("Quit") != "Вийти":
        player.press(tr("Language"))
    assert "Українська (machine translation)" in on_screen(player).text
    player.press("Back")
    assert load_settings()[0].language == "uk"


def test_a_campaign_carries_its_own_translation(install, tmp_path):
    folder = shutil.copytree(SAMPLES / "campaign-1", tmp_path / "ferry")
    campaign = read_campaign(folder)
    template.main("uk", folder)
    path, blank = folder / "lang" / "uk" / "campaign.po", f'msgid "{campaign.title}"\nmsgstr "'
    text = path.read_text(encoding="utf-8").replace(blank, blank + "Пором")
    path.write_text(text, encoding="utf-8")
    template.main("", folder)
    player = MousePlayer(lambda app: campaign_screen(app, campaign), language=install())
    assert "Пором" in on_screen(player).text


@pytest.mark.parametrize("theirs", ["uk.toml", "uk.po"])
@pytest.mark.parametrize("ours", ["uk.toml", "uk.po"])
def test_a_campaign_cannot_reword_the_game(install, monkeypatch, tmp_path, ours, theirs):
    def file(name, **phrases):
        entry = '"{}" = "{}"' if name.endswith(".toml") else 'msgid "{}"\nmsgstr "{}"\n'
        return "\n".join(entry.format(*pair) for pair in phrases.items())

    monkeypatch.setattr(translate, "_campaign_folders", [])
    (tmp_path / theirs).write_text(file(theirs, Quit="theirs", Ferry="theirs"))
    speak(install(file(ours, Quit="ours", Ferry=""), ours))
    translate.add_translations(tmp_path)
    assert [tr("Quit"), tr("Ferry")] == ["ours", "theirs"]


def test_chinese_has_its_own_forms_and_fills_each_line(monkeypatch):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ja"}])
    fonts = Fonts()
    fonts.use_forms_of("zh")
    assert fonts.runs("直") == [(CHINESE, "直")]
    lines = fonts.wrap("造成 12 点伤害并且结束该单位的回合", 20, Face.REGULAR, 160)
    assert lines == ["造成 12 点伤害并", "且结束该单位的回", "合"]
