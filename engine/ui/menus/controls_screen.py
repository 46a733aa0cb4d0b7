"""Changing what the keys and the pad's buttons do."""

from pygame import Rect

from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import DEFAULTS, Bindings, Intent
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui


class ControlsScreen(Screen):
    def show(self, ui: Ui) -> None:
        app = self.app
        body, foot = page(ui, tr("Keys and gamepad"))
        intents, half = list(Intent), -(-len(Intent) // 2)
        for box, share in zip(columns(body, 2, 16), (intents[:half], intents[half:]), strict=True):
            room = ui.panel(box).inflate(0, 16)
            head, *lines = rows(room, room.height // (half + 1) - 2, 2, half + 1)
            for words, cell in zip((tr("Keyboard"), tr("Gamepad")), _cells(head), strict=True):
                ui.text(cell, words, theme.SMALL, theme.DIM, "centre")
            for intent, line in zip(share, lines, strict=False):
                ui.text(line.move_to(width=230), tr(DEFAULTS[intent].label))
                devices = {"key": app.inputs.keys, "pad": app.inputs.pad}
                for (name, device), cell in zip(devices.items(), _cells(line), strict=True):
                    if ui.button(cell, device.caption(intent) or "·", key=f"{name} {intent}"):
                        app.push(_Capture(app, device, intent))
        if back_button(ui, foot):
            app.dismiss(self)
        if ui.button(foot.move_to(width=260, right=foot.right), tr("Restore the defaults")):
            text = tr("Every key and button goes back to how it came.")
            ask(app, tr("Restore the defaults?"), text, tr("Restore"), self._restore)

    def _restore(self) -> None:
        self.app.settings.keys.clear()
        self.app.settings.pad.clear()


def _cells(line: Rect) -> list[Rect]:
    return columns(line.move_to(width=300, right=line.right), 2)


class _Capture(Screen):
    opaque = False

    def __init__(self, app: App, device: Bindings, intent: Intent) -> None:
        super().__init__(app)
        self._device = device
        self._intent = intent

    def show(self, ui: Ui) -> None:
        for_pad, done = self._device is ui.inputs.pad, ui.input
        inside = ui.panel(ui.centred(480, 150), tr(DEFAULTS[self._intent].label))
        ui.paragraph(inside, tr("Press a gamepad button.") if for_pad else tr("Press a key."))
        ui.text(inside.move(0, 22), tr("Any other device cancels."), theme.SMALL, theme.DIM)
        button = done.pad_button if for_pad else done.position
        if button and not self._device.bind(self._intent, button):
            ui.refusals.append(tr("The menus need that button. Give them another first."))
        if done.key or done.pad_button or done.release:
            self.app.dismiss(self)
