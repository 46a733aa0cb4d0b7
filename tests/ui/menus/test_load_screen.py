import pygame
import pytest

from engine.play.storage.match_files import REPLAY, SAVE, write_replay, write_save
from engine.play.storage.saved_games import new_path, saved_games
from engine.render.sprites.recolour import Paints
from engine.ui.menus.saved_card import read_card
from tests.kit import Game
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_a_replay_shows_its_players_and_result_and_is_deleted_only_after_a_question(kind):
    game = Game("G r ~", seats=["human", "hard"])
    game.act("G", "shove", "r")
    write_replay(path := new_path(REPLAY), game.match)
    new_path(REPLAY).write_text("not a replay")
    player = kind()
    player.press("Library", "Replays")
    player.wait()
    text = on_screen(player).text
    assert all(words in text for words in ("Blue won in round 1", "Hard bot", "Cannot be read"))
    player.press(f"delete {path.name}", "Cancel")
    assert path.exists()
    player.press(f"delete {path.name}", "Delete")
    assert not path.exists()
    assert "Blue won" not in on_screen(player).text


def test_the_picture_of_a_save_is_what_its_player_sees():
    def after(steps):
        game = Game("G . . . . . . . . . . g", seats=["human", "normal"])
        game.move("G", steps[0])
        game.end_turn()
        game.move("g", steps[1])
        write_save(path := new_path(SAVE), game.match)
        item = next(item for item in saved_games(SAVE) if item.path == path)
        return pygame.image.tobytes(read_card(SAVE, item, Paints()).picture, "RGBA")

    assert after(("e", "w")) == after(("e", "ww")) != after(("ee", "w"))
