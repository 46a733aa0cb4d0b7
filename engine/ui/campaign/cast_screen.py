"""Dressing the cast. Changes are kept as the screen is left."""

from collections.abc import Callable

from pygame import Rect

from engine.content.campaign.folder import Campaign
from engine.play.campaign.progress import Progress
from engine.play.lineup import fresh_seed
from engine.rules.rng import Rng
from engine.ui.campaign.start import keep_progress
from engine.ui.i18n.translate import tr, tr_name
from engine.ui.shell.app import App, Screen
from engine.ui.squads.recruiting import choose_looks, show_model, show_roster, shuffled
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui


class CastScreen(Screen):
    def __init__(
        self, app: App, campaign: Campaign, progress: Progress, changed: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._catalog = campaign.catalog
        self._progress = progress
        self._changed = changed
        self._usual = [person.recruit for person in campaign.people if not person.foe]
        self._as_opened = [p.recruit for p in progress.dressed(campaign).people if not p.foe]
        self._recruits = list(self._as_opened)
        self._chosen = 0
        self._rng = Rng(fresh_seed())

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Cast"))
        roster = Rect(body.centerx - 444, body.y, 340, body.height)
        self._chosen = show_roster(
            ui, ui.panel(roster), self._catalog, self._recruits, self._chosen
        )
        room = ui.panel(Rect(roster.right + 12, body.y, 536, body.height))
        recruit = self._recruits[self._chosen]
        room = show_model(ui, room, self._catalog, recruit, self.app.clock)
        ui.text(
            room.move_to(height=40), tr_name(recruit.name), theme.HEADING, theme.GOLD, bold=True
        )
        recruit = choose_looks(ui, room.move(0, 45), self._catalog, recruit)
        shuffle, reset = columns(room.move_to(height=44, bottom=room.bottom), 2)
        if ui.button(shuffle, tr("Shuffle"), icon="dice"):
            recruit = shuffled(recruit, self._rng)
        if ui.button(reset, tr("As written"), icon="undo"):
            recruit = self._usual[self._chosen]
        self._recruits[self._chosen] = recruit
        if back_button(ui, foot):
            self.app.dismiss(self)

    def close(self) -> None:
        if changed := [recruit for recruit in self._recruits if recruit not in self._as_opened]:
            for recruit in changed:
                self._progress.dress(recruit)
            keep_progress(self.app, self._progress)
            self._changed()
