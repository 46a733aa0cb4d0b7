"""A human's controls in battle: from clicks, keys and buttons to orders."""

from collections.abc import Callable

from pygame import Rect

from engine.grid.position import Pos, distance
from engine.play.bots.process_source import Hint
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.scene import Scene
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Command, EndTurn, Flag, Undo
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Side, Unit
from engine.rules.queries.checks import refusal
from engine.rules.queries.deduction import suspects
from engine.ui.battle.hud.forecast_panel import show_forecast
from engine.ui.battle.orders.highlights import show_orders
from engine.ui.battle.orders.order_input import OrderInput, Step
from engine.ui.battle.orders.plans import plan_from
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.dialog import Answer, Dialog
from engine.ui.toolkit.widgets import Ui

_CONFIRM_HINTS = {
    Step.IDLE: mark("Choose a unit"),
    Step.PATH: mark("Choose a tile or an enemy"),
    Step.CHOICE: mark("Choose"),
    Step.TARGET: mark("Confirm the target"),
    Step.FACING: mark("Face this way and finish"),
}


class Controller:
    def __init__(
        self, app: App, display: TeamDisplay, side: Side, send: Callable[[Command], None]
    ) -> None:
        self.orders = OrderInput(display.view, side, send)
        self.flagging = False
        """A click on the board plants or pulls a flag."""
        self.last_click: Pos | None = None
        """Until the cursor leaves it. An enemy just struck is not being asked for its danger."""
        self._app = app
        self._display = display
        self._send = send
        self._last_chosen = -1
        self._hint: Hint | None = None

    @property
    def unit(self) -> Unit | None:
        return self.orders.plan.unit if self.orders.plan else None

    def decorate(self, scene: Scene) -> None:
        show_orders(scene, self.orders, self._display.cast)

    def show(self, ui: Ui) -> None:
        orders, display = self.orders, self._display
        if orders.preview:
            show_forecast(ui, display, orders.preview)
        if orders.step is Step.CHOICE:
            self._show_choices(ui)
        ui.hints((ui.area.centerx, ui.area.bottom - 22), self._hints(ui))

    def steer(self, ui: Ui) -> None:
        """Raises RefusedError for a click that cannot be obeyed."""
        orders, board = self.orders, self._display.board
        action = orders.plan.action if orders.plan else None
        ability = None if action is None else ABILITIES[action]
        aims_at_ground = ability and ability.target is Target.TILE and not ability.harms
        bodies = not (self.flagging or aims_at_ground or orders.step is Step.FACING)
        chosen = board.steer(ui, units=bodies, arrows=orders.step is not Step.CHOICE)
        if ui.active:
            orders.hover(board.cursor)
        before = orders.step, self.unit
        if board.cursor != self.last_click:
            self.last_click = None
        if chosen is not None:
            self.last_click = chosen
            self._click(chosen)
        elif ui.backed_out():
            self._back(ui)
        if (orders.step, self.unit) != before:
            ui.sounds.append("select")
            ui.focus = None

    @property
    def is_thinking(self) -> bool:
        return self._hint is not None

    def ask_for_hint(self) -> None:
        self.drop_hint()
        self.orders.reset()
        self._hint = Hint(self.orders.view, self.orders.side, self._app.platform.run_bot)

    def collect_hint(self) -> None:
        """Lays the advice out as a plan, for the player to confirm or cancel."""
        advice = self._hint.poll() if self._hint else None
        if advice is None:
            return
        self.drop_hint()
        if plan := plan_from(self.orders.view, advice):
            self.orders.adopt(plan)
            self._display.board.point_at(plan.path[-1] if plan.target is None else plan.target)
            self._app.toasts.tell(tr("This is what the hard bot would do."))
        else:
            self._app.toasts.tell(tr("The hard bot would end the turn."))

    def drop_hint(self) -> None:
        if self._hint:
            self._hint.close()
        self._hint = None

    def next_unit(self) -> None:
        if idle := self.orders.idle_units():
            unit = next((unit for unit in idle if unit.id > self._last_chosen), idle[0])
            self._last_chosen = unit.id
            self.orders.select(unit)
            self._display.board.point_at(unit.pos)
        else:
            self._app.toasts.tell(tr("Every unit has had its go. End the turn when you are ready."))

    def end_turn(self) -> None:
        orders = self.orders
        orders.reset()
        if idle := len(orders.idle_units()):
            text = tr("Units that can still move or act: {count}.", count=idle)
            end = Answer(tr("End turn"), lambda: self._send(EndTurn(orders.side)), Intent.END_TURN)
            answers = [end, Answer(tr("Keep playing"))]
            self._app.push(Dialog(self._app, tr("End your turn?"), text, answers))
        else:
            self._send(EndTurn(orders.side))

    def undo(self) -> None:
        self.orders.reset()
        self._send(Undo(self.orders.side))

    def why_no_undo(self) -> str:
        reason = refusal(self.orders.view, Undo(self.orders.side))
        return tr(reason.value) if reason else ""

    def flag(self, pos: Pos) -> None:
        self.orders.reset()
        self._send(Flag(self.orders.side, pos, pos not in self.orders.view.chart.flags))

    def _click(self, pos: Pos) -> None:
        orders, view = self.orders, self.orders.view
        other = view.unit_at(pos)
        if self.flagging:
            self.flag(pos)
        elif orders.step is Step.IDLE and other and view.team_of(other) != view.team:
            self._display.pinned ^= {other.id}
        else:
            orders.click(pos)

    def _back(self, ui: Ui) -> None:
        """With nothing to cancel, a right click flags a doubtful tile, as in Minesweeper."""
        view, pos = self.orders.view, self._display.board.cursor
        if self.flagging:
            self.flagging = False
        elif self.orders.back():
            self._rest_cursor()
        elif ui.input.key or ui.input.pad_button:
            ui.input.intent = Intent.MENU
        elif pos is not None and (
            pos in view.chart.flags or view.land.grid.has(suspects(view), pos)
        ):
            self.flag(pos)

    def _rest_cursor(self) -> None:
        """Keys and pads start from the likeliest tile: an enemy to aim at, or else the unit."""
        orders, plan = self.orders, self.orders.plan
        if plan is None or self._app.inputs.device is Device.MOUSE:
            return
        tiles = orders.aims.get(plan.action, []) if plan.action is not None else []
        foes = orders.foes()
        best = min(
            tiles, key=lambda pos: (pos not in foes, distance(pos, plan.path[-1])), default=None
        )
        self._display.board.point_at(plan.path[-1] if best is None else best)

    def _show_choices(self, ui: Ui) -> None:
        orders, plan = self.orders, self.orders.plan
        assert plan is not None
        count = len(orders.aims) + plan.moves + 1
        bar = Rect(0, 0, count * 128 + 8, 56).move_to(
            midbottom=(ui.area.centerx, ui.area.bottom - 40)
        )
        ui.panel(bar)
        boxes = iter(columns(bar.inflate(-12, -12), count, 4))
        foes = orders.foes()
        obvious = next(
            (act for act, tiles in orders.aims.items() if foes.intersection(tiles)), None
        )
        if plan.moves and ui.button(next(boxes), tr("Move"), icon="move", primary=obvious is None):
            orders.move()
        for action, tiles in list(orders.aims.items()):
            label, icon = tr(ABILITY_LOOKS[action].label), ABILITY_LOOKS[action].icon
            why_not = "" if tiles else _why_no_target(plan.unit, action)
            if ui.button(next(boxes), label, icon=icon, primary=action is obvious, why_not=why_not):
                orders.choose(action)
                self._rest_cursor()
        only_waits = not plan.moves and not any(orders.aims.values())
        tip = tr("Finish, facing a way you choose")
        if ui.button(next(boxes), tr("Wait"), icon="wait", primary=only_waits, tip=tip):
            orders.choose_facing()
            self._rest_cursor()

    def _hints(self, ui: Ui) -> list[tuple[str, str]]:
        step, plan, inputs = self.orders.step, self.orders.plan, ui.inputs
        mouse = inputs.device is Device.MOUSE
        confirm = inputs.confirm_caption()
        back = tr("Right click") if mouse else inputs.caption(Intent.CANCEL)
        if self.flagging:
            return [(confirm, tr("Plant or pull a flag")), (back, tr("Done"))]
        if step is Step.IDLE:
            flag = back if mouse else inputs.caption(Intent.FLAG)
            others = [] if mouse else [(inputs.caption(Intent.NEXT_UNIT), tr("Next unit"))]
            cursor = self._display.board.cursor
            asks = cursor in self.orders.foes() and cursor != self.last_click
            words = tr("Pin its danger zone, in red") if asks else tr(_CONFIRM_HINTS[step])
            return [(confirm, words), *others, (flag, tr("Flag a mine"))]
        again = step is Step.CHOICE and mouse and plan is not None and plan.moves
        words = (
            tr("The ghost to move, or an enemy to attack") if again else tr(_CONFIRM_HINTS[step])
        )
        return [(confirm, words), (back, tr("Back"))]


def _why_no_target(unit: Unit, action: Action) -> str:
    if ABILITIES[action].mines > unit.stock:
        return tr(Refusal.NO_MINES_LEFT.value)
    return tr(ABILITY_LOOKS[action].no_target)
