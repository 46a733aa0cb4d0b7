"""Changing the settings. Each takes effect at once."""

from functools import partial

from msgspec.structs import astuple
from pygame import Rect

from engine.render.colour.palette import Hour, Mode, Tint
from engine.ui.i18n.languages import ENGLISH, describe, language_files
from engine.ui.i18n.translate import mark, spoken, tr
from engine.ui.menus.controls_screen import ControlsScreen
from engine.ui.shell.app import App, Screen
from engine.ui.shell.settings import QUICK_ORDERS, Speed
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.picker import Card, swatches
from engine.ui.toolkit.widgets import Ui

_MODES = {
    Mode.FULL: mark("Full", "all colours"),
    Mode.DEUTAN: mark("Deuteranopia"),
    Mode.PROTAN: mark("Protanopia"),
    Mode.TRITAN: mark("Tritanopia"),
    Mode.RETRO16: mark("Retro, 16 colours"),
    Mode.RETRO8: mark("Retro, 8 colours"),
    Mode.RETRO4: mark("Retro, 4 colours"),
}
_HOURS = {Hour.DAY: mark("Day"), Hour.DUSK: mark("Dusk"), Hour.NIGHT: mark("Night")}
_SPEEDS = {
    Speed.NORMAL: mark("Normal", "speed"),
    Speed.FAST: mark("Fast"),
    Speed.OFF: mark("Off", "animations"),
}
_SIZES = (70, 85, 100)


class SettingsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._languages = {code: describe(code) for code in (ENGLISH, *sorted(language_files()))}

    def show(self, ui: Ui) -> None:
        before = astuple(self.app.settings)
        body, foot = page(ui, tr("Settings"))
        left, right = columns(body, 2, 16)
        self._show_picture(ui, ui.panel(left, tr("Picture")))
        self._show_play(
            ui, ui.panel(right.move_to(height=352), tr("Play", "settings about playing"))
        )
        sound = right.move_to(height=right.height - 368, bottom=right.bottom)
        self._show_sound(ui, ui.panel(sound, tr("Sound")))
        if back_button(ui, foot):
            self.app.dismiss(self)
        if ui.button(foot.move_to(width=260, right=foot.right), tr("Keys and gamepad")):
            self.app.push(ControlsScreen(self.app))
        if astuple(self.app.settings) != before:
            self.app.apply_settings()

    def close(self) -> None:
        self.app.keep_settings()

    def _name_of(self, language: str) -> str:
        name, by_machine = self._languages.get(language, (ENGLISH, False))
        return tr("{language} (machine translation)", language=name) if by_machine else name

    def _show_picture(self, ui: Ui, room: Rect) -> None:
        settings, line = self.app.settings, iter(rows(room, 40))
        settings.fullscreen = ui.toggle(next(line), tr("Fullscreen"), settings.fullscreen)
        size = settings.interface_size
        settings.interface_size = ui.choice(
            next(line), tr("Interface size"), size, _SIZES, "{}%".format
        )
        settings.hour = ui.choice(
            next(line),
            tr("Light", "time of day"),
            settings.hour,
            list(_HOURS),
            lambda hour: tr(_HOURS[hour]),
        )
        chosen = ui.choice(next(line), tr("Language"), spoken(), [*self._languages], self._name_of)
        if chosen != spoken():
            settings.language = chosen
        head = next(line).move_to(height=30)
        ui.text(head, tr("Colours"), colour=theme.DIM)
        ui.text(head, tr(_MODES[settings.colours]), align="right", bold=True)
        cards = [Card(mode, tr(name), partial(_draw_mode, mode)) for mode, name in _MODES.items()]
        strip = Rect(room.x, head.bottom + 2, room.width, 64)
        settings.colours = swatches(ui, strip, "colours", settings.colours, cards)
        sample = Rect(room.x, strip.bottom + 8, room.width, 0)
        sample.height = room.bottom - sample.y
        ui.plate(sample, theme.WELL, theme.RAISED, bevel=False)
        kinds = ("guard", "archer", "mage", "rider")
        for colour, (kind, box) in enumerate(zip(kinds, columns(sample, 4), strict=True)):
            name = ui.paints.frame(f"unit/{kind}/idle/south", 0)
            ui.sprite(box.move(0, -22), name, 3, colour)
            ui.sprite(box.move(-16, 62), f"emblem/{colour}", 3, colour)
            ui.sprite(box.move(18, 62), f"digit/{colour + 1}", 3)

    def _show_play(self, ui: Ui, room: Rect) -> None:
        settings, line = self.app.settings, iter(rows(room, 40))
        settings.animations = ui.choice(
            next(line),
            tr("Animations"),
            settings.animations,
            list(_SPEEDS),
            lambda s: tr(_SPEEDS[s]),
        )
        tip = tr("No flashes, no shaking, no gliding camera, and nothing that moves by itself.")
        still = settings.reduced_motion
        settings.reduced_motion = ui.toggle(next(line), tr("Reduced motion"), still, tip=tip)
        label = tr("Pan at the window's edge")
        settings.edge_panning = ui.toggle(next(line), label, settings.edge_panning)
        tip = tr("Adds Rewind to the menu in matches against bots.")
        settings.rewind = ui.toggle(next(line), tr("Allow rewinding"), settings.rewind, tip=tip)
        label, tip = tr("Quick orders"), tr(QUICK_ORDERS)
        settings.quick_orders = ui.toggle(next(line), label, settings.quick_orders, tip=tip)

    def _show_sound(self, ui: Ui, room: Rect) -> None:
        settings, (first, second) = self.app.settings, rows(room, 40, count=2)
        effects = ui.slider(first, tr("Effects"), settings.effects_volume // 10, 10) * 10
        if effects // 10 != settings.effects_volume // 10:
            settings.effects_volume = effects
            ui.sounds.append("strike")
        settings.music_volume = ui.slider(second, tr("Music"), settings.music_volume, 100, step=10)


def _draw_mode(mode: Mode, ui: Ui, box: Rect) -> None:
    """Two sides on a tile of grass."""
    if not ui.drawing:
        return
    factor, (x, y) = max(int(ui.scale + 0.5), 1), ui.pixels(box.move(0, 12)).center
    for name, side, dx in (
        ("top/grass/0", None, 0),
        ("unit/guard/idle/east/0", 0, -12),
        ("unit/archer/idle/south/0", 1, 12),
    ):
        stamp = ui.paints.enlarged(name, Tint(side=side, mode=mode), factor)
        ui.surface.blit(stamp.image, (x + dx * factor + stamp.dx, y + stamp.dy))
