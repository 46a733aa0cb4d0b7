"""The title screen, with a match playing itself behind the menu."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from engine.play.storage.saved_games import latest_autosave
from engine.ui.i18n.translate import mark, tr
from engine.ui.menus.attract_mode import Pageant
from engine.ui.shell import navigation as doors
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui

_SIDE_DOORS = {
    mark("Load"): doors.saves,
    mark("Replays"): doors.replays,
    mark("Squads"): doors.squads,
    mark("Guide"): doors.guide,
    mark("Settings"): doors.settings,
}


class TitleScreen(Screen):
    music = "title"

    def __init__(self, app: App, connect: doors.Connect | None = None) -> None:
        super().__init__(app)
        self._doors: dict[str, doors.Door] = {
            mark("Campaign"): doors.campaign,
            mark("Skirmish"): doors.skirmish,
            **({mark("LAN match"): partial(doors.lan, connect=connect)} if connect else {}),
            mark("Map editor"): doors.editor,
        }
        self._pageant = Pageant(app)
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
            doors.resume(app, self._autosave)
        for label, door in self._doors.items():
            is_first = door is doors.campaign and not self._autosave
            if ui.button(next(line), tr(label), primary=is_first):
                app.push(door(app))
        boxes = [box for pair in rows(next(line).move(0, 12), 40, 8, 3) for box in columns(pair, 2)]
        for (label, door), box in zip(_SIDE_DOORS.items(), boxes, strict=False):
            if ui.button(box, tr(label)):
                app.push(door(app))
        if ui.button(boxes[-1], tr("Quit")):
            app.quit()


@lru_cache(maxsize=1)
def _dusk(size: tuple[int, int]) -> Surface:
    """Darkens the scene behind the menu."""
    ramp = Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((235, 225, 150, 0)):
        ramp.set_at((x, 0), (*theme.INK, alpha))
    return pygame.transform.smoothscale(ramp, size)
