"""How the match ended, and how the score went."""

from functools import partial

import pygame
from pygame import Rect

from engine.play.record import Record
from engine.play.session.interface import Session
from engine.play.timeline import timeline
from engine.render.colour.palette import side_colour
from engine.render.sprites.cast import Cast
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud import names
from engine.ui.i18n.translate import tr
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_frame import ResultFrame
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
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
        self._final = session.view(None)
        self._teams = sorted(set(record.setup.teams))
        # The last view of each round. Missions have no score, so they chart strength instead.
        views = [moment.view for moment in timeline(record, None)]
        ends = {0: views[0]} | {view.status.round: view for view in views}
        self._by_score = not record.setup.map.objectives
        self._curves = {
            team: [
                view.score(team) if self._by_score else sum(unit.hp for unit in view.members(team))
                for view in ends.values()
            ]
            for team in self._teams
        }
        won = [side in self._outcome.winners for side in session.humans]
        self.heading = self._heading(won)
        home: list[MenuItem] = [(tr("Title"), app.go_home)] if offers_title else []
        choices = [*home, (tr("Watch replay"), partial(_watch, app, record)), *choices]
        self._verdict = ResultFrame(app, choices, is_defeat=bool(won) and not any(won))

    def update(self, seconds: float) -> None:
        self._verdict.run(seconds)

    def show(self, ui: Ui) -> None:
        size, ending = (760, 470 + 30 * len(self._teams)), tr(names.ENDINGS[self._outcome.reason])
        room = self._verdict.show(ui, size, self.heading, ending)
        self._draw_chart(ui, room.move_to(height=240))
        for team, line in zip(self._teams, rows(room.move(0, 250), 30, 0), strict=False):
            self._draw_tally(ui, line, team)
        kept = tr("The replay is saved.") if self._saves.replay else self._saves.trouble or ""
        ink = theme.FAINT if self._saves.replay else theme.BAD
        ui.text(room.move_to(height=24, bottom=room.bottom), kept, 12, ink, "centre")

    def _heading(self, won: list[bool]) -> str:
        winners = self._outcome.winners
        if not winners:
            return tr("Draw")
        if won and (all(won) or not any(won)):
            return tr("Victory") if won[0] else tr("Defeat")
        team = self._record.setup.teams[winners[0]]
        return tr("Victory for {side}", side=names.team_name(self._cast, team))

    def _draw_tally(self, ui: Ui, line: Rect, team: int) -> None:
        final, colour = self._final, self._cast.team_colour(team)
        pairs = zip(final.setup.teams, final.status.fielded, strict=True)
        fielded = sum(size for member, size in pairs if member == team)
        facts = [tr("{score} points", score=final.score(team))] if self._by_score else []
        facts.append(tr("{left} of {all} standing", left=len(final.members(team)), all=fielded))
        ui.sprite(line.move_to(width=30), f"emblem/{colour}", 2, colour)
        ui.text(Rect(line.x + 36, line.y, 380, 30), names.team_name(self._cast, team), bold=True)
        ui.text(line.move(-8, 0), "   ·   ".join(facts), colour=theme.DIM, align="right")

    def _draw_chart(self, ui: Ui, box: Rect) -> None:
        ui.plate(box, theme.WELL, theme.RAISED, bevel=False)
        plot = Rect(box.x + 46, box.y + 32, box.width - 76, box.height - 60)
        label = tr("Score by round") if self._by_score else tr("Strength by round")
        ui.text(Rect(box.x + 14, box.y + 6, 300, 20), label, theme.SMALL, theme.DIM)
        top = -(-max(1, *map(max, self._curves.values())) // 4) * 4
        last = max(len(self._curves[self._teams[0]]) - 1, 1)

        def spot(number: int, value: int) -> Rect:
            centre = plot.x + plot.width * number // last, plot.bottom - plot.height * value // top
            return Rect(0, 0, 30, 16).move_to(center=centre)

        for value in range(0, top + 1, top // 4):
            ui.fill(Rect(plot.x, spot(0, value).centery, plot.width, 1), theme.RAISED)
            ui.text(spot(0, value).move(-26, 0), str(value), 11, theme.FAINT, "right")
        for number in range(1, last + 1, last // 20 + 1):
            ui.text(spot(number, 0).move(0, 14), str(number), 11, theme.FAINT, "centre")
        for team, curve in self._curves.items():
            colour = self._cast.team_colour(team)
            points = [ui.pixels(spot(*step)).center for step in enumerate(curve)]
            if ui.drawing and len(points) > 1:
                ink = side_colour(colour, ui.paints.mode)
                pygame.draw.lines(ui.surface, ink, False, points, max(round(3 * ui.scale), 1))
            ui.sprite(spot(len(curve) - 1, curve[-1]), f"emblem/{colour}", 2, colour)


def _watch(app: App, record: Record) -> None:
    """As a method it would make a cycle, and the battle's pictures would outlive the screen."""
    app.push(ReplayScreen(app, record))
