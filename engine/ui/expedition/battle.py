"""A battle of an expedition, which is played for keeps, and what it cost."""

from pygame import Rect

from engine.content.expedition.soldier import Soldier
from engine.play.expedition.run import Run
from engine.play.record import Record
from engine.play.session.interface import Session
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.hud.names import ENDINGS
from engine.ui.expedition import cards
from engine.ui.expedition.company import CompanyScreen
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.words import IconLine, offer_notes
from engine.ui.i18n.translate import Plural, tr
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_frame import ResultFrame
from engine.ui.shell import navigation
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui


class ExpeditionBattle(BattleScreen):
    is_for_keeps = True

    def __init__(self, journey: Journey, session: Session) -> None:
        self._journey = journey
        self._before = journey.run
        super().__init__(journey.app, session, _Roll(journey.app, journey.run))

    def withdraw(self) -> None:
        self.app.dismiss(self)

    def resigning(self) -> str:
        fight = self._before.here.fight
        if self._before.retreats and not (fight and fight.leader):
            return tr("The company gets away with its wounds and no prize. It takes one retreat.")
        return tr("There is no retreat from here. The expedition ends, and counts as lost.")

    def conclude(self, record: Record, choices: list[MenuItem]) -> None:
        app, journey, outcome = self.app, self._journey, self.session.status.outcome
        assert outcome is not None
        self.players.reveal_all()
        choices = [
            (tr("Watch replay"), lambda: app.push(ReplayScreen(app, record))),
            (tr("Review"), lambda: navigation.review(app, record)),
            (tr("Onward"), lambda: journey.move_on(self)),
        ]
        app.push(
            AftermathScreen(app, self._before, journey.run, tr(ENDINGS[outcome.reason]), choices)
        )


class _Roll(Extension):
    gives_hints = False
    """A run that the hard bot could play would make its levels and its record worth nothing."""

    def __init__(self, app: App, run: Run) -> None:
        self._app = app
        self._run = run

    def menu(self) -> list[MenuItem]:
        return [(tr("Company"), lambda: self._app.push(CompanyScreen(self._app, self._run)))]


class AftermathScreen(Screen):
    opaque = False
    music = "result"

    def __init__(
        self, app: App, before: Run, after: Run, why: str, choices: list[MenuItem]
    ) -> None:
        super().__init__(app)
        self._before = before
        self._after = after
        self._why = why
        self._visit = after.visits[-1]
        self._frame = ResultFrame(app, choices, is_defeat=not self._visit.won)

    def update(self, seconds: float) -> None:
        self._frame.run(seconds)

    def show(self, ui: Ui) -> None:
        run, visit, fought = self._after, self._visit, self._before.living
        heading = tr("Victory") if visit.won else tr("Retreat") if run.won is None else tr("Defeat")
        note = tr(
            "{place}, round {round}. {why}",
            place=tr(run.here.title),
            round=visit.rounds,
            why="" if visit.won else self._why,
        )
        notes = self._outcome()
        size = max(150 * len(fought) + 40, 560), 400 + 26 * len(notes)
        room = self._frame.show(ui, size, heading, note)
        strip = Rect(0, room.y, 150 * len(fought), 200).move_to(centerx=room.centerx)
        for number, box in zip(fought, columns(strip, len(fought), 16), strict=True):
            self._show_soldier(ui, box, fought[number], run.soldiers[number])
        width = max((ui.text_width(note.text, 15, True) + 32 for note in notes), default=0)
        foot = Rect(0, strip.bottom + 6, width, 0).move_to(centerx=room.centerx)
        cards.show_notes(ui, foot, notes, spelt=False)

    def _outcome(self) -> list[IconLine]:
        run = self._after
        if self._visit.won:
            return [note for prize in self._visit.taken for note in offer_notes(run, prize)]
        left = tr("Retreats left: {count}", count=run.retreats)
        return [IconLine("undo", left, theme.BAD)] * (run.won is None)

    def _show_soldier(self, ui: Ui, box: Rect, was: Soldier, now: Soldier) -> None:
        run, frame = self._after, Rect(0, box.y, 104, 104).move_to(centerx=box.centerx)
        cards.show_portrait(ui, frame, run.book, now)
        line = Rect(box.x, frame.bottom + 4, box.width, 22)
        ui.text(line, now.name, 18, theme.DIM if now.fell_at else theme.TEXT, "centre", bold=True)
        if now.fell_at:
            ui.text(line.move(0, 24), tr("Has fallen"), 15, theme.BAD, "centre", bold=True)
            return
        cards.show_health(ui, line.move(0, 24), run, now)
        cards.show_merit(ui, line.move(0, 42), run, now)
        merit = tr(Plural("+{count} merit", "+{count} merit"), count=now.merit - was.merit)
        rises = run.rank(now) > run.rank(was) and run.won is None
        words, ink = (tr("Rises!"), theme.GOLD) if rises else (merit, theme.DIM)
        ui.text(line.move(0, 64), words, 14, ink, "centre", bold=rises)
