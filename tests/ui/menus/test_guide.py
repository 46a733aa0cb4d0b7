"""What the guide must not leave out."""

from engine.ui.shell import navigation
from tests.ui.players import MousePlayer
from tests.ui.reading import on_screen


def test_it_shows_and_explains_the_mark_of_a_number_that_was_only_read():
    player = MousePlayer(navigation.guide)
    player.press("Rules")
    page = on_screen(player)
    assert "reading/doubt/1" in page.sprites
    assert "triangle" in page.text
