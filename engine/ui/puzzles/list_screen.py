"""Choosing a puzzle: today's, a new one, or one of those that come with the game."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from pathlib import Path

from pygame import Rect

from engine.content.puzzles.library import shipped
from engine.content.puzzles.puzzle import Kind, Puzzle
from engine.content.puzzles.puzzle_file import read_puzzle
from engine.errors import FoglineError
from engine.play.lineup import fresh_seed
from engine.play.puzzles.progress import Solved, daily
from engine.ui.i18n.translate import mark, tr, tr_message, tr_title
from engine.ui.menus.lineup.map_gallery import preview
from engine.ui.puzzles.attempt import Attempt
from engine.ui.puzzles.making_screen import MakingScreen
from engine.ui.puzzles.puzzle_screen import PuzzleScreen
from engine.ui.puzzles.words import draw_grade
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_ACROSS, _DOWN = 4, 3
_CARDS = _ACROSS * _DOWN
_SIDEBAR = 290
_WEEK = 7
_TABS = {Kind.TACTIC: mark("Tactics"), Kind.MINEFIELD: mark("Minefields")}
_CAPTIONS = {Kind.TACTIC: mark("Tactic {number}"), Kind.MINEFIELD: mark("Minefield {number}")}
_NEW = {Kind.TACTIC: mark("New tactic"), Kind.MINEFIELD: mark("New minefield")}
_ICONS = {Kind.TACTIC: "strike", Kind.MINEFIELD: "flag"}


class PuzzleListScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = {kind: shipped(kind) for kind in Kind}
        self._read = cache(read_puzzle)
        self._drawn: set[Path] = set()
        self._solved = solved_so_far(app)
        self._was_covered = False
        self._kind, self._page = Kind.TACTIC, 0
        self._turn_to(self._kind)

    def update(self, seconds: float) -> None:
        """Opens one puzzle a frame, so that the page answers at once."""
        on_top = self.app.top is self
        if on_top and self._was_covered:
            self._solved = solved_so_far(self.app)
        self._was_covered = not on_top
        if on_top and (waiting := [path for _, path in self._shown() if path not in self._drawn]):
            self._drawn.add(waiting[0])
            self.app.stir()

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Puzzles"))
        sidebar = body.move_to(width=_SIDEBAR)
        self._show_daily(ui, sidebar.move_to(height=322))
        self._show_makers(ui, sidebar.move_to(height=body.height - 334, bottom=body.bottom))
        shelf = body.move_to(width=body.width - _SIDEBAR - 16, right=body.right)
        for kind, tab in zip(Kind, columns(shelf.move_to(height=44), 2, 10), strict=True):
            paths = self._paths[kind]
            done = sum(self._solved.has(path.stem) for path in paths)
            label = tr(_TABS[kind])
            if ui.button(tab, label, icon=_ICONS[kind], on=kind is self._kind):
                self._turn_to(kind)
            ui.text(tab.move(-16, 0), f"{done} / {len(paths)}", colour=theme.DIM, align="right")
        lines = rows(shelf.move(0, 54), 163, 10, _DOWN)
        boxes = (box for line in lines for box in columns(line, _ACROSS, 10))
        for (number, path), box in zip(self._shown(), boxes, strict=False):
            self._show_card(ui, box, number, path)
        spot = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, spot, self._page, len(self._paths[self._kind]), _CARDS)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _turn_to(self, kind: Kind, number: int | None = None) -> None:
        """To a puzzle, or else to the first that is unsolved."""
        self._kind, paths = kind, self._paths[kind]
        if number is None:
            number = next((n for n, path in enumerate(paths) if not self._solved.has(path.stem)), 0)
        self._page = number // _CARDS
        self.focus = paths[number].stem if paths else None

    def _shown(self) -> list[tuple[int, Path]]:
        return [*enumerate(self._paths[self._kind])][self._page * _CARDS :][:_CARDS]

    def _show_card(self, ui: Ui, box: Rect, number: int, path: Path) -> None:
        if ui.button(box, key=path.stem):
            self._open(self._kind, number)
        picture = Rect(box.x + 6, box.y + 6, box.width - 12, box.height - 40)
        ui.fill(picture, theme.WELL)
        if path in self._drawn and ui.drawing:
            puzzle = self._read(path)
            gamemap, label = puzzle.setup.map, Rect(box.x + 12, picture.bottom, box.width - 24, 30)
            ui.image(picture.inflate(-6, -4), preview(gamemap, puzzle.setup.catalog, ui.paints))
            ui.text(label, tr_title(gamemap.title), 15, bold=True)
            draw_grade(ui, (picture.right - 6, picture.bottom - 10), puzzle.grade)
        ui.text(
            Rect(picture.x + 8, picture.y + 2, 50, 24), str(number + 1), 15, theme.DIM, bold=True
        )
        if self._solved.has(path.stem):
            icon = "medal_hard" if path.stem in self._solved.unaided else "tick"
            ui.sprite(Rect(picture.right - 36, picture.y + 2, 36, 36), f"icon/{icon}", 2, 0)

    def _show_daily(self, ui: Ui, box: Rect) -> None:
        inside, today, solved = ui.panel(box, tr("Daily puzzle")), date.today(), self._solved
        streak = solved.streak(today)
        ink = theme.GOLD if streak else theme.FAINT
        ui.text(inside.move_to(height=60), str(streak), 52, ink, "centre", bold=True)
        words = tr("Days in a row. Your best is {count}.", count=solved.best_streak)
        ui.text(inside.move_to(y=inside.y + 62, height=22), words, theme.SMALL, theme.DIM, "centre")
        week = columns(inside.move_to(y=inside.y + 98, height=36), _WEEK, 4)
        for back, cell in enumerate(reversed(week)):
            day = date.fromordinal(today.toordinal() - back)
            ui.plate(cell, theme.WELL, theme.FAINT if back else theme.GOLD, bevel=False)
            if day in solved.days:
                ui.sprite(cell, "icon/blaze", 2, 0)
            ui.text(cell.move(0, 30), str(day.day), 12, theme.DIM, "centre")
        kind, seed = daily(today)
        label = tr("Play it again") if today in solved.days else tr("Play today's")
        button = inside.move_to(height=48, bottom=inside.bottom)
        if ui.button(
            button, label, key="daily", icon=_ICONS[kind], primary=today not in solved.days
        ):
            self._make(kind, seed, today, tr("Daily, {date}", date=today), None)

    def _show_makers(self, ui: Ui, box: Rect) -> None:
        inside = ui.panel(box, tr("Without end"))
        words = tr("Made afresh. Solved so far: {count}.", count=self._solved.others)
        ui.text(inside.move_to(height=22), words, theme.SMALL, theme.DIM)
        for kind, line in zip(Kind, rows(inside.move(0, 38), 48, 8), strict=False):
            if ui.button(line, tr(_NEW[kind]), icon="dice"):
                self._make_another(kind)

    def _open(self, kind: Kind, number: int) -> None:
        paths = self._paths[kind]
        self._turn_to(kind, number)
        onward = partial(self._open, kind, number + 1) if number + 1 < len(paths) else None
        caption = tr(_CAPTIONS[kind], number=number + 1)
        self._play(self._read(paths[number]), paths[number].stem, caption, onward)

    def _make_another(self, kind: Kind) -> None:
        seed, onward = fresh_seed() % 1_000_000, partial(self._make_another, kind)
        self._make(kind, seed, None, tr("Seed {seed}", seed=seed), onward)

    def _make(
        self,
        kind: Kind,
        seed: int,
        day: date | None,
        caption: str,
        onward: Callable[[], None] | None,
    ) -> None:
        play = partial(self._play, source=day, caption=caption, onward=onward)
        self.app.push(MakingScreen(self.app, kind, seed, play))

    def _play(
        self,
        puzzle: Puzzle,
        source: str | date | None,
        caption: str,
        onward: Callable[[], None] | None,
    ) -> None:
        self.app.push(PuzzleScreen(self.app, Attempt(self.app, puzzle, source, caption, onward)))


def solved_so_far(app: App) -> Solved:
    try:
        return Solved.read()
    except FoglineError as error:
        app.toasts.warn(tr_message(error))
        return Solved()
