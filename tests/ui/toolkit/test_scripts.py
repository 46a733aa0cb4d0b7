# ruff: noqa: RUF001
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ui.i18n.translate import tr
from engine.ui.toolkit.fonts import Face, Fonts
from engine.ui.toolkit.scripts import CHINESE, JAPANESE, installed_fonts

FONTS = Fonts()


def left_to_right(text):
    return [run.text.strip() for run in FONTS.runs(text) if run.text.strip()]


def drawn(text):
    return pygame.image.tobytes(FONTS.render(text, 30, Face.REGULAR, (255, 255, 255)), "RGBA")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("שלום Bob עולם!", ["!", "עולם", "Bob", "שלום"]),
        ("Bob: مرحبا بكم", ["Bob:", "بكم", "مرحبا"]),
        ("غرفة ١٢٣", ["١٢٣", "غرفة"]),
        ("שלום (עולם) 12", ["12 (", "עולם", ")", "שלום"]),
        ("é (a) שָׁלוֹם", ["é (a)", "שָׁלוֹם"]),
        ("می\u200cروم", ["می\u200cروم"]),
    ],
)
def test_parts_stand_in_reading_order(text, parts):
    assert left_to_right(text) == parts


@pytest.mark.parametrize("digits", ["١٢٣", "۱۲۳"])
def test_arabic_digits_run_from_the_left(digits):
    line, one = (FONTS.render(text, 30, Face.REGULAR, (9, 9, 9)) for text in (digits, digits[0]))
    assert pygame.image.tobytes(line.subsurface(one.get_rect()), "RGBA") == pygame.image.tobytes(
        one, "RGBA"
    )


def test_the_dots_under_an_arabic_letter_are_not_cut_off():
    assert drawn("علي") != drawn("على")


def test_a_name_or_a_message_does_not_turn_the_line_around_it():
    line = tr("{name}: {text}", name="אבי", text="שלום Bob!")
    assert left_to_right(line) == ["אבי", ": !Bob", "שלום"]


@pytest.mark.parametrize("pair", ["「」", "【】", "《》", "（）", "、。", "々〆", "ｱｲ", "・ー"])
def test_east_asian_marks_are_not_boxes(pair):
    assert drawn(pair[0]) != drawn(pair[1])


def test_ideographs_take_japanese_forms_beside_kana_or_on_a_japanese_system(monkeypatch):
    assert FONTS.runs("「直す」") == [(JAPANESE, "「直す」")]
    assert FONTS.runs("「直」") == [(CHINESE, "「直」")]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ja"}])
    assert Fonts().runs("直们") == [(JAPANESE, "直"), (CHINESE, "们")]


def test_no_line_begins_with_a_closing_mark():
    text = "迷雾之中，敌人未现。" * 3
    for width in range(80, 240, 20):
        lines = FONTS.wrap(text, 20, Face.REGULAR, width)
        assert "".join(lines) == text
        assert not any(line[0] in "，。" for line in lines)


@given(st.text("aé 1(אב)ع١\u0651\u200d\u202e\u2068\u2069\ufe20\ufe21名の\n\ud800", max_size=12))
def test_no_mixture_loses_a_letter(text):
    shown = "".join(run.text for run in FONTS.runs(text))
    assert sorted(filter(str.isalnum, shown)) == sorted(filter(str.isalnum, text))
    assert FONTS.render(text, 20, Face.REGULAR, (0, 0, 0)).height > 0


def test_every_font_that_a_build_takes_is_installed():
    assert {font.is_file() for font in installed_fonts()} == {True}
