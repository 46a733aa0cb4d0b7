"""The bot that every other should beat."""

from engine.ai.bot import Bot
from engine.grid.position import FACINGS
from engine.rules.model.catalog import STANDARD
from engine.rules.model.commands import Act, Command, Move, Wait
from engine.rules.model.unit import Stage
from engine.rules.model.world import View
from engine.rules.queries.options import Moves, side_commands, targets


class RandomBot(Bot):
    """Picks a unit, then any one of the things that it can do."""

    rules = STANDARD

    def choose(self, view: View) -> Command:
        side, rng = self.side, self.rng
        if (decisions := side_commands(view, side)) and rng.below(2):
            return rng.choice(decisions)
        unit = rng.choice(view.unspent(side))
        acts = [(act, pos) for act in view.stats(unit).actions for pos in targets(view, unit, act)]
        moves = Moves(view, unit) if unit.stage is Stage.READY else None
        stops = moves.stops.bit_count() if moves else 0
        pick = rng.below(stops + len(acts) + 1)
        if moves and pick < stops and (path := moves.path(view.land.grid.nth(moves.stops, pick))):
            return Move(side, unit.id, path)
        if pick < stops + len(acts):
            return Act(side, unit.id, *acts[pick - stops])
        return Wait(side, unit.id, rng.choice(FACINGS))
