"""The title screen, with a match playing itself behind the menu."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from engine.content.catalog_file import standard_catalog
from engine.content.library import DEFAULT_MAP, open_map
from engine.play.files import REPLAY, SAVE
from engine.play.lineup import fresh_seed, make_setup
from engine.play.match import Feed, Match
from engine.play.record import Seat
from engine.play.shelf import latest_autosave
from engine.play.table import local_table
from engine.render.board import BoardPainter
from engine.render.camera import Camera
from engine.render.cast import Cast
from engine.render.playback import Playback
from engine.rules.status import Phase
from engine.ui import theme
from engine.ui.app import App, Screen
from engine.ui.canvas import columns, rows
from engine.ui.screens.guide import GuideScreen
from engine.ui.screens.settings import SettingsScreen
from engine.ui.screens.shelf import ShelfScreen, open_shelved
from engine.ui.screens.skirmish import SkirmishScreen
from engine.ui.screens.squad import SquadScreen
from engine.ui.widgets import Ui
from engine.ui.words import tr

Door = tuple[str, Callable[[App], Screen]]
"""An untranslated label, and the screen that it opens."""

_AUDIENCE_STAYS = 20.0


class TitleScreen(Screen):
    music = "title"

    def __init__(self, app: App, doors: Sequence[Door] = ()) -> None:
        super().__init__(app)
        self._doors = doors
        self._pageant = _Pageant(app)
        self._autosave = latest_autosave()
        self._was_covered = False

    def update(self, seconds: float) -> None:
        on_top = self.app.top is self
        if on_top and self._was_covered:
            self._autosave = latest_autosave()
        self._was_covered = not on_top
        if on_top and not self.app.settings.reduced_motion:
            self._pageant.run(seconds)

    def show(self, ui: Ui) -> None:
        app = self.app
        if ui.drawing:
            self._pageant.paint(ui.surface)
            ui.surface.blit(_dusk(ui.pixels(ui.area.move_to(width=620)).size), (0, 0))
        column = Rect(70, ui.area.centery - 320, 340, 0)
        ui.sprite(column.move_to(height=130), "logo", 2)
        motto = tr("No dice. Only what you cannot see.")
        ui.text(
            column.move(0, 128).move_to(height=28), motto, 16, theme.DIM, "centre", outline=True
        )
        line = iter(rows(column.move(0, 180).inflate(-40, 0), 46, 8))
        if self._autosave and ui.button(next(line), tr("Continue"), primary=True):
            open_shelved(app, SAVE, self._autosave)
        if ui.button(next(line), tr("Campaign"), primary=not self._autosave):
            from engine.ui.campaign.doors import campaign_screen

            app.push(campaign_screen(app))
        if ui.button(next(line), tr("Skirmish")):
            app.push(SkirmishScreen(app))
        for label, opens in self._doors:
            if ui.button(next(line), tr(label)):
                app.push(opens(app))
        smaller: list[tuple[str, Callable[[], Screen]]] = [
            (tr("Load"), lambda: ShelfScreen(app, SAVE)),
            (tr("Replays"), lambda: ShelfScreen(app, REPLAY)),
            (tr("Squads"), lambda: SquadScreen(app, standard_catalog())),
            (tr("Guide"), lambda: GuideScreen(app, standard_catalog())),
            (tr("Settings"), lambda: SettingsScreen(app)),
        ]
        boxes = [box for pair in rows(next(line).move(0, 12), 40, 8, 3) for box in columns(pair, 2)]
        for (label, make), box in zip(smaller, boxes, strict=False):
            if ui.button(box, label):
                app.push(make())
        if ui.button(boxes[-1], tr("Quit")):
            app.quit()


@lru_cache(maxsize=1)
def _dusk(size: tuple[int, int]) -> Surface:
    """Darkens the scene behind the menu."""
    ramp = Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((235, 225, 150, 0)):
        ramp.set_at((x, 0), (*theme.INK, alpha))
    return pygame.transform.smoothscale(ramp, size)


class _Pageant:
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
        if self._app.unattended <= _AUDIENCE_STAYS and not self._playback.is_busy:
            if not self._table.tick():
                self._begin()
            self._playback.show(self._feed.pull())
        self._playback.run(seconds * 0.8)

    def paint(self, window: Surface) -> None:
        camera = self._camera
        camera.resize(window.size)
        camera.focus = self._middle - pygame.Vector2(camera.frame.width * 0.17, -4)
        scene = self._playback.scene(self._app.clock)
        scene.washes = []
        for items in scene.uprights.values():
            items[:] = [item for item in items if item.sprite.startswith("beacon")]
        scene.figures = [figure._replace(gauge=None) for figure in scene.figures]
        scene.lit = 0
        for sight in self._playback.view.sights.values():
            scene.lit |= sight.visible
        self._painter.paint(window, camera, scene)

    def _begin(self) -> None:
        catalog, seats = standard_catalog(), [Seat("normal")] * 2
        setup = make_setup(open_map(DEFAULT_MAP, catalog), catalog, seats)
        match = Match.begin(setup, fresh_seed(), seats)
        self._table = local_table(match)
        while match.status.phase is Phase.DEPLOY:
            self._table.tick()
        self._feed = Feed(match, None)
        self._playback = Playback(match.view(None), Cast(setup))
