"""The lobby's map and options, which only the host can change."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect, Surface

from engine.content.unit_data import catalog_with
from engine.errors import InputError
from engine.folders import home
from engine.play.lan.interface import Controls
from engine.play.lan.lobby import CLOSED, Board, Lobby
from engine.render.stills import map_preview
from engine.rules.model.gamemap import MAX_SIDES
from engine.rules.model.land import land_of
from engine.rules.model.unit import Team
from engine.ui.i18n.translate import tr
from engine.ui.lan.phrases import clock_text, team_label
from engine.ui.menus.map_picker import MapPicker
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui

_T = TypeVar("_T")

_CLOCKS = 0, 30, 60, 90, 120, 180, 300


class MapPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drawn: tuple[Board, Surface] | None = None

    def show(self, ui: Ui, area: Rect, board: Board, controls: Controls | None) -> None:
        gamemap, head = board.map, area.move_to(height=40)
        title = head.move_to(width=head.width - 130) if controls else head
        ui.text(title, gamemap.title, theme.HEADING, theme.GOLD, bold=True)
        if controls and ui.button(head.move_to(width=120, right=head.right), tr("Change")):
            self._app.push(_MapScreen(self._app, board, controls))
        about = area.move_to(height=38, bottom=area.bottom)
        ui.paragraph(about, tr(gamemap.about), theme.SMALL, theme.DIM, "centre")
        if ui.drawing:
            if self._drawn is None or self._drawn[0] is not board:
                self._drawn = board, map_preview(land_of(gamemap, board.catalog), ui.paints)
            picture = Rect(area.x, head.bottom + 4, area.width, about.top - head.bottom - 8)
            ui.image(picture, self._drawn[1])


def show_terms(ui: Ui, area: Rect, lobby: Lobby, controls: Controls | None) -> None:
    terms, lines = lobby.terms, iter(rows(area, 40, 8))

    def option(label: str, value: _T, options: Sequence[_T], name: Callable[[_T], str]) -> _T:
        line = next(lines)
        if controls:
            return ui.choice(line, label, value, options, name)
        ui.text(line, label, colour=theme.DIM)
        ui.text(line, name(value), align="right", bold=True)
        return value

    teams = sorted({chair.team for chair in lobby.chairs if chair.control != CLOSED})
    views: list[tuple[bool, Team | None]] = [
        (True, None),
        *((True, t) for t in teams),
        (False, None),
    ]
    fog = option(tr("Fog"), terms.fog, [True, False], lambda on: tr("On") if on else tr("Off"))
    clock = option(tr("Turn clock"), terms.clock, _CLOCKS, _clock_label)
    spectators, watched = option(
        tr("Spectators"), (terms.spectators, terms.watched), views, _view_label
    )
    chosen = replace(terms, fog=fog, clock=clock, spectators=spectators, watched=watched)
    if controls and chosen != terms:
        controls.set_terms(chosen)


def _clock_label(seconds: int) -> str:
    return clock_text(seconds) if seconds else tr("Off")


def _sides_label(count: int) -> str:
    return tr("{count} sides", count=count)


def _view_label(view: tuple[bool, Team | None]) -> str:
    admitted, team = view
    if not admitted:
        return tr("Not allowed")
    return tr("See everything") if team is None else tr("See as {team}", team=team_label(team))


class _MapScreen(Screen):
    """Browsing here disturbs nobody: the guests are sent only the map that is chosen."""

    opaque = False

    def __init__(self, app: App, board: Board, controls: Controls) -> None:
        super().__init__(app)
        self._controls = controls
        self._catalog = board.catalog
        self._sides = len(board.map.camps)
        self._picker = MapPicker(app, board.catalog)
        self._picker.map = board.map
        self._unit_files = sorted((home() / "units").glob("*.toml"))
        self._units: Path | None = None

    def show(self, ui: Ui) -> None:
        inside = ui.panel(ui.centred(680, 660), alpha=255)
        options, foot = rows(inside.move(0, inside.height - 100), 44, 12, 2)
        self._picker.show(ui, inside.move_to(height=inside.height - 112), self._sides)
        sides, units = columns(options, 2, 24)
        counts = range(2, MAX_SIDES + 1)
        self._sides = ui.choice(sides, tr("Generate for"), self._sides, counts, _sides_label)
        if self._unit_files:
            self._show_units(ui, units)
        cancel, use = columns(foot, 2, 12)
        if ui.button(cancel, tr("Cancel")) or ui.backed_out():
            self.app.dismiss(self)
        gamemap = self._picker.map
        why_not = "" if gamemap else self._picker.fault
        if ui.button(use, tr("Use this map"), primary=True, why_not=why_not) and gamemap:
            self._controls.set_board(Board(gamemap, self._catalog))
            self.app.dismiss(self)

    def _show_units(self, ui: Ui, box: Rect) -> None:
        def name(path: Path | None) -> str:
            return path.stem if path else tr("Standard")

        chosen = ui.choice(box, tr("Unit data"), self._units, [None, *self._unit_files], name)
        if chosen != self._units:
            self._units = chosen
            try:
                self._catalog = catalog_with(chosen)
            except InputError as error:
                ui.refusals.append(str(error))
            self._picker.use(self._catalog)
