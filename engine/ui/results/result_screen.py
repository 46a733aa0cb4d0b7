"""How the match ended, what decided it, and what each unit did."""

from functools import partial

from pygame import Rect

from engine.play.record import Record
from engine.play.session.interface import Session
from engine.play.tally import Tally
from engine.render.sprites.cast import Cast
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud import names
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_frame import ResultFrame
from engine.ui.results.score_chart import show_chart
from engine.ui.results.turning_points import show_turning_points
from engine.ui.results.unit_tables import UnitTables
from engine.ui.shell import navigation
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui


class ResultScreen(Screen):
    opaque = False
    music = "result"

    def __init__(
        self,
        app: App,
        session: Session,
        record: Record,
        choices: list[MenuItem],
        offers_title: bool = True,
    ) -> None:
        super().__init__(app)
        assert session.status.outcome is not None
        self._outcome = session.status.outcome
        self._record = record
        self._saves = session.saves
        self._cast = Cast(record.setup, record.seats, record.story)
        tally = Tally(record)
        self._curves = {self._cast.team_colour(team): line for team, line in tally.curves.items()}
        self._turning_points = tally.turning_points()
        self._tables = UnitTables(tally, self._cast, session.view(None))
        won = [side in self._outcome.winners for side in session.humans]
        self.heading = self._heading(won)
        home: list[MenuItem] = (
            [(tr("Title", "the title screen"), app.go_home)] if offers_title else []
        )
        review = tr("Review"), partial(navigation.review, app, record)
        choices = [*home, (tr("Watch replay"), partial(_watch, app, record)), review, *choices]
        self._verdict = ResultFrame(app, choices, is_defeat=bool(won) and not any(won))

    def update(self, seconds: float) -> None:
        self._verdict.run(seconds)

    def show(self, ui: Ui) -> None:
        ending = tr(names.ENDINGS[self._outcome.reason])
        room = self._verdict.show(ui, (1140, 700), self.heading, ending).move(0, -6)
        chart, moments = columns(room.move_to(height=168), 2, 10)
        has_score = not self._record.setup.map.objectives
        label = tr("Score by round") if has_score else tr("Strength by round")
        show_chart(ui, chart, label, self._curves)
        if point := show_turning_points(ui, moments, self._turning_points, self._cast):
            _watch(self.app, self._record, point.commands)
        tables = Rect(room.x, chart.bottom + 10, room.width, room.height - 182)
        corner = Rect(room.right - 220, room.y - 44, 220, 36)
        self._tables.show(ui, tables, corner)
        kept = (
            tr("The replay is saved.")
            if self._saves.replay
            else tr_message(self._saves.trouble or "")
        )
        ink = theme.FAINT if self._saves.replay else theme.BAD
        ui.paragraph(Rect(room.x + 4, room.y - 88, 300, 72), kept, 12, ink)

    def _heading(self, won: list[bool]) -> str:
        winners = self._outcome.winners
        if not winners:
            return tr("Draw")
        if won and (all(won) or not any(won)):
            return tr("Victory") if won[0] else tr("Defeat")
        team = self._record.setup.teams[winners[0]]
        return tr("Victory for {side}", side=names.team_name(self._cast, team))


def _watch(app: App, record: Record, commands: int = 0) -> None:
    """As a method it would make a cycle, and the battle's pictures would outlive the screen."""
    replay = ReplayScreen(app, record)
    replay.seek_command(commands)
    app.push(replay)
