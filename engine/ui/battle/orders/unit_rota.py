"""Which unit comes next: when the player asks for one, and unasked after each order."""

from engine.rules.model.unit import Stage, Unit, UnitId
from engine.ui.battle.orders.order_input import OrderInput


class UnitRota:
    def __init__(self, orders: OrderInput) -> None:
        self._orders = orders
        self._last_chosen = -1
        self._round = 0
        self._stages: dict[UnitId, Stage] = {}

    def next_idle(self) -> Unit | None:
        return self._after_last(self._orders.idle_units())

    def due(self) -> Unit | None:
        """Once after each order, and with quick orders as the turn begins too."""
        orders, view = self._orders, self._orders.view
        stages = {unit.id: unit.stage for unit in view.soldiers() if unit.side == orders.side}
        before, is_new_turn = self._stages, self._round != view.status.round
        self._stages, self._round = stages, view.status.round
        if is_new_turn:
            self._last_chosen, before = -1, {}
        is_due = (orders.is_quick or any(stages.values())) if is_new_turn else stages != before
        if not is_due or orders.plan:
            return None
        ready = [view.units[key] for key, stage in stages.items() if stage is Stage.READY]
        # One that an undo or a power gave its go back is first, and those on beacons are last.
        revived = [unit for unit in ready if before.get(unit.id)]
        free = [unit for unit in ready if unit.pos not in view.setup.map.beacons]
        return self._after_last(revived or free or ready)

    def _after_last(self, units: list[Unit]) -> Unit | None:
        unit = min(units, key=lambda unit: unit.id <= self._last_chosen, default=None)
        self._last_chosen = unit.id if unit else self._last_chosen
        return unit
