"""The window on a platform that has no threads, processes or disk, and its own loop."""

import subprocess
import threading

import pygame

from engine.errors import FoglineError
from engine.play.bots.link import InlineLink
from engine.play.session.saving import Storage
from engine.render.audio import Speaker
from engine.rules.model.commands import EndTurn
from engine.ui.menus.local_match import local_battle
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.launch import opened
from engine.ui.shell.loop import Loop
from engine.ui.shell.platform import Platform
from tests.kit import Game
from tests.ui.players import MousePlayer


def refuse(*_, **__):
    raise FoglineError("This platform cannot do that.")


BARE = Platform(InlineLink, Speaker, Storage(save=refuse, autosaver=None))


def test_a_match_is_played_with_no_thread_process_or_disk(home, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    game = Game("G . . g r", seats=("human", "normal"), fog=False)
    player = MousePlayer(lambda app: local_battle(app, game.match), BARE)
    player.settle()
    player.press("Hint")
    assert "hard bot" in player.toast
    player.press("Menu", "Save")
    assert player.toast == "This platform cannot do that."
    while not isinstance(player.top, ResultScreen):
        player.carry_out(EndTurn(0))
        player.settle()
    assert (game.status.outcome.winners, game["G"]) == ((1,), None)
    assert not home.exists()


def test_frames_can_be_driven_from_another_loop():
    game = Game("G . . g", seats=("normal", "normal"), fog=False)
    with opened(None, lambda app: local_battle(app, game.match), BARE) as app:
        loop = Loop(app)
        for _ in range(20):
            loop.tick(0.1)
        assert loop.is_running
        assert game.status.round > 1
        pygame.event.post(pygame.Event(pygame.QUIT))
        loop.tick(0.1)
        assert not loop.is_running
