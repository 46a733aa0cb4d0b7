"""Hints: asking the hard bot, and laying its advice out for the player to confirm or cancel."""

from engine.play.bots.hint import Hint
from engine.rules.model.commands import NameBlaze, UsePower
from engine.ui.battle.orders.order_input import OrderInput
from engine.ui.battle.orders.plans import plan_from
from engine.ui.battle.orders.side_orders import SideOrders
from engine.ui.board_view import BoardView
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App


class Adviser:
    def __init__(
        self, app: App, board: BoardView, orders: OrderInput, side_orders: SideOrders
    ) -> None:
        self._app = app
        self._board = board
        self._orders = orders
        self._side_orders = side_orders
        self._hint: Hint | None = None

    @property
    def is_thinking(self) -> bool:
        return self._hint is not None

    def ask(self) -> None:
        """Asking again does not begin again, or an impatient player would never be answered."""
        self._orders.reset()
        self._side_orders.reset()
        if self._hint:
            self._app.toasts.tell(tr("Working it out…"))
        else:
            self._hint = Hint(self._orders.view, self._orders.side, self._app.platform.run_bot)

    def collect(self) -> None:
        advice = self._hint.poll() if self._hint else None
        if advice is None:
            return
        self.drop()
        if plan := plan_from(self._orders.view, advice):
            self._orders.adopt(plan)
            self._board.point_at(plan.path[-1] if plan.target is None else plan.target)
            self._app.toasts.tell(tr("This is what the hard bot would do."))
        elif advice and isinstance(advice[0], UsePower):
            self._side_orders.propose(advice[0])
            self._app.toasts.tell(tr("The hard bot would use the power now."))
        elif advice and isinstance(advice[0], NameBlaze):
            self._side_orders.propose(advice[0])
            self._app.toasts.tell(tr("This is what the hard bot would do."))
        else:
            self._app.toasts.tell(tr("The hard bot would end the turn."))

    def drop(self) -> None:
        if self._hint:
            self._hint.close()
        self._hint = None
