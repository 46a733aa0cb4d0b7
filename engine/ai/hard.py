"""The bot that looks ahead: it tries whole turns, and the replies, on guesses at the fog."""

from typing import NamedTuple

from engine.ai.choices import Choice
from engine.ai.errands import Errands, hunt
from engine.ai.guesswork import guess_state
from engine.ai.personalities import NormalBot
from engine.ai.rollout import roll_out
from engine.ai.situation import Situation
from engine.ai.tactician import Tactician
from engine.ai.temper import Temper
from engine.grid.position import distance
from engine.rules.rng import Rng
from engine.rules.unit import Side, Unit, UnitId

NODES = 560
"""A turn's budget. A rollout costs a node for each unit on the board, and more on a large map."""
_TILES_PER_NODE = 4096
_FEWEST_ROLLOUTS = 6
_SEED_LIMIT = 1 << 32


class Style(NamedTuple):
    """One way to play the rest of a turn. The same style on the same view gives the same turn."""

    temper: Temper
    errands: Errands
    seed: int


class HardBot(NormalBot):
    """Holds a knockout among styles of play, and follows the winner until the fog surprises it."""

    def __init__(self, side: Side, seed: int) -> None:
        super().__init__(side, seed)
        self._dice = Rng(self.rng.below(_SEED_LIMIT))
        self._nodes = 0
        self._planned: Errands = {}
        self._allowed_for: set[UnitId] | None = None

    def begin_turn(self, situation: Situation) -> None:
        super().begin_turn(situation)
        self.temper, self._planned = NormalBot.temper, self.errands
        self._nodes, self._allowed_for = NODES, None

    def next_order(self, situation: Situation, waiting: list[Unit]) -> tuple[Unit, Choice]:
        seen = {foe.id for foe in situation.foes}
        if self._allowed_for is None or seen - self._allowed_for:
            self._allowed_for = seen
            self._search(situation)
        return super().next_order(situation, waiting)

    def _search(self, situation: Situation) -> None:
        view = situation.view
        if not _is_engaged(situation):
            return
        units = len(view.units) + len(self.memory.lurkers)
        price = max(units, 8) * (
            1 + view.land.grid.width * view.land.grid.height // _TILES_PER_NODE
        )
        # While enemies are unseen, some of the budget is kept for when they turn up.
        rollouts = self._nodes * (2 if self.memory.lurkers else 3) // 3 // price
        if rollouts < _FEWEST_ROLLOUTS:
            return
        self._nodes -= rollouts * price
        field = [Style(self.temper, self.errands, self._dice.below(_SEED_LIMIT))]
        field += [self._invent(situation) for _ in range(rollouts // 2 - 1)]
        _adopt(self, self._knockout(situation, field))

    def _knockout(self, situation: Situation, field: list[Style]) -> Style:
        """Each round is played on a fresh guess, and the better half by total goes through."""
        totals = dict.fromkeys(range(len(field)), 0)
        while len(totals) > 1:
            guess, seed = guess_state(situation, self._dice), self._dice.below(_SEED_LIMIT)
            for number in totals:
                double = _adopt(self.understudy(), field[number])
                totals[number] += roll_out(guess, double, self._planned, seed)
            best = sorted(totals, key=lambda number: -totals[number])[: (len(totals) + 1) // 2]
            totals = {number: totals[number] for number in best}
        return field[next(iter(totals))]

    def _invent(self, situation: Situation) -> Style:
        dice, usual = self._dice, Tactician.temper
        temper = usual._replace(
            caution=usual.caution * dice.choice((0, 40, 70, 100, 150, 250)) // 100,
            wariness=usual.wariness * dice.choice((30, 60, 100, 100, 200)) // 100,
            focus=usual.focus * dice.choice((100, 200)) // 100,
            greed=dice.choice((30, 100, 150)),
            drive=usual.drive * dice.choice((30, 100, 100)) // 100,
            whim=dice.choice((10, 80, 160)),
            disorder=dice.choice((0, 50, 100)),
        )
        attacks = situation.foes and not situation.view.setup.map.objectives and not dice.below(4)
        errands = hunt(situation, situation.squad) if attacks else self._planned
        return Style(temper, errands, dice.below(_SEED_LIMIT))


def _adopt(bot: Tactician, style: Style) -> Tactician:
    bot.temper, bot.errands, bot.rng = style.temper, style.errands, Rng(style.seed)
    return bot


def _is_engaged(situation: Situation) -> bool:
    """Whether blows could be struck before the next turn. Until then there is little to weigh."""
    return any(
        distance(unit.pos, foe.pos) <= situation.view.stats(unit).move + situation.span(foe)
        for foe, _, _ in (*situation.contacts, *situation.lurkers)
        for unit in situation.squad
    )
