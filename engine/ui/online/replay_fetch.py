"""Fetching a finished match from its server, to watch it."""

from engine.play.lan.interface import Connection, Room
from engine.play.session.interface import Session
from engine.play.session.saving import Storage
from engine.ui.i18n.translate import sentence, tr
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import Dialog
from engine.ui.toolkit.widgets import Ui


class ReplayFetch(Screen):
    opaque = False
    listens = True

    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app)
        self._room = room
        self._session: Session | None = None

    def update(self, seconds: float) -> None:
        room, unsaved = self._room, Storage(self.app.platform.storage.save, None)
        self._session = room.take_session(unsaved) or self._session
        (self._session or room).pump()
        if self._session and self._session.record:
            self.app.replace(self, ReplayScreen(self.app, self._session.record))
        elif room.state.connection is Connection.ENDED:
            why = sentence(room.state.trouble)
            self.app.replace(self, Dialog(self.app, tr("That did not work"), why))

    def show(self, ui: Ui) -> None:
        room = ui.panel(ui.centred(420, 140), tr("Fetching the replay"))
        if ui.button(room.move_to(height=44, bottom=room.bottom), tr("Cancel")) or ui.backed_out():
            self.app.dismiss(self)

    def close(self) -> None:
        self._room.close()
