"""The editor's pop-ups: the map's settings, and a name to save it under."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import Rect

from engine.content.maps.layers import BIOMES, MAX_TITLE
from engine.content.maps.tile_text import parse_size
from engine.content.toml_file import one_line
from engine.grid.position import MAX_SIZE
from engine.rules.model.gamemap import GameMap
from engine.ui.editor.terrain_edits import resized
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_MAX_ABOUT = 400


class Form(Screen):
    opaque = False

    def confirmed(self, ui: Ui, inside: Rect, verb: str, why_not: str = "") -> bool:
        """Shows the two closing buttons. True, and closed, if it was the one with the verb."""
        cancel, confirm = columns(inside.move_to(height=44, bottom=inside.bottom), 2, 12)
        agreed = ui.button(confirm, verb, primary=True, why_not=why_not)
        if agreed or ui.button(cancel, tr("Cancel")) or ui.backed_out():
            self.app.dismiss(self)
        return agreed


class TitleForm(Form):
    def __init__(self, app: App, title: str, done: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title = Field(app, "title", title, MAX_TITLE)
        self._done = done
        self._fresh = True

    def show(self, ui: Ui) -> None:
        if self._fresh:
            ui.editing, self._fresh = self._title.key, False
        inside = ui.panel(ui.centred(520, 196), tr("Save as a new map"))
        entered = self._title.show(ui, inside.move_to(height=44), placeholder=tr("Title"))
        title = one_line(self._title.text)
        why_not = "" if title else tr("Give the map a title.")
        if self.confirmed(ui, inside, tr("Save"), why_not) or (entered and title):
            self.app.dismiss(self)
            self._done(title)


class SettingsForm(Form):
    """All its changes are one step to undo."""

    def __init__(self, app: App, gamemap: GameMap, done: Callable[[GameMap], None]) -> None:
        super().__init__(app)
        self._map = gamemap
        self._done = done
        self._title = Field(app, "title", gamemap.title, MAX_TITLE)
        self._about = Field(app, "about", gamemap.about, _MAX_ABOUT)
        self._size = Field(app, "size", f"{gamemap.width}x{gamemap.height}", 7)

    def show(self, ui: Ui) -> None:
        gamemap = self._map
        frame = ui.centred(640, 412 + 44 * len(gamemap.camps))
        inside = ui.panel(frame, tr("Map settings"))
        lines = iter(rows(inside, 38, 6))

        def number(label: str, value: int, least: int) -> int:
            return ui.choice(next(lines), label, value, range(least, max(value + 1, 100)))

        self._title.show(ui, next(lines), tr("Title"))
        self._about.show(ui, next(lines), tr("Its idea"))
        self._size.show(ui, next(lines), tr("Size"))
        self._map = replace(
            gamemap,
            biome=ui.choice(
                next(lines), tr("Biome"), gamemap.biome, BIOMES, lambda b: tr(b.capitalize())
            ),
            target_score=number(tr("Target score"), gamemap.target_score, 1),
            round_limit=number(tr("Round limit"), gamemap.round_limit, 1),
            camps=tuple(
                replace(
                    camp,
                    head_start=number(
                        tr("Head start of side {side}", side=side), camp.head_start, 0
                    ),
                )
                for side, camp in enumerate(gamemap.camps)
            ),
        )
        size = self._typed_size()
        why_not = "" if size else tr("Write the size as WxH, up to {most}x{most}.", most=MAX_SIZE)
        if self.confirmed(ui, inside, tr("Apply"), why_not) and size:
            title, about = one_line(self._title.text), one_line(self._about.text)
            changed = replace(self._map, title=title or gamemap.title, about=about)
            self._done(
                changed if size == (changed.width, changed.height) else resized(changed, *size)
            )

    def _typed_size(self) -> tuple[int, int] | None:
        try:
            size = parse_size(self._size.text)
        except ValueError:
            return None
        return size if min(size) >= 1 and max(size) <= MAX_SIZE else None
