"""Choosing among the installed campaigns."""

from collections.abc import Callable, Sequence

from engine.content.campaign.folder import Campaign
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.dialog import cannot_open
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_ROWS = 10


class CampaignPicker(Screen):
    """`faults` says what is wrong with each that cannot be played."""

    def __init__(
        self,
        app: App,
        campaigns: Sequence[Campaign],
        faults: Sequence[str],
        opens: Callable[[App, Campaign], Screen],
    ) -> None:
        super().__init__(app)
        self._entries: list[Campaign | str] = [*campaigns, *map(tr_message, faults)]
        self._opens = opens
        self._page = 0

    def show(self, ui: Ui) -> None:
        app, (body, foot) = self.app, page(ui, tr("Campaigns"))
        lines = rows(ui.panel(body), 46, 8, _ROWS)
        for entry, line in zip(self._entries[self._page * _ROWS :], lines, strict=False):
            words = line.inflate(-32, 0)
            if isinstance(entry, str):
                if ui.button(line, key=entry):
                    cannot_open(app, entry)
                ui.text(words, entry, 14, theme.BAD)
                continue
            if ui.button(line, key=entry.id):
                app.push(self._opens(app, entry))
            ui.text(words, tr(entry.title), bold=True)
            size = tr("Missions: {count}", count=len(entry.missions))
            ui.text(words, size, 14, theme.DIM, "right")
        spot = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, spot, self._page, len(self._entries), _ROWS)
        if back_button(ui, foot):
            app.dismiss(self)
