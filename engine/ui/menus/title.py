"""The title screen, with a match playing itself behind the menu."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from engine.play.storage.saved_games import latest_autosave
from engine.ui.i18n.translate import mark, tr
from engine.ui.menus.attract_mode import AttractMode
from engine.ui.shell import navigation
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui

_SMALL_BUTTONS = {
    mark("Load"): navigation.saves,
    mark("Replays"): navigation.replays,
    mark("Squads"): navigation.squads,
    mark("Guide"): navigation.guide,
    mark("Settings"): navigation.settings,
}


class TitleScreen(Screen):
    music = "title"

    def __init__(self, app: App, connect: navigation.Connect | None = None) -> None:
        super().__init__(app)
        self._buttons: dict[str, navigation.Opener] = {
            mark("Campaign"): navigation.campaign,
            mark("Skirmish"): navigation.skirmish,
            **({mark("LAN match"): partial(navigation.lan, connect=connect)} if connect else {}),
            mark("Map editor"): navigation.editor,
        }
        self._attract_mode = AttractMode(app)
        self._autosave = latest_autosave()
        self._was_covered = False

    def update(self, seconds: float) -> None:
        on_top = self.app.top is self
        if on_top and self._was_covered:
            self._autosave = latest_autosave()
        self._was_covered = not on_top
        if on_top and not self.app.settings.reduced_motion:
            self._attract_mode.run(seconds)

    def show(self, ui: Ui) -> None:
        app = self.app
        if ui.drawing:
            self._attract_mode.paint(ui.surface)
            ui.surface.blit(_dusk(ui.pixels(ui.area.move_to(width=620)).size), (0, 0))
        column = Rect(70, ui.area.centery - 320, 340, 0)
        ui.sprite(column.move_to(height=130), "logo", 2)
        motto = tr("No dice. Only what you cannot see.")
        ui.text(
            column.move(0, 128).move_to(height=28), motto, 16, theme.DIM, "centre", outline=True
        )
        line = iter(rows(column.move(0, 180).inflate(-40, 0), 46, 8))
        if self._autosave and ui.button(next(line), tr("Continue"), primary=True):
            navigation.resume(app, self._autosave)
        for label, opener in self._buttons.items():
            is_first = opener is navigation.campaign and not self._autosave
            if ui.button(next(line), tr(label), primary=is_first):
                app.push(opener(app))
        boxes = [box for pair in rows(next(line).move(0, 12), 40, 8, 3) for box in columns(pair, 2)]
        for (label, opener), box in zip(_SMALL_BUTTONS.items(), boxes, strict=False):
            if ui.button(box, tr(label)):
                app.push(opener(app))
        if ui.button(boxes[-1], tr("Quit")):
            app.quit()


@lru_cache(maxsize=1)
def _dusk(size: tuple[int, int]) -> Surface:
    """Darkens the scene behind the menu."""
    ramp = Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((235, 225, 150, 0)):
        ramp.set_at((x, 0), (*theme.INK, alpha))
    return pygame.transform.smoothscale(ramp, size)
