"""Choosing a map to edit, from its picture."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pygame import Rect

from engine.content.maps.library import built_in_maps, open_map, user_maps
from engine.content.toml_file import one_line
from engine.errors import FoglineError
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.ui.i18n.translate import tr, tr_title
from engine.ui.menus.lineup.map_gallery import preview
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import pager
from engine.ui.toolkit.widgets import Ui

_ACROSS, _DOWN = 4, 3
_CARDS = _ACROSS * _DOWN


class OpenForm(Screen):
    opaque = False

    def __init__(self, app: App, catalog: Catalog, done: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._own = list(user_maps().values())
        self._paths = [*self._own, *built_in_maps(catalog.rules).values()]
        self._catalog = catalog
        self._done = done
        self._maps: dict[Path, GameMap | None] = {}
        self._page = 0

    def update(self, seconds: float) -> None:
        """Reads one map a frame. What is wrong with a file is told when it is chosen."""
        if path := next((path for path in self._shown() if path not in self._maps), None):
            self._maps[path] = None
            self.app.stir()
            with suppress(FoglineError):
                self._maps[path] = open_map(str(path), self._catalog)

    def show(self, ui: Ui) -> None:
        inside = ui.panel(ui.centred(1000, 640), tr("Open a map"))
        boxes = (box for row in rows(inside, 160, 8, _DOWN) for box in columns(row, _ACROSS))
        for path, box in zip(self._shown(), boxes, strict=False):
            self._show_card(ui, box, path)
        foot = inside.move_to(height=44, bottom=inside.bottom)
        note = tr("Yours are in gold. The others open as copies.")
        ui.text(foot.move_to(width=foot.width - 420), note, theme.SMALL, theme.DIM)
        cancel = foot.move_to(width=180, right=foot.right)
        turner = foot.move_to(width=220, right=cancel.x - 8)
        self._page = pager(ui, turner, self._page, len(self._paths), _CARDS)
        if ui.button(cancel, tr("Cancel")) or ui.backed_out():
            self.app.dismiss(self)

    def _shown(self) -> list[Path]:
        return self._paths[self._page * _CARDS :][:_CARDS]

    def _show_card(self, ui: Ui, box: Rect, path: Path) -> None:
        """The player's own go by their files' names, since several may have one title."""
        gamemap, is_own = self._maps.get(path), path in self._own
        if ui.button(box, key=str(path), on=is_own):
            self.app.dismiss(self)
            self._done(path)
        picture = Rect(box.x + 6, box.y + 6, box.width - 12, box.height - 40)
        ui.fill(picture, theme.WELL)
        if gamemap and ui.drawing:
            ui.image(picture.inflate(-8, -6), preview(gamemap, self._catalog, ui.paints))
        elif not gamemap and path in self._maps:
            ui.sprite(picture, "icon/danger", 3, 0)
        name = tr_title(gamemap.title) if gamemap and not is_own else one_line(path.stem)
        label = Rect(box.x + 12, picture.bottom, box.width - 24, 30)
        ui.text(label, name, theme.LABEL, theme.GOLD_LIT if is_own else theme.TEXT, bold=True)
