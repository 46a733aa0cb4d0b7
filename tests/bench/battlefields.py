"""Battles for the window's benchmarks, and a player who scrolls over them."""

import os
import sys
import time
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zlib import crc32

import pygame
from msgspec.structs import replace
from pygame import Event, Surface

from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.grid.bitboard import diamond
from engine.grid.position import Facing, pack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE, Seat
from engine.play.session.table_session import TableSession
from engine.play.table import local_table
from engine.render.board.painter import BoardPainter
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.gamemap import Camp, Post
from engine.rules.model.land import land_of
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from engine.ui.shell.platform import DESKTOP
from engine.ui.shell.settings import Settings

SIZE = 1920, 1080
TICK = 1 / 60
SEED = 4
FILLS_THE_SCREEN = 36
"""The side of the smallest map that covers the window at its usual zoom, with room to scroll."""
KINDS = "guard", "archer", "rider", "mage", "medic", "scout"
# On Windows, CPU time is too coarse for one frame.
frame_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


@cache
def ground(side):
    return generate(side, side, SEED, 2, built_in_catalog(CLASSIC))


def battle_of(side, units):
    """Clashes of six against six, spread evenly over the map. One is in the middle."""
    catalog, gamemap = built_in_catalog(CLASSIC), ground(side)
    land, posts = land_of(gamemap, catalog), ([], [])
    mined = {pos for field in gamemap.minefields for pos in field.tiles}
    spots = [pack(side * x // 6, side * y // 6) for x in range(1, 6) for y in range(1, 6)]
    spots.sort(key=lambda pos: max(abs((pos >> 8) - side // 2), abs((pos & 255) - side // 2)))
    for spot in spots:
        near = land.grid.around(spot, sorted(diamond(0, 9), key=lambda to: sum(map(abs, to))))
        free = [
            pos for pos in near if land.can_stand(land.classes["rider"], pos) and pos not in mined
        ]
        free = sorted(free[: 2 * len(KINDS) * 4 : 4])
        for team, facing in enumerate((Facing.EAST, Facing.WEST)):
            for kind, pos in zip(KINDS, free[team * len(KINDS) :], strict=False):
                posts[team].append(Post(kind, pos, facing))
    camps = tuple(Camp((), (), 0, posts=tuple(own[: units // 2])) for own in posts)
    seats = [Seat(HUMAN), Seat(REMOTE)]
    return Match.begin(make_setup(replace(gamemap, camps=camps), catalog, seats), SEED, seats)


@contextmanager
def nobody_at_home():
    """With no screen or speaker, and none of the player's own saves and settings."""
    with TemporaryDirectory() as home:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with patch.dict(os.environ, drivers, FOGLINE_HOME=home):
            yield


@contextmanager
def window():
    with nobody_at_home():
        app = App(Settings(width=SIZE[0], height=SIZE[1]), DESKTOP)
        try:
            yield app
        finally:
            app.home = None
            app.abandon()
            app.speaker.close()


class Scroller:
    """Holds the pan keys, with the pointer over the board, through the game's own loop."""

    def __init__(self, app, match):
        self.screen = BattleScreen(app, TableSession(local_table(match), app.platform.storage))
        self.board = self.screen.display.board
        self._app, self._loop = app, Loop(app)
        self._held = ""
        app.go_home()
        app.push(self.screen)
        self._loop.frame([Event(pygame.MOUSEMOTION, pos=(1000, 500))], TICK)
        while not self.screen.players.controller or self.board.camera.is_gliding:
            self._loop.frame([], 0.1)
        self.board.camera.centre_on(pack(*[match.setup.map.width // 2] * 2))
        self.board.camera.arrive()
        self._loop.frame([Event(pygame.MOUSEMOTION, pos=(1001, 500))], TICK)

    def frame(self, keys):
        """One frame with exactly these keys down."""
        changes = [(pygame.KEYUP, key) for key in self._held if key not in keys]
        changes += [(pygame.KEYDOWN, key) for key in keys if key not in self._held]
        self._held = keys
        events = [Event(kind, key=pygame.key.key_code(key), mod=0) for kind, key in changes]
        assert self._loop.frame(events, TICK)

    def both_ways(self):
        """The board as it has been mended frame by frame, and drawn afresh."""
        scene = self.screen.display.scene(None)
        for painter in (self.board.painter, BoardPainter(self._app.paints)):
            painter.paint(
                picture := Surface(self._app.window.size, depth=32), self.board.camera, scene
            )
            yield [crc32(picture.get_buffer())]


def tour(legs):
    """The keys for each frame, round and round. Each leg is some keys and a number of frames."""
    return cycle(keys for keys, frames in legs for _ in range(frames))
