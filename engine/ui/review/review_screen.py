"""A replay with a curve of the chances, its turning points, and a way to play on from any point."""

from functools import partial

from pygame import Rect

from engine.grid.position import Pos, distance
from engine.play.record import HUMAN, Record
from engine.play.review.branches import with_better_turn
from engine.play.review.review import Review, TurningPoint, reviewing
from engine.play.timeline import timeline
from engine.render.scene import Wash
from engine.rules.model.unit import Unit
from engine.ui.battle.hud.names import team_name
from engine.ui.battle.hud.panels import MARGIN, WIDTH, show_panels
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.review.curve import show_curve, turn_at
from engine.ui.review.point_cards import Showing, show_points
from engine.ui.review.take_over import TakeOverScreen
from engine.ui.shell.app import App
from engine.ui.shell.background import Background
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_WAS_HIDDEN = Wash((220, 130, 255), fill=150)
_CHART = 160


class ReviewScreen(ReplayScreen):
    """`record` is what is on the board: the match itself, or a better turn that branches off it."""

    def __init__(self, app: App, record: Record, commands: int = 0) -> None:
        super().__init__(app, record)
        self.playing = False
        self.point: TurningPoint | None = None
        self._match = record
        self._job = Background(app, partial(reviewing, record))
        self._hidden: list[Unit] = []
        self._until: int | None = None
        self._is_fogged = False
        self._is_untouched = True
        controls = [seat.control for seat in record.seats]
        self._eyes = record.setup.teams[controls.index(HUMAN) if HUMAN in controls else 0]
        # Before the squads are placed there is nothing to see.
        first = next((m.commands for m in self.moments if m.view.status.round), 0)
        self.seek_command(max(commands, first))

    @property
    def review(self) -> Review | None:
        return self._job.latest

    @property
    def commands(self) -> int:
        return self.moments[self.at].commands

    def update(self, seconds: float) -> None:
        if not (self.review and self.review.progress == 1):
            self._job.update()
        if self._is_untouched and self.review and self.review.turning_points:
            self._open(self.review.turning_points[0], Showing.OUTSET)
        super().update(seconds)

    def step(self) -> None:
        following = self.moments[self.at + 1 : self.at + 2]
        if self._until is not None and following and following[0].commands > self._until:
            self.playing, self._until = False, None
        else:
            super().step()

    def show(self, ui: Ui) -> None:
        display, cursor = self.display, self.display.board.cursor
        scene, view = display.scene(None), display.view
        hidden = (view.units[unit.id].pos for unit in self._hidden if unit.id in view.units)
        scene.washes.append((0 if self._is_fogged else view.land.grid.bits(hidden), _WAS_HIDDEN))
        display.draw(ui, scene)
        show_panels(ui, display, None if cursor is None else view.unit_at(cursor))
        box = Rect(WIDTH + 2 * MARGIN, 0, ui.area.width - WIDTH - 3 * MARGIN, _CHART)
        box.bottom = ui.area.bottom - MARGIN
        ui.panel(box)
        self._show_review(ui, Rect(box.x + 10, box.y + 10, box.width - 20, 94))
        strip = Rect(box.x + 10, box.bottom - 52, box.width - 20, 42)
        self.show_transport(ui, strip)
        self._show_ways_on(ui, strip)
        display.board.steer(ui, arrows=False)
        self._is_untouched &= not self.playing

    def close(self) -> None:
        self._job.close()

    def _show_review(self, ui: Ui, chart: Rect) -> None:
        review, cast = self.review, self.display.cast
        if review is None or self._job.failure:
            words = self._job.failure or tr("Reading the match…")
            ui.text(chart, words, colour=theme.DIM, align="centre")
            return
        at = self.point.command if self.point and self.record is not self._match else self.commands
        self._draw_chances(ui, chart.move_to(width=150), review.curve[turn_at(review, at)].chances)
        plot = chart.move_to(width=chart.width - 156, right=chart.right)
        if (wanted := show_curve(ui, plot, review, cast, at)) is not None:
            self.point, self._hidden = None, []
            self._go_to(self._match, wanted)
        room = Rect(ui.area.right - MARGIN - WIDTH, MARGIN, WIDTH, 0)
        if asked := show_points(ui, room, review, cast, self.point, self._hidden):
            self._open(*asked)

    def _draw_chances(self, ui: Ui, box: Rect, chances: tuple[float, ...]) -> None:
        cast, teams = self.display.cast, self._match.setup.teams
        order = sorted(set(teams), reverse=True)
        pitch = box.height // len(order)
        for rank, team in enumerate(order):
            line, colour = (
                Rect(box.x, box.y + rank * pitch, box.width, pitch),
                cast.team_colour(team),
            )
            ui.sprite(line.move_to(width=26), f"emblem/{colour}", 2, colour)
            ui.text(Rect(line.x + 28, line.y, 66, pitch), team_name(cast, team), 14, theme.DIM)
            ui.text(
                line, f"{chances[teams.index(team)]:.0%}", theme.LABEL, align="right", bold=True
            )

    def _show_ways_on(self, ui: Ui, strip: Rect) -> None:
        app, status = self.app, self.moments[self.at].view.status
        eyes = tr("See as {side}", side=team_name(self.display.cast, self._eyes))
        label = tr("Lift the fog") if self._is_fogged else eyes
        if ui.button(Rect(strip.x + 224, strip.y, 240, 42), label, key="fog", intent=Intent.DANGER):
            self._is_fogged ^= True
            until, playing = self._until, self.playing
            self._go_to(self.record, self.commands)
            self._until, self.playing = until, playing
        leave = strip.move_to(width=120, right=strip.right)
        why_not = "" if status.awaited() else tr("The match is over.")
        if ui.button(Rect(leave.x - 228, strip.y, 220, 42), tr("Play from here"), why_not=why_not):
            self.playing = False
            app.push(TakeOverScreen(app, self.record, self.commands, status, self._eyes))
        if ui.button(leave, tr("Back")) or ui.backed_out():
            app.dismiss(self)

    def _open(self, point: TurningPoint, showing: Showing) -> None:
        if point != self.point:
            self._is_fogged, self._eyes = True, self._match.setup.teams[point.side]
            truth = [m for m in timeline(self._match, None) if m.commands <= point.command][-1]
            self.point, self._hidden = point, [truth.view.units[key] for key in point.hidden]
            self._frame([unit.pos for unit in truth.view.units.values()])
        is_better = showing is Showing.BETTER
        self._go_to(
            with_better_turn(self._match, point) if is_better else self._match, point.command
        )
        self.playing, self._until = (
            showing is not Showing.OUTSET,
            None if is_better else point.until,
        )

    def _frame(self, tiles: list[Pos]) -> None:
        """The thick of the fight, and as much else as fits between the panels."""
        ui, camera = self.app.ui, self.display.board.camera
        thick = min(tiles, key=partial(_spread, tiles), default=0)
        side = Rect(0, 0, WIDTH + MARGIN, 240)
        cards = side.move_to(height=380, right=ui.area.right)
        chart = ui.area.move_to(topleft=(side.right, ui.area.bottom - _CHART - MARGIN))
        camera.centre_on(thick)
        camera.keep_clear([thick, *tiles], [ui.pixels(box) for box in (side, cards, chart)])

    def _go_to(self, record: Record, commands: int) -> None:
        team = self._eyes if self._is_fogged else None
        if record is not self.record or team != self.team:
            self.record, self.team, self.moments = record, team, timeline(record, team)
        self.playing, self._until, self._is_untouched = False, None, False
        self.seek_command(commands)


def _spread(tiles: list[Pos], centre: Pos) -> int:
    return sum(distance(centre, pos) for pos in tiles)
