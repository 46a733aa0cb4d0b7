"""What a bot keeps in mind beyond its view. It plays soundly with none of it, as after a load."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai.belief.hidden_enemies import HiddenEnemy, likely_class, sighted_at
from engine.ai.belief.mine_odds import CERTAIN, mine_odds
from engine.ai.belief.roster import EnemyRoster
from engine.ai.belief.trails import Trails
from engine.grid.bitboard import Bits, diamond
from engine.grid.position import Facing, Pos, distance
from engine.rules.mechanics.deployment import fresh_unit
from engine.rules.model import events as ev
from engine.rules.model.knowledge import Chart
from engine.rules.model.unit import MAX_SQUAD, Side, Unit, UnitId, unit_id
from engine.rules.model.world import View

_FADING = (70, 60, 30)
"""Belief in a last-seen marker, in per cent, by its age in rounds."""
_MOST_CALM = 6


class Contact(NamedTuple):
    """An enemy that is in sight, or believed to be near a tile."""

    unit: Unit
    belief: int
    """In per cent."""
    seen: bool


class Memory:
    def __init__(self) -> None:
        self.roster = EnemyRoster()
        self.searched: Bits = 0
        """The tiles seen since the hunt for the enemy last started afresh."""
        self.trails = Trails()
        self.beacons: Sequence[Pos] = ()
        """In the order in which this bot takes those that are as good as each other."""
        self.front: Pos | None = None
        """The beacon that the main body is making for."""
        self.hidden_enemies: dict[UnitId, HiddenEnemy] = {}
        self.suspicion = 0
        """The belief in each of those, in per cent."""
        self.hasty = False
        """It works out the odds of mines only once, which is enough for a trial turn."""
        self.work = 0
        """The tiles and actions weighed so far, by which a search is bounded without a clock."""
        self.calm = 0
        """Rises with each turn in which the team lost no health, and falls with each other."""
        self._health = 0
        self._claims: dict[Pos, Side] = {}
        self._charted: tuple[Chart, dict[Pos, int]] | None = None

    def observe(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            self.roster.observe(event)
            self.trails.observe(event)
            if isinstance(event, ev.BeaconTaken):
                self._claims[event.pos] = event.side
            elif isinstance(event, ev.TurnBegan):
                self._claims = {pos: s for pos, s in self._claims.items() if s != event.side}

    def note_health(self, health: int) -> None:
        change = 1 if health >= self._health else -1
        self.calm, self._health = min(max(self.calm + change, 0), _MOST_CALM), health

    def odds(self, view: View) -> dict[Pos, int]:
        """The chance of a mine by tile, worked out again only when the chart has changed."""
        if self._charted is None or not (self.hasty or self._charted[0] is view.chart):
            self._charted = view.chart, mine_odds(view)
        return self._charted[1]

    def contacts(self, view: View) -> list[Contact]:
        belief, seen = self.roster.belief, view.sight.seen
        found = [Contact(u, belief(view, u), True) for u in view.units.values() if u.id in seen]
        if not view.setup.fog:
            return found
        guesses: dict[UnitId, Contact] = {}
        for key, marker in sorted(view.sight.markers.items()):
            age = view.status.round - marker.round
            if age < len(_FADING) and (pos := _hiding_place(view, marker.unit.pos)) is not None:
                was = marker.unit
                guesses[key] = Contact(
                    sighted_at(was, pos, was.facing),
                    _FADING[age] * belief(view, was) // CERTAIN,
                    False,
                )
        # Whoever took a beacon stands on it until its side moves again.
        for pos, side in sorted(self._claims.items()):
            hostile = view.setup.teams[side] != view.team and view.status.playing[side]
            if hostile and not view.sees(pos) and not view.unit_at(pos):
                claimant = _claimant(view, side, pos, [guess.unit for guess in guesses.values()])
                guesses[claimant.id] = Contact(claimant, CERTAIN, False)
        return [*found, *guesses.values()]


def _claimant(view: View, side: Side, pos: Pos, guesses: list[Unit]) -> Unit:
    """The nearest enemy that was lost from sight and could have got there, or else a stranger."""
    near = [
        unit
        for unit in guesses
        if unit.side == side and 0 < distance(unit.pos, pos) <= view.stats(unit).move
    ]
    if known := min(near, key=lambda unit: distance(unit.pos, pos), default=None):
        return sighted_at(known, pos, known.facing)
    key = unit_id(side, MAX_SQUAD - 1 - view.setup.map.beacons.index(pos) % MAX_SQUAD)
    kind = likely_class(view, unit_id(side, 0))
    return fresh_unit(view, key, kind, pos, Facing.NORTH)


def _hiding_place(view: View, last_seen: Pos) -> Pos | None:
    """The nearest tile in the fog to where an enemy was lost from sight."""
    land = view.land
    for steps in range(3):
        for pos in land.grid.around(last_seen, diamond(steps, steps)):
            if not view.sees(pos) and land.terrain(pos).walkable and not view.unit_at(pos):
                return pos
    return None
