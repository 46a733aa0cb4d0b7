"""Saving, replaying and rewinding in the window, and what happens when things go wrong."""

import pygame
import pytest

from engine.play.storage.match_files import read_save
from engine.play.storage.saved_games import saved_games
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell import launch
from engine.ui.toolkit.dialog import Dialog
from tests.kit import Game
from tests.play.recorded import played
from tests.ui.battles import battle, opening
from tests.ui.players import KeyboardPlayer, MousePlayer

FIELD = "G . . . . # g \n A . . . . # ."


def test_a_match_saved_from_the_menu_loads_from_the_title():
    player, game = battle(FIELD, seats=("human", "random"))
    player.carry_out(game.route("G", "ee"))
    player.settle()
    player.press("Menu", "Save", "Menu", "Leave", "Library", "Load")
    saved = next(item for item in saved_games("save") if not item.is_autosave)
    player.press(saved.path.name)
    assert player.match.hash() == game.match.hash()


def test_a_disk_that_fails_is_reported_and_the_match_goes_on(home):
    player, game = battle(FIELD)
    home.write_text("a file where the folder should be")
    player.carry_out(game.route("G", "e"))
    player.until(lambda: player.app.toasts.showing)
    assert "not being saved" in player.toast
    player.settle()
    player.carry_out(game.route("A", "e"))
    player.settle()
    assert len(game.match.record.entries) == 2
    player.send(pygame.QUIT)
    assert "will be lost" in player.top.text


def test_rewinding_goes_back_to_any_earlier_command():
    player, game = battle(FIELD, seats=("human", "random"), settings={"rewind": True})
    for letter in "GA":
        player.carry_out(game.route(letter, "ee"))
        player.settle()
    player.press("Menu", "Rewind", "Step back", "Play on from here", "Rewind")
    assert isinstance(player.top, BattleScreen)
    assert player.match.hash() == game.match.record.entries[0].hash


def test_rewinding_is_offered_only_when_it_is_switched_on():
    player, _ = battle(FIELD, seats=("human", "random"))
    player.press("Menu")
    assert "Rewind" not in player.widgets()


@pytest.fixture(scope="module")
def finished():
    return played()


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer])
def test_the_viewer_plays_pauses_and_steps_either_way(kind, finished):
    player = kind(lambda app: ReplayScreen(app, finished.record))
    viewer = player.top
    player.press("speed")
    player.until(lambda: viewer.at == 6)
    player.press("play")
    player.wait(30)
    assert viewer.at == 6
    player.press("Step forward", "Step forward", "Step back")
    assert viewer.display.view == type(finished).retold(finished.record, 7).view(None)


def test_the_viewer_seeks_and_shows_any_teams_view(finished):
    player = MousePlayer(lambda app: ReplayScreen(app, finished.record))
    viewer = player.top
    player.press("timeline")
    commands = viewer.moments[viewer.at].commands
    assert abs(commands - len(finished.record.entries) * 5 / 8) < 5
    for team in (0, 1):
        player.press("view")
        commands = viewer.moments[viewer.at].commands
        assert viewer.display.view == type(finished).retold(finished.record, commands).view(team)


def test_a_fault_keeps_the_match_and_says_where_the_report_is(home, monkeypatch):
    game, notices = Game(FIELD, seats=("human", "random")), []

    def faulty_update(screen, seconds):
        if not game.match.record.entries:
            screen.session.table.submit(game.route("G", "e"))
        raise ZeroDivisionError("a planted fault")

    def read_and_quit(dialog, seconds):
        notices.append(dialog.text)
        dialog.app.quit()

    monkeypatch.setattr(BattleScreen, "update", faulty_update)
    monkeypatch.setattr(Dialog, "update", read_and_quit)
    launch.run(None, opening(game.match))

    (report,) = (home / "reports").iterdir()
    assert str(report) in notices[0]
    assert "ZeroDivisionError: a planted fault" in report.read_text()
    assert read_save(saved_games("save")[0].path).hash() == game.match.hash()
