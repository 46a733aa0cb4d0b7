"""Watching a recorded match, and choosing a point to rewind to."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from pygame import Rect

from engine.play.record import Record
from engine.play.timeline import timeline
from engine.render.sprites.cast import Cast
from engine.rules.model.status import Phase
from engine.rules.model.unit import Team
from engine.ui.battle.hud.forecast_panel import TOP
from engine.ui.battle.hud.names import team_name
from engine.ui.battle.hud.panels import MARGIN, WIDTH, show_panels
from engine.ui.battle.hud.squad_strip import show_squads
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.results.bot_notes import mark_noted_tiles, show_notes
from engine.ui.shell import navigation
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.widgets import Ui

_SPEEDS = (0.5, 1, 2, 4, 8)
_BREATH = 0.25
_RETOLD = 24
"""So many moments before one that is jumped to fill the log."""


class ReplayScreen(Screen):
    """With `resume`, play can go on from the moment shown, after so many commands."""

    music = "battle"

    def __init__(
        self,
        app: App,
        record: Record,
        teams: Sequence[Team | None] = (),
        resume: Callable[[int], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.record = record
        self._teams = list(teams) or [None, *sorted(set(record.setup.teams))]
        self._resume = resume
        self._speed: float = 1
        self._rested = 0.0
        self.playing = resume is None
        self.team = self._teams[0]
        self.moments = timeline(record, self.team)
        self.display = TeamDisplay(
            app, self.moments[0].view.copy(), Cast(record.setup, record.seats, record.story), []
        )
        self.hour = self.display.cast.hour
        self.at = 0
        self.seek(len(self.moments) - 1 if resume else 0)

    def seek(self, moment: int) -> None:
        self.at = min(max(moment, 0), len(self.moments) - 1)
        first = max(self.at - _RETOLD, 0)
        playback = self.display.restart(self.moments[first].view.copy())
        self.display.narrator.log.clear()
        playback.show(e for moment in self.moments[first + 1 : self.at + 1] for e in moment.events)
        playback.skip()
        self.display.restart(self.moments[self.at].view.copy())

    def seek_command(self, commands: int) -> None:
        """Goes to how things stood after so many."""
        self.seek(bisect_right(self.moments, commands, key=lambda moment: moment.commands) - 1)

    def step(self) -> None:
        self.display.playback.skip()
        if self.at + 1 < len(self.moments):
            self.at += 1
            self.display.playback.show(self.moments[self.at].events)
        else:
            self.playing = False

    def update(self, seconds: float) -> None:
        self.display.update(seconds, self.app.top is self, self._speed)
        if self.app.top is self and self.app.inputs.device is not Device.MOUSE:
            self.display.board.point_at_middle()
        self._rested = 0 if self.display.playback.is_busy else self._rested + seconds * self._speed
        if self.playing:
            self.app.stir()
        if self.playing and self._rested > _BREATH:
            self._rested = 0
            self.step()

    def show(self, ui: Ui) -> None:
        display, cursor = self.display, self.display.board.cursor
        scene = display.scene(None)
        notes = self.moments[self.at].notes
        mark_noted_tiles(scene, notes)
        display.draw(ui, scene)
        show_panels(ui, display, None if cursor is None else display.view.unit_at(cursor))
        left = WIDTH + 2 * MARGIN
        top = Rect(left, MARGIN, display.board.show_minimap(ui, scene).left - left - MARGIN, 0)
        if clicked := show_squads(ui, top, display, None):
            display.board.camera.reveal(clicked.pos)
        show_notes(ui, top.move_to(y=TOP), notes)
        box = Rect(left, ui.area.bottom - 128, ui.area.width - left - MARGIN, 116)
        ui.panel(box)
        track = Rect(box.x + 10, box.y + 10, box.width - 20, 32)
        sought = ui.slider(track, "", self.at, len(self.moments) - 1, key="timeline")
        if sought != self.at:
            self.playing = False
            self.seek(sought)
        self._draw_rounds(ui, track.inflate(-28, 0))
        strip = Rect(track.x, box.y + 64, track.width, 42)
        self.show_transport(ui, strip)
        self._show_options(ui, strip)
        display.board.steer(ui, arrows=False)

    def show_transport(self, ui: Ui, strip: Rect) -> None:
        back, play, forward, log = (Rect(strip.x + 54 * n, strip.y, 50, 42) for n in range(4))
        if ui.button(back, icon="back", tip=tr("Step back")):
            self.playing = False
            self.seek(self.at - 1)
        icon, tip = ("pause", tr("Pause")) if self.playing else ("play", tr("Play", "a replay"))
        if ui.button(play, icon=icon, tip=tip, key="play", primary=True, intent=Intent.END_TURN):
            self.playing = not self.playing
            if self.playing and self.at == len(self.moments) - 1:
                self.seek(0)
        if ui.button(forward, icon="forward", tip=tr("Step forward")):
            self.playing = False
            self.step()
        log_open = self.display.log_open
        self.display.log_open ^= ui.button(
            log, icon="log", tip=tr("Battle log"), intent=Intent.LOG, on=log_open
        )

    def _draw_rounds(self, ui: Ui, track: Rect) -> None:
        """Under the timeline, as many as there is room for."""
        clear_from, last = track.x, max(len(self.moments) - 1, 1)
        for number in range(1, self.moments[-1].view.status.round + 1):
            first = bisect_left(self.moments, number, key=lambda moment: moment.view.status.round)
            if clear_from <= (x := track.x + track.width * first // last) < track.right - 12:
                ui.fill(Rect(x, track.bottom, 1, 16), theme.FAINT)
                ui.text(Rect(x + 4, track.bottom + 1, 26, 16), str(number), 12, theme.DIM)
                clear_from = x + 30

    def _show_options(self, ui: Ui, strip: Rect) -> None:
        speed, side = Rect(strip.x + 224, strip.y, 120, 42), Rect(strip.x + 352, strip.y, 260, 42)
        self._speed = ui.choice(speed, "", self._speed, _SPEEDS, "{:g}x".format, key="speed")
        if len(self._teams) > 1:
            team = ui.choice(side, "", self.team, self._teams, self._view_name, key="view")
            if team != self.team:
                self._watch_as(team)
        leave = strip.move_to(width=120, right=strip.right)
        over = self.moments[self.at].view.status.phase is Phase.OVER
        if self._resume and ui.button(
            Rect(leave.x - 208, strip.y, 200, 42),
            tr("Play on from here"),
            why_not=tr("The match is over.") if over else "",
            on=True,
        ):
            resume, commands = self._resume, self.moments[self.at].commands
            text = tr("Everything after this point is dropped from the match.")
            ask(self.app, tr("Rewind?"), text, tr("Rewind", "a replay"), lambda: resume(commands))
        if not self._resume and ui.button(Rect(leave.x - 168, strip.y, 160, 42), tr("Review")):
            self.playing = False
            navigation.review(self.app, self.record, self.moments[self.at].commands)
        if ui.button(leave, tr("Back")) or ui.backed_out():
            self.app.dismiss(self)

    def _view_name(self, team: Team | None) -> str:
        if team is None:
            return tr("See everything")
        return tr("See as {side}", side=team_name(self.display.cast, team))

    def _watch_as(self, team: Team | None) -> None:
        commands = self.moments[self.at].commands
        self.team, self.moments = team, timeline(self.record, team)
        self.seek_command(commands)
