import pygame
import pytest

from assets.art.typeface.font_file import font_file
from engine.ui.toolkit.fonts import DISPLAY_FONT, Face, Fonts

FONTS = Fonts()
RUSSIAN = "".join(map(chr, range(0x410, 0x450))) + "Ёё"


def drawn(text, face=Face.DISPLAY):
    return pygame.image.tobytes(FONTS.render(text, 30, face, (255, 255, 255)), "RGBA")


def test_the_committed_font_is_what_its_source_bakes():
    assert DISPLAY_FONT.read_bytes() == font_file(), "run python -m assets.art"


@pytest.mark.parametrize(
    "letters",
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZabcxyz0123456789+-/%…ÄÖÜäöüßẞÁÉÍÓÚÑáéíóúñ¿?¡!", RUSSIAN],
    ids=["latin", "cyrillic"],
)
def test_each_letter_has_a_shape_of_its_own(letters):
    assert len(set(map(drawn, letters))) == len(letters)
    assert all(drawn(letter) != drawn(letter, Face.BOLD) for letter in letters)


@pytest.mark.parametrize("line", ["Wren 名前", "Ωmega", "a@b", "Nguyễn"])
def test_a_line_with_a_letter_that_it_lacks_is_all_in_the_text_font(line):
    assert drawn(line) == drawn(line, Face.BOLD)
