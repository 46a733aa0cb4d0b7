"""Ending a turn: asking first if something would be wasted, and turning units to the enemy."""

from collections.abc import Callable

from engine.rules.model.commands import Command, EndTurn, Wait
from engine.rules.model.unit import Stage
from engine.ui.battle.orders import plans
from engine.ui.battle.orders.order_input import OrderInput, Step
from engine.ui.battle.orders.side_orders import SideOrders
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App
from engine.ui.toolkit.dialog import Answer, Dialog


class TurnEnd:
    def __init__(
        self,
        app: App,
        orders: OrderInput,
        side_orders: SideOrders,
        send: Callable[[Command], None],
    ) -> None:
        self._app = app
        self._orders = orders
        self._side_orders = side_orders
        self._send = send
        self._unsent: list[Command] = []
        self._round = 0

    def begin(self) -> None:
        """With quick orders, a unit may stay where it is unquestioned, unless it has a target."""
        orders, view = self._orders, self._orders.view
        idle, undone = orders.idle_units(), []
        words = mark("Units that can still move or act: {count}.")
        if orders.is_quick:
            words = mark("Units that could attack or heal from where they stand: {count}.")
            idle = [unit for unit in idle if plans.has_target(view, unit)]
        if orders.step is not Step.PATH and orders.plan and orders.plan.moves:
            undone.append(tr("The move that you laid out has not been made."))
        if idle:
            undone.append(tr(words, count=len(idle)))
        if idle and view.land.tuning.lie_in_wait:
            undone.append(tr("Armed ones will lie in wait without turning."))
        if self._side_orders.has_spare_go:
            undone.append(tr("Your commander could give a unit another go."))
        if not undone:
            return self._end()
        answers = [Answer(tr("End turn"), self._end, Intent.END_TURN), Answer(tr("Keep playing"))]
        return self._app.push(Dialog(self._app, tr("End your turn?"), " ".join(undone), answers))

    def carry_on(self) -> bool:
        """Sends the next command, if there is one. The last unit to wait ends the turn itself."""
        if self._round != self._orders.view.status.round:
            self._unsent.clear()
        if not self._unsent:
            return False
        self._send(self._unsent.pop(0))
        return True

    def _end(self) -> None:
        self._orders.reset()
        self._side_orders.reset()
        orders, side = self._orders, self._orders.side
        moved = [unit for unit in orders.view.unspent(side) if unit.stage is Stage.MOVED]
        ways = {unit: orders.parting_facing(unit, unit.pos, unit.facing) for unit in moved}
        self._unsent = [Wait(side, u.id, way) for u, way in ways.items() if way != u.facing]
        self._unsent.append(EndTurn(side))
        self._round = orders.view.status.round
        self.carry_on()
