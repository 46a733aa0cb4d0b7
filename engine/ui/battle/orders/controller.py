"""A human's controls in battle: from clicks, keys and buttons to orders."""

from collections.abc import Callable

from engine.grid.position import Pos, distance
from engine.render.scene import Scene
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.blaze import is_decided
from engine.rules.model.commands import Command, Flag, Undo
from engine.rules.model.unit import Side, Unit
from engine.rules.queries.checks import refusal
from engine.rules.queries.deduction import suspects
from engine.ui.battle.hud.forecast_panel import show_forecast
from engine.ui.battle.orders.action_bar import show_action_bar
from engine.ui.battle.orders.adviser import Adviser
from engine.ui.battle.orders.danger import Peril, aftermath
from engine.ui.battle.orders.highlights import show_orders
from engine.ui.battle.orders.key_hints import back_caption, order_hints
from engine.ui.battle.orders.order_input import OrderInput, Step
from engine.ui.battle.orders.side_orders import Aiming, SideOrders
from engine.ui.battle.orders.turn_end import TurnEnd
from engine.ui.battle.orders.unit_rota import UnitRota
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui


class Controller:
    def __init__(
        self, app: App, display: TeamDisplay, side: Side, send: Callable[[Command], None]
    ) -> None:
        self.side_orders = SideOrders(app, display, side, send)
        self.orders = OrderInput(display.view, side, self.side_orders.send_order, app.settings)
        self.adviser = Adviser(app, display.board, self.orders, self.side_orders)
        self.flagging = False
        """A click on the board plants or pulls a flag."""
        self.last_click: Pos | None = None
        """Until the cursor leaves it. An enemy just struck is not being asked for its danger."""
        self._app = app
        self._display = display
        self._send = send
        self._turn_end = TurnEnd(app, self.orders, self.side_orders, send)
        self._rota = UnitRota(self.orders)

    @property
    def unit(self) -> Unit | None:
        return self.orders.plan.unit if self.orders.plan else None

    def decorate(self, scene: Scene) -> None:
        show_orders(scene, self.orders, self._display.cast)
        self.side_orders.decorate(scene)

    def resume(self) -> None:
        """Carries on with whatever was waiting for the last command to be shown."""
        if not self._turn_end.carry_on() and self.orders.resume():
            self._app.toasts.tell(tr("The move uncovered an enemy. Choose your action again."))

    def offer(self) -> bool:
        """The next unit. False if none is due."""
        if self.side_orders.aiming or not (unit := self._rota.due()) or self.flagging:
            return False
        self.orders.offer(unit)
        self._display.board.point_at(unit.pos)
        return True

    @property
    def peril(self) -> Peril | None:
        """Of the unit being given orders, as they would leave it."""
        orders, outcome = self.orders, self.orders.preview
        if outcome is None:
            return None
        view = aftermath(orders.view, outcome, orders.final_facing(outcome.plan))
        unit = view.units.get(outcome.plan.unit.id)
        return Peril(unit, self._display.threats_to(unit, view)) if unit else None

    def choose(self, unit: Unit) -> None:
        """From the squad strip. Raises RefusedError for one that is done."""
        self.reset()
        self.flagging = False
        self.orders.select(unit)

    def show(self, ui: Ui) -> None:
        orders, display = self.orders, self._display
        self._take_side_orders(ui)
        if self.side_orders.aiming:
            self.side_orders.show(ui)
        elif orders.preview:
            show_forecast(ui, display, orders.preview, orders.step is Step.FACING, self.peril)
        if orders.step is Step.CHOICE and show_action_bar(ui, orders):
            self._rest_cursor()
        if ui.active:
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
            self.side_orders.hover(board.cursor)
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

    def reset(self) -> None:
        """Drops whatever was being planned."""
        self.orders.reset()
        self.side_orders.reset()

    def next_unit(self) -> None:
        if self.side_orders.aiming:
            self.side_orders.next_tile()
        elif unit := self._rota.next_idle():
            self.orders.select(unit)
            self._display.board.point_at(unit.pos)
        else:
            self._app.toasts.tell(tr("Every unit has had its go. End the turn when you are ready."))

    def end_turn(self) -> None:
        self._turn_end.begin()

    def toggle_quick_orders(self) -> None:
        self._app.settings.quick_orders ^= True
        self._app.keep_settings()
        is_on = self.orders.is_quick
        self._app.toasts.tell(tr("Quick orders are on.") if is_on else tr("Quick orders are off."))

    def undo(self) -> None:
        self.reset()
        self._send(Undo(self.orders.side))

    def why_no_undo(self) -> str:
        reason = refusal(self.orders.view, Undo(self.orders.side))
        return tr(reason.value) if reason else ""

    def flag(self, pos: Pos) -> None:
        self.reset()
        self._send(Flag(self.orders.side, pos, pos not in self.orders.view.chart.flags))

    def _take_side_orders(self, ui: Ui) -> None:
        """Pressed while it is being aimed, each button puts its order away again."""
        side_orders = self.side_orders
        aiming, claims = (
            side_orders.aiming,
            is_decided(self.orders.view) and not side_orders.may_name,
        )
        for intent, kind, begin in (
            (Intent.POWER, Aiming.POWER, side_orders.use_power),
            (Intent.BLAZE, Aiming.BLAZE, side_orders.claim if claims else side_orders.name_blaze),
        ):
            if ui.take(intent):
                self.reset()
                if aiming is not kind:
                    begin()
        if side_orders.aiming:
            self.orders.reset()
            self.flagging = False

    def _click(self, pos: Pos) -> None:
        orders, view, side_orders = self.orders, self.orders.view, self.side_orders
        other = view.unit_at(pos)
        is_own = other is not None and other.side == orders.side
        # The naming can wait for a player who goes straight to a unit.
        if side_orders.aiming is Aiming.BLAZE and is_own and pos not in view.setup.map.beacons:
            side_orders.reset()
        if side_orders.aiming:
            side_orders.click(pos)
        elif self.flagging:
            self.flag(pos)
        elif orders.step is Step.IDLE and other and view.team_of(other) != view.team:
            self._display.pinned ^= {other.id}
        else:
            orders.click(pos)

    def _back(self, ui: Ui) -> None:
        """With nothing to cancel, a right click flags a doubtful tile, as in Minesweeper."""
        view, pos = self.orders.view, self._display.board.cursor
        by_mouse = not (ui.input.key or ui.input.pad_button)
        doubtful = suspects(view) | view.land.grid.bits(view.chart.flags)
        is_free = self.orders.plan is None or self.orders.is_offered
        if self.flagging:
            self.flagging = False
        elif self.side_orders.aiming:
            self.side_orders.reset()
        elif by_mouse and is_free and pos is not None and view.land.grid.has(doubtful, pos):
            self.flag(pos)
        elif self.orders.back():
            self._rest_cursor()
        elif not by_mouse:
            ui.input.intent = Intent.MENU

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

    def _hints(self, ui: Ui) -> list[tuple[str, str]]:
        back, cursor = back_caption(ui.inputs), self._display.board.cursor
        if self.side_orders.aiming:
            return self.side_orders.hints(ui, back)
        if self.flagging:
            return [(ui.inputs.confirm_caption(), tr("Plant or pull a flag")), (back, tr("Done"))]
        is_on_foe = cursor in self.orders.foes() and cursor != self.last_click
        return order_hints(ui.inputs, self.orders, is_on_foe)
