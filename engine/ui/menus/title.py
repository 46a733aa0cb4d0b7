"""The title screen, with a match playing itself behind the menu."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from engine.ui.i18n.translate import tr
from engine.ui.menus.attract_mode import AttractMode
from engine.ui.menus.title_entries import Group, TitleEntry, entries
from engine.ui.shell import navigation
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui

_CARD = 420, 68


class TitleScreen(Screen):
    music = "title"
    is_still = True

    def __init__(self, app: App, connect: navigation.Connect | None = None) -> None:
        super().__init__(app)
        self._entries = entries(connect)
        self._unfolded: Group | None = None
        self._attract_mode = AttractMode(app)
        self._resume = navigation.resumer(self.app)
        self._was_covered = False

    def update(self, seconds: float) -> None:
        on_top = self.app.top is self
        if on_top and self._was_covered:
            self._resume = navigation.resumer(self.app)
        self._was_covered = not on_top
        if on_top and not self.app.settings.reduced_motion:
            self._attract_mode.run(seconds)

    def show(self, ui: Ui) -> None:
        if ui.drawing:
            self._attract_mode.paint()
            ui.surface.blit(_dusk(ui.pixels(ui.area.move_to(width=620)).size), (0, 0))
        column = Rect(70, ui.area.centery - 320, 340, 0)
        ui.sprite(column.move_to(height=130), "logo", 2)
        motto = tr("No dice. Only what you cannot see.")
        ui.text(
            column.move(0, 128).move_to(height=28), motto, 16, theme.DIM, "centre", outline=True
        )
        line = iter(rows(column.move(0, 180).inflate(-40, 0), 46, 8))
        if self._resume and ui.button(next(line), tr("Continue"), icon="play", primary=True):
            self._resume()
        for entry in self._of(Group.FRONT):
            is_next = entry is self._entries[0] and not self._resume
            label, tip = tr(entry.label), tr(entry.about)
            if ui.button(next(line), label, icon=entry.icon, primary=is_next, tip=tip):
                self._open(entry)
        for group in Group:
            if group.label and self._of(group):
                self._show_group(ui, next(line), group)
        self._show_foot(ui, next(line).move(0, 10).move_to(height=36))

    def touch_up(self) -> list[Rect]:
        return self._attract_mode.touch_up()

    def _show_group(self, ui: Ui, box: Rect, group: Group) -> None:
        label, members = tr(group.label), self._of(group)
        if ui.button(box, label, icon=group.icon, on=self._unfolded is group):
            self._unfolded = None if self._unfolded is group else group
            ui.focus = tr(members[0].label) if self._unfolded else label
        ui.arrow(box.move_to(width=30, right=box.right), 1, theme.DIM)
        if self._unfolded is not group:
            return
        width, height = _CARD
        tray = Rect(0, 0, width, len(members) * (height + 6) + 18)
        tray = tray.move_to(midleft=(box.right + 14, box.centery)).clamp(ui.area.inflate(0, -24))
        ui.panel(tray)
        for entry, card in zip(members, rows(tray.inflate(-24, -24), height, 6), strict=False):
            if ui.button(card, key=tr(entry.label)):
                self._open(entry)
            ui.sprite(card.move_to(width=68), f"icon/{entry.icon}", 3, 0)
            words = Rect(card.x + 70, card.y + 9, card.width - 78, 28)
            ui.text(words, tr(entry.label), theme.HEADING, bold=True)
            ui.text(words.move(0, 25), tr(entry.about), theme.SMALL, theme.DIM)
        if ui.backed_out():
            self._unfolded, ui.focus = None, label

    def _show_foot(self, ui: Ui, strip: Rect) -> None:
        members = self._of(Group.FOOT)
        *boxes, last = columns(strip, len(members) + 1, 6)
        for entry, box in zip(members, boxes, strict=True):
            if ui.button(box, tr(entry.label)):
                self._open(entry)
        if ui.button(last, tr("Quit")):
            self.app.quit()

    def _of(self, group: Group) -> list[TitleEntry]:
        return [entry for entry in self._entries if entry.group is group]

    def _open(self, entry: TitleEntry) -> None:
        self._unfolded = None
        self.app.ui.focus = tr(entry.group.label or entry.label)
        self.app.push(entry.open(self.app))


@lru_cache(maxsize=1)
def _dusk(size: tuple[int, int]) -> Surface:
    """Darkens the scene behind the menu."""
    ramp = Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((235, 225, 150, 0)):
        ramp.set_at((x, 0), (*theme.INK, alpha))
    return pygame.transform.smoothscale(ramp, size)
