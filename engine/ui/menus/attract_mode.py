"""The match that plays itself behind the title."""

import pygame
from pygame import Rect

from engine.content.maps.library import DEFAULT_MAP, open_map
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import draw_lots, fresh_seed, make_setup
from engine.play.match import Feed, Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.render.animation.playback import Playback
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.scene import Scene
from engine.render.sprites.cast import Cast
from engine.rules.model.catalog import STANDARD
from engine.rules.model.status import Phase
from engine.ui.shell.app import App

_AUDIENCE_STAYS = 20.0
_FIRST_MOVE = 0.5
"""Seconds for which the armies only face each other, so that the menu waits for no bot."""


class AttractMode:
    """Two bots at war. They stand at ease once nobody has touched anything for a while."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._painter = BoardPainter(app.paints)
        self._begin()
        self._camera = Camera(self._playback.view.land, app.window.size)
        self._middle = self._camera.focus.copy()

    def run(self, seconds: float) -> None:
        if self._app.unattended > _AUDIENCE_STAYS and not self._playback.is_moving:
            return
        self._app.stir()
        self._wait -= seconds
        is_due = self._wait <= 0 and not self._playback.is_busy
        if is_due and self._app.unattended <= _AUDIENCE_STAYS:
            if not self._table.tick():
                self._begin()
            self._playback.show(self._feed.pull())
        self._playback.run(seconds * 0.8)

    def paint(self) -> None:
        self._painter.paint(self._app.window, self._camera, self._framed_scene())

    def touch_up(self) -> list[Rect]:
        return self._painter.touch_up(self._app.window, self._camera, self._framed_scene())

    def _framed_scene(self) -> Scene:
        camera = self._camera
        camera.resize(self._app.window.size)
        camera.focus = self._middle - pygame.Vector2(camera.frame.width * 0.17, -4)
        scene = self._playback.scene(self._app.clock)
        scene.washes = []
        for items in scene.uprights.values():
            items[:] = [item for item in items if item.sprite.startswith("beacon")]
        scene.figures = [figure._replace(gauge=None) for figure in scene.figures]
        scene.lit = 0
        for sight in self._playback.view.sights.values():
            scene.lit |= sight.visible
        return scene

    def _begin(self) -> None:
        catalog, seats = built_in_catalog(STANDARD), [Seat("normal")] * 2
        setup = make_setup(open_map(DEFAULT_MAP, catalog), catalog, seats)
        setup, seats = draw_lots(setup, seats, seed := fresh_seed())
        match = Match.begin(setup, seed, seats)
        self._table = local_table(match)
        while match.status.phase is Phase.DEPLOY:
            self._table.tick()
        self._wait = _FIRST_MOVE
        self._feed = Feed(match, None)
        self._playback = Playback(match.view(None), Cast(setup))
