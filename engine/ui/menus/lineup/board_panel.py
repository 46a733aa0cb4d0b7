"""The map, the rule set, the length and the budget, in one column."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pygame import Rect

from engine.content import unit_data
from engine.content.toml_file import Document
from engine.errors import InputError
from engine.folders import home
from engine.play.lan.lobby import Board
from engine.play.lineup import Length
from engine.rules.model.catalog import CLASSIC, STANDARD
from engine.ui.i18n.translate import Plural, mark, tr, tr_message, tr_title
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.menus.lineup.map_gallery import MapGallery, map_facts, preview
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, line_height, rows
from engine.ui.toolkit.widgets import Ui

_T = TypeVar("_T")

_RULES = {
    STANDARD: (
        mark("Standard"),
        mark("Commanders, a blazing beacon, ambushes, and a second trick for each class."),
    ),
    CLASSIC: (mark("Classic"), mark("The plain rules of the campaign and the first release.")),
}
_LENGTHS = {
    Length.SHORT: (mark("Short"), mark("A lower target score, and fewer rounds.")),
    Length.USUAL: (mark("Usual"), mark("The map's own target score and rounds.")),
    Length.LONG: (mark("Long"), mark("A higher target score, and more rounds.")),
}
_BUDGETS = 15, 20, 25, 30, 40, 50, 60
_ROW, _GAP = 40, 8


def rules_name(rules: str) -> str:
    return tr(_RULES[rules][0]) if rules in _RULES else rules


class BoardPanel:
    def __init__(self, app: App, choice: BoardChoice, changed: Callable[[Board], None]) -> None:
        self.choice = choice
        self._app = app
        self._changed = changed
        self._unit_files = sorted((home() / "units").glob("*.toml"))

    def show(self, ui: Ui, column: Rect) -> None:
        choice, board = self.choice, self.choice.board
        picture, lines = _lay_out(ui, column, 3 + bool(self._unit_files))
        head = picture.move_to(height=_ROW)
        _show_map(ui, picture, board, head.width - 130)
        change = head.move_to(width=120, right=head.right)
        is_asked = ui.button(change, tr("Change"), tip=tr("Choose another map."))
        if is_asked or ui.clicked(picture):
            self._app.push(MapGallery(self._app, choice, lambda new: self._change(lambda: new)))
        rules = _segments(ui, lines[0], tr("Rules"), choice.catalog.rules, _RULES)
        if rules != choice.catalog.rules:
            self._change(lambda: choice.under(rules, choice.units))
        if board.map.objectives:
            _read_only(ui, lines[1], tr("Length"), tr("Set by the map"))
        else:
            length = _segments(ui, lines[1], tr("Length"), choice.length, _LENGTHS)
            if length != choice.length:
                self._change(lambda: replace(choice, length=length))
        self._show_budget(ui, lines[2])
        if self._unit_files:
            box, files = _after_label(ui, lines[3], tr("Unit data")), [None, *self._unit_files]
            units = ui.choice(box, "", choice.units, files, _file_name, key="units")
            if units != choice.units:
                self._change(lambda: choice.under(self._rules_for(units), units))

    def _show_budget(self, ui: Ui, line: Rect) -> None:
        choice = self.choice
        own = next((camp.budget for camp in choice.map.camps if camp.zone), None)
        if own is None:
            _read_only(ui, line, tr("Budget"), tr("Set by the map"))
            return
        now, tip = choice.budget or own, tr("What each side may spend on its squad.")
        box, budgets = _after_label(ui, line, tr("Budget")), sorted({*_BUDGETS, own, now})
        budget = ui.choice(box, "", now, budgets, _points, key="budget", tip=tip)
        if budget != now:
            self._change(lambda: replace(choice, budget=None if budget == own else budget))

    def _rules_for(self, units: Path | None) -> str:
        rules = self.choice.catalog.rules
        if units and rules != CLASSIC and Document(units, unit_data.FORMAT).format == 1:
            self._app.toasts.tell(tr("{file} was written for the classic rules.", file=units.name))
            return CLASSIC
        return rules

    def _change(self, make: Callable[[], BoardChoice]) -> None:
        """A choice that cannot be played is refused, so there is always a board."""
        try:
            board = (choice := make()).board
        except InputError as error:
            self._app.ui.refusals.append(tr_message(error))
        else:
            self.choice = choice
            self._changed(board)


def show_board(ui: Ui, column: Rect, board: Board) -> None:
    """For someone who cannot change it."""
    picture, (rules, length, budget) = _lay_out(ui, column, 3)
    _show_map(ui, picture, board, picture.width)
    _read_only(ui, rules, tr("Rules"), rules_name(board.catalog.rules))
    _read_only(
        ui,
        length,
        tr("Length"),
        tr(Plural("{count} round", "{count} rounds"), count=board.map.round_limit),
    )
    camp = board.map.camps[0]
    _read_only(
        ui, budget, tr("Budget"), _points(camp.budget) if camp.zone else tr("Set by the map")
    )


def _lay_out(ui: Ui, column: Rect, count: int) -> tuple[Rect, list[Rect]]:
    options = column.move_to(height=count * (_ROW + _GAP) - _GAP + 32, bottom=column.bottom)
    picture = ui.panel(column.move_to(height=column.height - options.height - 12))
    return picture, rows(ui.panel(options), _ROW, _GAP, count)


def _show_map(ui: Ui, room: Rect, board: Board, title_width: int) -> None:
    gamemap, head = board.map, room.move_to(size=(title_width, _ROW))
    ui.text(head, tr_title(gamemap.title), theme.HEADING, theme.GOLD, bold=True)
    lines = min(len(ui.lines(tr_message(gamemap.about), room.width, theme.SMALL)), 4)
    about = room.move_to(height=lines * line_height(theme.SMALL), bottom=room.bottom - 42)
    facts = room.move_to(height=18)
    ui.paragraph(about, tr_message(gamemap.about), theme.SMALL, align="centre")
    ui.text(facts.move_to(y=about.bottom + 4), map_facts(gamemap), 12, theme.DIM, "centre")
    if not gamemap.objectives:
        goal = tr(
            Plural(
                "Target score {score}, in at most {rounds} round",
                "Target score {score}, in at most {rounds} rounds",
                by="rounds",
            ),
            score=gamemap.target_score,
            rounds=gamemap.round_limit,
        )
        ui.text(facts.move_to(bottom=room.bottom + 2), goal, 12, theme.GOLD_LIT, "centre")
    if ui.drawing:
        picture = Rect(room.x, head.bottom + 4, room.width, about.top - head.bottom - 8)
        ui.image(picture, preview(gamemap, board.catalog, ui.paints))


def _segments(
    ui: Ui, line: Rect, label: str, value: _T, options: Mapping[_T, tuple[str, str]]
) -> _T:
    """A button for each option, by its name and its tip."""
    boxes = columns(_after_label(ui, line, label), len(options), 4)
    for (option, (name, tip)), box in zip(options.items(), boxes, strict=True):
        if ui.button(box, tr(name), on=option == value, tip=tr(tip)):
            value = option
    return value


def _after_label(ui: Ui, line: Rect, label: str) -> Rect:
    ui.text(line.move_to(width=line.width // 4 - 4), label, colour=theme.DIM)
    return line.move_to(width=line.width * 3 // 4, right=line.right)


def _read_only(ui: Ui, line: Rect, label: str, value: str) -> None:
    ui.text(line, label, colour=theme.DIM)
    ui.text(line, value, align="right", bold=True)


def _points(budget: int) -> str:
    return tr(Plural("{count} point", "{count} points"), count=budget)


def _file_name(path: Path | None) -> str:
    return path.stem if path else tr("Built in")
