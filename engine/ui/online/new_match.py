"""Setting up a match on a server."""

from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace
from pygame import Rect

from engine.content.maps.library import skirmish_maps
from engine.errors import FoglineError
from engine.play.lan.lobby import CLOSED, MAX_LIVE_CLOCK
from engine.play.online import ListedMatch, MatchPlan, Online
from engine.play.record import HUMAN, REMOTE
from engine.rules.model.gamemap import MAX_SIDES
from engine.ui.i18n.translate import sentence, tr
from engine.ui.input.bindings import Intent
from engine.ui.lan.phrases import span_text, team_label
from engine.ui.lan.seat_table import CONTROLS
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.menus.lineup.board_panel import BoardPanel
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui

_HOUR, _DAY = 3600, 24 * 3600
_CLOCKS = 60, 120, 300, 12 * _HOUR, _DAY, 3 * _DAY, 0
_OPPONENTS = [control for control in CONTROLS if control != HUMAN]


class NewMatchScreen(Screen):
    def __init__(
        self, app: App, online: Online, server: str, enter: Callable[[bytes], None]
    ) -> None:
        super().__init__(app)
        self._online = online
        self._server = server
        self._enter = enter
        self._panel = BoardPanel(app, BoardChoice.usual(), lambda board: None)
        self._controls = [REMOTE] * MAX_SIDES
        self._teams = list(range(MAX_SIDES))
        self._clock = _DAY
        self._is_listed = False
        self._asked: Future[ListedMatch] | None = None

    def update(self, seconds: float) -> None:
        if self._asked and self._asked.done():
            asked, self._asked = self._asked, None
            try:
                game = asked.result().game
            except FoglineError as error:
                self.app.toasts.warn(sentence(error))
            else:
                self.app.dismiss(self)
                self._enter(game)
        elif self._asked:
            self.app.stir()

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("New match"))
        left, right = body.move_to(width=800), body.move_to(width=388, right=body.right)
        self._show_seats(ui, ui.panel(left.move_to(height=270), tr("Players")))
        time = left.move_to(y=left.y + 282, height=164)
        self._show_clock(ui, ui.panel(time, tr("Time for each turn")))
        self._show_audience(ui, ui.panel(left.move_to(height=106, bottom=left.bottom)))
        self._panel.show(ui, right)
        if back_button(ui, foot):
            self.app.dismiss(self)
        why_not = tr("Asking the server.") if self._asked else ""
        if self._panel.choice.units:
            why_not = tr("A server plays only with its own unit data.")
        main = foot.move_to(width=260, right=foot.right)
        if ui.button(main, tr("Create"), primary=True, intent=Intent.END_TURN, why_not=why_not):
            self._asked = self._online.create(self._server, self._plan())

    @property
    def _sides(self) -> int:
        return len(self._panel.choice.map.camps)

    def _show_seats(self, ui: Ui, room: Rect) -> None:
        for side, line in enumerate(rows(room, 42, 6, MAX_SIDES)):
            if side >= self._sides:
                words = tr("This map has no seat here.")
                ui.text(
                    line.move(54, 0).move_to(width=line.width - 244),
                    words,
                    14,
                    theme.FAINT,
                    "centre",
                )
                continue
            ui.sprite(line.move_to(width=44), f"emblem/{side}", 3, side)
            player = Rect(line.x + 54, line.y, line.width - 244, line.height)
            if side == 0:
                ui.plate(player, theme.PANEL, theme.GOLD_DEEP, bevel=False)
                ui.text(player, self._online.name, align="centre", bold=True)
            else:
                self._controls[side] = ui.choice(
                    player, "", self._controls[side], _OPPONENTS, _name, key=f"player {side}"
                )
            if self._controls[side] != CLOSED:
                team = line.move_to(width=180, right=line.right)
                self._teams[side] = ui.choice(
                    team, "", self._teams[side], range(MAX_SIDES), team_label, key=f"team {side}"
                )

    def _show_clock(self, ui: Ui, room: Rect) -> None:
        strip = room.move_to(height=42)
        for clock, box in zip(_CLOCKS, columns(strip, len(_CLOCKS), 4), strict=True):
            label = span_text(clock) if clock else tr("No clock")
            if ui.button(box, label, key=f"clock {clock}", on=clock == self._clock):
                self._clock = clock
        about = tr("Play when you can, and see what happened meanwhile.")
        if 0 < self._clock <= MAX_LIVE_CLOCK:
            about = tr("A live match, played at one sitting.")
        if self._clock:
            about += " " + tr("Whoever misses three turns in a row resigns.")
        ui.text(room.move_to(height=26, bottom=room.bottom), about, 14, theme.DIM)

    def _show_audience(self, ui: Ui, room: Rect) -> None:
        choices = {False: tr("By invitation"), True: tr("Open to anyone")}
        line = room.move_to(height=42)
        ui.text(line, tr("Who may join"), theme.HEADING, theme.GOLD, bold=True)
        boxes = columns(line.move_to(width=500, right=line.right), 2, 4)
        for (is_listed, label), box in zip(choices.items(), boxes, strict=True):
            if ui.button(box, label, on=is_listed == self._is_listed):
                self._is_listed = is_listed
        about = tr("You will be given an invitation, to send to whom you like.")
        if self._is_listed:
            about = tr("It is listed under Open matches until its seats are taken.")
        ui.text(room.move_to(height=26, bottom=room.bottom), about, 14, theme.DIM)

    def _plan(self) -> MatchPlan:
        choice, rules = self._panel.choice, self._panel.choice.catalog.rules
        sides = [side for side in range(self._sides) if self._controls[side] != CLOSED]
        # By name it is rated. Any other map is sent as it is to be played.
        plan = MatchPlan(
            choice.board.map,
            rules,
            tuple(self._controls[side] for side in sides),
            tuple(self._teams[side] for side in sides),
            clock=self._clock,
            listed=self._is_listed,
        )
        if choice.map_name in skirmish_maps(rules):
            return replace(plan, map=choice.map_name, length=choice.length, budget=choice.budget)
        return plan


def _name(control: str) -> str:
    return tr(CONTROLS[control])
