"""The list of saved matches, or of replays."""

from pathlib import Path

from pygame import Rect

from engine.errors import FoglineError
from engine.play.match import Match
from engine.play.storage.match_files import SAVE, read_replay
from engine.play.storage.saved_games import SavedGame, saved_games
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.menus.local_match import local_battle, read_local_save
from engine.ui.menus.saved_card import SavedCard, read_card
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import ask, cannot_open
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_ACROSS, _DOWN = 4, 2


def reopen(app: App, match: Match, path: Path | None) -> Screen:
    """A mission opens over its campaign's map, to go back to."""
    if match.record.story is None:
        return local_battle(app, match, path)
    from engine.ui.campaign.opening import resume_mission

    return resume_mission(app, match, path)


def open_saved_game(app: App, kind: str, item: SavedGame) -> None:
    try:
        if kind == SAVE:
            app.push(reopen(app, read_local_save(item.path), item.path))
        else:
            app.push(ReplayScreen(app, read_replay(item.path).record))
    except FoglineError as error:
        cannot_open(app, tr_message(error))


class LoadScreen(Screen):
    def __init__(self, app: App, kind: str) -> None:
        super().__init__(app)
        self._kind = kind
        self._items = saved_games(kind)
        self._cards: dict[SavedGame, SavedCard] = {}
        self._page = 0
        self._was_covered = False

    def update(self, seconds: float) -> None:
        """Reads one file a frame, so that the list answers at once and fills as it is watched."""
        if self.app.top is not self:
            self._was_covered = True
            return
        if self._was_covered:
            self._items, self._was_covered = saved_games(self._kind), False
        shown = self._shown()
        self._cards = {item: card for item, card in self._cards.items() if item in shown}
        if waiting := [item for item in shown if item not in self._cards]:
            self._cards[waiting[0]] = read_card(self._kind, waiting[0], self.app.paints)
            self.app.stir()

    def show(self, ui: Ui) -> None:
        saves = self._kind == SAVE
        body, foot = page(ui, tr("Saved matches") if saves else tr("Replays"))
        if not self._items:
            words = (
                tr("No saved matches yet.")
                if saves
                else tr("Every finished match leaves a replay here.")
            )
            ui.text(ui.panel(ui.centred(520, 110)), words, colour=theme.DIM, align="centre")
        boxes = (box for row in rows(body, 276, 12, _DOWN) for box in columns(row, _ACROSS, 12))
        for item, box in zip(self._shown(), boxes, strict=False):
            self._show_item(ui, box, item)
        spot = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, spot, self._page, len(self._items), _ACROSS * _DOWN)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _shown(self) -> list[SavedGame]:
        return self._items[self._page * _ACROSS * _DOWN :][: _ACROSS * _DOWN]

    def _show_item(self, ui: Ui, box: Rect, item: SavedGame) -> None:
        face, strip = box.move_to(height=box.height - 38), box.move_to(height=36, bottom=box.bottom)
        if ui.button(face, key=item.path.name):
            open_saved_game(self.app, self._kind, item)
        if card := self._cards.get(item):
            card.show(ui, face.inflate(-12, -12))
        when = f"{item.written:%Y-%m-%d  %H:%M}"
        when = tr("Autosave, {when}", when=when) if item.is_autosave else when
        ui.plate(
            label := strip.move_to(width=strip.width - 50), theme.WELL, theme.RAISED, 220, False
        )
        ui.text(label.inflate(-28, 0), when, theme.SMALL, theme.DIM)
        bin_box = strip.move_to(width=48, right=strip.right)
        if ui.button(bin_box, icon="bin", tip=tr("Delete"), key=f"delete {item.path.name}"):
            self._confirm_delete(item)

    def _confirm_delete(self, item: SavedGame) -> None:
        def delete() -> None:
            try:
                item.path.unlink()
            except OSError as error:
                self.app.toasts.warn(f"{item.path}: {error.strerror}")
            self._items = saved_games(self._kind)

        ask(self.app, tr("Delete it for good?"), tr_message(item.label()), tr("Delete"), delete)
