"""The list of saved matches, or of replays."""

from functools import lru_cache
from pathlib import Path

from pygame import Rect

from engine.errors import FoglineError
from engine.play.match import Match
from engine.play.storage.match_files import SAVE, read_replay
from engine.play.storage.saved_games import SavedGame, saved_games
from engine.ui.i18n.translate import tr
from engine.ui.menus.local_match import local_battle, read_local_save
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.dialog import ask, cannot_open
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_ROWS = 10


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
        cannot_open(app, str(error))


class LoadScreen(Screen):
    def __init__(self, app: App, kind: str) -> None:
        super().__init__(app)
        self._kind = kind
        self._items = saved_games(kind)
        self._label = lru_cache(maxsize=64)(SavedGame.label)
        self._page = 0

    def show(self, ui: Ui) -> None:
        saves = self._kind == SAVE
        body, foot = page(ui, tr("Saved matches") if saves else tr("Replays"))
        inside = ui.panel(body)
        if not self._items:
            words = (
                tr("No saved matches yet.")
                if saves
                else tr("Every finished match leaves a replay here.")
            )
            ui.text(inside, words, colour=theme.DIM, align="centre")
        first = self._page * _ROWS
        for item, line in zip(self._items[first:], rows(inside, 46, 8, _ROWS), strict=False):
            row, bin_box = (
                line.move_to(width=line.width - 58),
                line.move_to(width=50, right=line.right),
            )
            if ui.button(row, key=item.path.name):
                open_saved_game(self.app, self._kind, item)
            when = f"{item.written:%Y-%m-%d  %H:%M}"
            when = tr("Autosave, {when}", when=when) if item.is_autosave else when
            ui.text(
                Rect(row.x + 16, row.y, row.width - 280, row.height), self._label(item), bold=True
            )
            ui.text(row.move(-16, 0), when, 14, theme.DIM, "right")
            if ui.button(bin_box, icon="cross", tip=tr("Delete"), key=f"delete {item.path.name}"):
                self._confirm_delete(item)
        spot = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, spot, self._page, len(self._items), _ROWS)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _confirm_delete(self, item: SavedGame) -> None:
        def delete() -> None:
            try:
                item.path.unlink()
            except OSError as error:
                self.app.toasts.warn(f"{item.path}: {error.strerror}")
            self._items = saved_games(self._kind)

        ask(self.app, tr("Delete it for good?"), self._label(item), tr("Delete"), delete)
