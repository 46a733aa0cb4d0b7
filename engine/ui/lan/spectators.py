"""The host's list of spectators."""

from engine.play.lan.interface import Controls, Room
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui


class SpectatorScreen(Screen):
    opaque = False

    def __init__(self, app: App, room: Room, controls: Controls) -> None:
        super().__init__(app)
        self._room = room
        self._controls = controls

    def show(self, ui: Ui) -> None:
        names = self._room.state.lobby.spectators if self._room.state.lobby else ()
        box = ui.centred(420, 132 + 48 * len(names))
        *lines, foot = rows(ui.panel(box, tr("Spectators")), 42, 6, len(names) + 1)
        for name, line in zip(names, lines, strict=True):
            ui.text(line.move_to(width=line.width - 130), name, bold=True)
            if ui.button(line.move_to(width=120, right=line.right), tr("Kick"), key=f"kick {name}"):
                self._controls.kick(name)
        if ui.button(foot, tr("Close"), primary=True) or ui.backed_out():
            self.app.dismiss(self)
