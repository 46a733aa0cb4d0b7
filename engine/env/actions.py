"""Commands as the numbers of one discrete space."""

from typing import TypeAlias

from engine.grid.bitboard import diamond
from engine.grid.position import FACINGS, Facing, Pos, unpack
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Catalog
from engine.rules.model.commands import Act, Command, Move, Wait
from engine.rules.model.unit import MAX_SQUAD, Side
from engine.rules.model.world import View
from engine.rules.queries.options import legal_commands

END_TURN = 0

_Order: TypeAlias = tuple[str, int, int]
"""What to do, and the offset from the unit of the tile to do it to."""


class ActionTable:
    """Zero ends the turn. Each unit then has a block of orders, all relative to where it stands.

    So the space has the same size on every map.
    """

    def __init__(self, catalog: Catalog, slots: int) -> None:
        stride = max(kind.move for kind in catalog.classes)
        reach = max(kind.reach[1] + kind.height_reach for kind in catalog.classes)
        orders = [("wait", *facing.offset) for facing in FACINGS]
        orders += [("move", *offset) for offset in diamond(1, stride)]
        # Only what the unit data uses is numbered, so a new ability moves no number for the rest.
        for action in sorted(catalog.actions):
            offsets = diamond(*ABILITIES[action].span or (1, reach))
            orders += [(action.name.lower(), *offset) for offset in offsets]
        self.orders: list[_Order] = orders
        self.size = 1 + slots * len(orders)
        self._numbers = {order: number for number, order in enumerate(orders)}

    def legal(self, view: View, side: Side) -> dict[int, Command]:
        """A side's commands by number. It has none outside its turn."""
        found: dict[int, Command] = {}
        for command in legal_commands(view, side):
            if isinstance(command, Wait):
                for facing in FACINGS:
                    found[self._waiting(command, facing)] = Wait(side, command.unit, facing)
            elif isinstance(command, Move):
                found[self._aimed(view, command, "move", command.path[-1])] = command
            elif isinstance(command, Act):
                verb = command.action.name.lower()
                found[self._aimed(view, command, verb, command.target)] = command
            else:
                found[END_TURN] = command
        return found

    def _waiting(self, command: Wait, facing: Facing) -> int:
        return self._number(command.unit, ("wait", *facing.offset))

    def _aimed(self, view: View, command: Move | Act, verb: str, target: Pos) -> int:
        (x, y), (to_x, to_y) = unpack(view.units[command.unit].pos), unpack(target)
        return self._number(command.unit, (verb, to_x - x, to_y - y))

    def _number(self, unit: int, order: _Order) -> int:
        return 1 + unit % MAX_SQUAD * len(self.orders) + self._numbers[order]
