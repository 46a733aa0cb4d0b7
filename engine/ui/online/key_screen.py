"""Carrying the player's key to another machine."""

from engine.errors import FoglineError
from engine.play.online import Online
from engine.ui.i18n.translate import sentence, tr, tr_message
from engine.ui.lan.clipboard import copy, paste
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui


class KeyScreen(Screen):
    opaque = False

    def __init__(self, app: App, online: Online) -> None:
        super().__init__(app)
        self._online = online
        self._field = Field(app, "key", limit=80)
        self._is_shown = False
        try:
            self._key, self._trouble = online.key(), ""
        except FoglineError as error:
            self._key, self._trouble = "", tr_message(error)

    def show(self, ui: Ui) -> None:
        room = ui.panel(ui.centred(760, 356), tr("My key"))
        about = tr(
            "There are no accounts. Servers know you by this key, so enter it on another machine "
            "to find your matches and rating there. Anyone who has it can play as you."
        )
        ui.paragraph(room.move_to(height=70), self._trouble or about, colour=theme.DIM)
        own, other = rows(room.move(0, 86), 44, 12, 2)
        well = own.move_to(width=own.width - 256)
        ui.plate(well, theme.WELL, theme.RAISED, bevel=False)
        ui.text(well, self._key if self._is_shown else "•" * len(self._key), align="centre")
        show, copy_box = columns(own.move_to(width=248, right=own.right), 2)
        self._is_shown ^= ui.button(show, tr("Show"), on=self._is_shown)
        if ui.button(copy_box, tr("Copy"), why_not=self._trouble):
            copy(self.app, self._key, tr("Your key is copied."))
        hint = tr("The key from your other machine")
        is_entered = self._field.show(ui, other.move_to(width=well.width), placeholder=hint)
        paste_box, use = columns(other.move_to(width=248, right=other.right), 2)
        if ui.button(paste_box, tr("Paste")):
            self._field.text = ""
            self._field.type(paste(self.app))
        if ui.button(use, tr("Use it")) or is_entered:
            self._adopt(ui)
        close = room.move_to(size=(200, 44), bottomright=room.bottomright)
        if ui.button(close, tr("Close"), primary=True) or ui.backed_out():
            self.app.dismiss(self)

    def _adopt(self, ui: Ui) -> None:
        try:
            self._online.adopt_key(self._field.text)
        except FoglineError as error:
            ui.refusals.append(sentence(error))
        else:
            self.app.toasts.tell(tr("You now play under that key. The old one is kept beside it."))
            self.app.dismiss(self)
