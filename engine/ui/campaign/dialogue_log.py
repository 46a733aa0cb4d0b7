"""All that has been said so far, newest last."""

from collections.abc import Sequence

from engine.content.campaign.story import Speech
from engine.ui.i18n.translate import tr, tr_name
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.page import back_button, pager
from engine.ui.toolkit.widgets import Ui

_NAMES = 130


class DialogueLog(Screen):
    opaque = False

    def __init__(self, app: App, said: Sequence[Speech]) -> None:
        super().__init__(app)
        self.said = said
        self._page = len(said)

    def show(self, ui: Ui) -> None:
        room = ui.panel(ui.centred(980, 660), tr("History", "of a dialogue"))
        foot, height = room.move_to(height=44, bottom=room.bottom), line_height(theme.BODY) + 4
        lines = [
            (speech, line, number == 0)
            for speech in self.said
            for number, line in enumerate(ui.lines(tr(speech.text), room.width - _NAMES))
        ]
        most = (room.height - 56) // height
        self._page = pager(
            ui, foot.move_to(width=240, right=foot.right), self._page, len(lines), most
        )
        shown = lines[self._page * most :]
        for (speech, line, opens), row in zip(shown, rows(room, height, 0, most), strict=False):
            speaker = tr_name(speech.speaker) if opens else ""
            ui.text(row.move_to(width=_NAMES - 16), speaker, 16, theme.GOLD, "right", bold=True)
            words = row.move_to(width=row.width - _NAMES, right=row.right)
            ui.text(words, line, colour=theme.TEXT if speech.speaker else theme.DIM)
        if back_button(ui, foot):
            self.app.dismiss(self)
