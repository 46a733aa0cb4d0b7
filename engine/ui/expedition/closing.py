"""The last page of an expedition: its story, and those who were in it."""

from collections.abc import Callable

from pygame import Rect

from engine.errors import FoglineError
from engine.play.expedition import files, paths
from engine.render.colour.palette import Hour
from engine.ui.battle.hud.names import title
from engine.ui.expedition.cards import show_portrait
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.story import chapters
from engine.ui.expedition.vignettes import Vignette
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, line_height
from engine.ui.toolkit.widgets import Ui

_PAGE = 580
_CHAPTER_HEAD = 42


class ClosingScreen(Screen):
    music = "result"

    def __init__(self, journey: Journey, muster: Callable[[App], Screen]) -> None:
        super().__init__(journey.app)
        self._run = run = journey.run
        self._muster = muster
        self._chapters = chapters(run)
        self.hour = Hour.DUSK if run.won else Hour.NIGHT
        self._vignette = Vignette(self.app, run, "triumph" if run.won else "grave")
        levels = len(run.book.tables.levels)
        opened = files.highest_open_level(files.finished_expeditions(), levels)
        self._next_level = run.level + 1 if run.won and run.level < opened else None

    def show(self, ui: Ui) -> None:
        run, sheet = self._run, ui.centred(1256, 696)
        stage = sheet.move_to(width=sheet.width - _PAGE - 10)
        self._vignette.draw(ui, stage.move(0, -12))
        heading = tr("The beacon is lit") if run.won else tr("The road ends here")
        line = stage.move(0, 6).move_to(height=56)
        ui.text(line, heading, 46, theme.GOLD if run.won else theme.TEXT, "centre", bold=True)
        facts = tr(
            "Level {level}  ·  Seed {seed}  ·  Battles won: {won} of {fought}",
            level=run.level,
            seed=run.seed,
            won=sum(visit.won for visit in run.visits),
            fought=run.battles,
        )
        ui.text(line.move(0, 42), facts, 15, theme.DIM, "centre", outline=True)
        if self._next_level:
            news = tr("Level {level} is open.", level=self._next_level)
            ui.text(line.move(0, 66), news, 18, theme.GOOD, "centre", bold=True)
        self._show_roll(ui, stage.move_to(height=128, bottom=stage.bottom))
        room = ui.panel(sheet.move_to(width=_PAGE, right=sheet.right)).inflate(-16, -4)
        self._show_story(ui, room.move_to(height=room.height - 56))
        done, again = columns(room.move_to(height=48, bottom=room.bottom), 2, 10)
        if ui.button(done, tr("Close")) or ui.backed_out():
            self._put_away()
        if ui.button(again, tr("Set out again"), primary=True) and self._put_away():
            self.app.push(self._muster(self.app))

    def _show_story(self, ui: Ui, room: Rect) -> None:
        def fits(size: int) -> bool:
            lines = sum(len(ui.lines(text, room.width, size)) for _, text in self._chapters)
            return lines * line_height(size) + _CHAPTER_HEAD * len(self._chapters) <= room.height

        size, y = next(filter(fits, range(18, 12, -1)), 12), room.y
        for depth, (name, text) in enumerate(self._chapters):
            is_reached = depth <= self._run.depth
            gold, ink = (theme.GOLD, theme.TEXT) if is_reached else (theme.FAINT, theme.FAINT)
            ui.text(Rect(room.x, y, room.width, 30), name, theme.HEADING, gold, bold=True)
            ui.rule(room.x + ui.text_width(name, theme.HEADING, True) + 12, room.right, y + 16)
            y += _CHAPTER_HEAD + ui.paragraph(room.move_to(y=y + 32), text, size, ink)

    def _show_roll(self, ui: Ui, strip: Rect) -> None:
        run, room = self._run, ui.panel(strip)
        pitch = min(room.width // len(run.soldiers), 112)
        for number, soldier in enumerate(run.soldiers):
            x = room.centerx + pitch * (2 * number - len(run.soldiers)) // 2
            cell = Rect(x, room.y, pitch, room.height)
            fate = tr("Fell at {place}.", place=tr(soldier.fell_at)) * bool(soldier.fell_at)
            gifts = ", ".join(map(title, soldier.traits))
            ui.spot(
                cell, f"soldier {number}", tip=f"{title(soldier.recruit.kind)}: {gifts}. {fate}"
            )
            frame = Rect(0, cell.y, 56, 56).move_to(centerx=cell.centerx)
            show_portrait(ui, frame, run.book, soldier)
            line, ink = Rect(x, frame.bottom + 2, pitch, 20), theme.DIM if fate else theme.TEXT
            ui.text(line, soldier.name, 14, ink, "centre", bold=True)
            kills = tr("Felled {count}", count=soldier.kills)
            ui.text(line.move(0, 18), kills, 12, theme.DIM, "centre")

    def _put_away(self) -> bool:
        self.app.dismiss(self)
        try:
            # It is listed again first, in case the disk was full when it ended.
            files.keep(self._run)
            files.discard(paths.run_path())
        except FoglineError as error:
            self.app.toasts.warn(tr_message(error))
            return False
        return True
