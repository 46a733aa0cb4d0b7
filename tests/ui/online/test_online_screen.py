"""One window, driven by input events, against a real server."""

import pygame
import pytest

from engine.rules.model.commands import Resign
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.online.online_screen import OnlineScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from net.online import player_files
from net.online.invites import invite_to, locate
from net.online.service import OnlineService
from tests.net.server.serving import ThreadServer
from tests.ui.lan.window import Window


@pytest.fixture
def server(tmp_path):
    with ThreadServer(tmp_path / "server") as server:
        yield server


@pytest.fixture
def window(server):
    with Window() as window:
        for key in "Back", "Multiplayer", "Online":
            window.click(key)
        window.peers = server.rooms
        yield window


def test_a_match_is_made_left_for_later_finished_and_watched(window, server):
    assert window.shows("calls only those that you enter")
    window.click("address")
    window.enter(server.url)
    for key in "New match", "Open to anyone", "Create", "Copy", "ready":
        window.click(key)
    game = locate(pygame.scrap.get_text())[1]
    window.until(lambda: window.shows("Your seat is kept"))
    window.click("Leave")
    assert [match.game for match in server.listing("Bob").open] == [game]
    bob = server.session(server.enter("Bob", game))
    server.deploy(bob)
    window.app.top.watch.refresh()
    window.until(lambda: window.shows("Your turn"))
    window.click(f"enter {game.hex()}")
    window.click("Begin the battle")
    window.until(lambda: not bob.pump() and bob.status.round)
    server.play(bob, Resign(1))
    window.reach(ResultScreen)
    assert "all that you were shown was true" in window.app.toasts.showing[-1].text
    window.click("My matches")
    window.click("Ratings")
    window.until(lambda: window.shows("1 / 1"))
    window.click("Finished")
    window.click(f"replay {game.hex()}")
    window.reach(ReplayScreen)
    assert player_files.known_servers() == [server.url]


def test_an_invitation_is_pasted_and_joined_by_pad_alone(window, server):
    game = server.create("Bob")
    server.enter("Bob", game)
    pygame.scrap.put_text(invite_to(server.url, game))
    for key in "Paste", "Go", "ready":
        window.choose_by_pad(key)
    window.reach(BattleScreen)
    window.pad("start")
    window.choose_by_pad("Leave")
    window.reach(OnlineScreen)


def test_a_match_is_cancelled(window, server):
    window.click("address")
    window.enter(server.url)
    for key in "New match", "Create":
        window.click(key)
    window.reach(LobbyScreen)
    window.click("Leave")
    (match,) = window.until(lambda: window.app.top.watch.listing).mine
    for key in f"cancel {match.game.hex()}", "Cancel it":
        window.click(key)
    window.until(lambda: window.shows("You have no match here yet"))


def test_nothing_is_called_before_a_warning_of_no_encryption_is_accepted(window, monkeypatch):
    called = []
    monkeypatch.setattr(OnlineService, "_ask", lambda *arguments: called.append(arguments))
    window.click("address")
    window.enter("ws://play.example")
    assert window.shows("Connect without encryption?")
    window.click("Cancel")
    assert (called, window.app.top.watch, player_files.known_servers()) == ([], None, [])


def test_a_key_is_pasted_from_another_machine(window):
    pygame.scrap.put_text("00" * 16)
    for key in "My key", "Paste", "Use it":
        window.click(key)
    assert player_files.read_key() == bytes(16)
