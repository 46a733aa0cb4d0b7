"""A view as a bot reads it at one moment: who threatens whom, and who can be brought down."""

from collections import Counter
from functools import cached_property

from engine.ai.belief.memory import Contact, Memory
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.evaluate.assignment import Assignments
from engine.ai.evaluate.threats import strike_zone, usual_damage
from engine.grid.bitboard import Bits
from engine.grid.position import Pos, distance
from engine.rules.mechanics.blaze import blaze_holder, next_blaze_round
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.catalog import Action
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.state import State
from engine.rules.model.unit import Side, Stage, Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.forecast import suppose

_SLACK = 2
"""Tiles that height and a blast can add to a unit's range."""


class Situation:
    """`settled` holds the units that have been given their orders this turn."""

    def __init__(
        self,
        view: View,
        side: Side,
        memory: Memory,
        settled: set[UnitId],
        assignments: Assignments | None = None,
    ) -> None:
        self.view = view
        self.side = side
        self.team = view.setup.teams[side]
        self.memory = memory
        self.settled = settled
        self.assignments = assignments or {}
        self.beacons = memory.beacons or view.setup.map.beacons
        members = view.members(self.team)
        self.allies = [unit for unit in members if not unit.decoy]
        self.squad = [unit for unit in self.allies if unit.side == side]
        self.contacts = memory.contacts(view)
        self.foes = [contact.unit for contact in self.contacts if contact.seen]
        self._friendly = view.land.grid.bits(unit.pos for unit in members)
        self._hostile = view.land.grid.bits(unit.pos for unit in self.foes)

    @cached_property
    def odds(self) -> dict[Pos, int]:
        return self.memory.odds(self.view)

    @cached_property
    def readings(self) -> Counter[Pos]:
        """By tile, how many tiles in doubt its number would tell of, if mines can be shot."""
        view = self.view
        if Action.DETONATE not in view.land.actions:
            return Counter()
        doubts = (pos for pos, odds in self.odds.items() if odds < CERTAIN)
        around = Counter(tile for pos in doubts for tile in view.land.grid.ring(pos))
        return Counter({pos: n for pos, n in around.items() if view.chart.number(pos) is None})

    @cached_property
    def beside_mines(self) -> list[Pos]:
        """The tiles that a shot at a known mine would reach, if mines can be shot."""
        land = self.view.land
        if Action.DETONATE not in land.actions:
            return []
        mines = land.grid.bits(pos for pos, odds in self.odds.items() if odds == CERTAIN)
        return land.grid.positions(land.grid.spread(mines))

    @cached_property
    def supposed(self) -> State:
        """With the mines that have been worked out, as well as those seen."""
        state = suppose(self.view)
        for pos, odds in self.odds.items():
            if odds == CERTAIN:
                state.mines.setdefault(pos, NEUTRAL)
        return state

    @cached_property
    def hidden_enemies(self) -> list[Contact]:
        """Guesses at the enemies of which there is no fresh sign."""
        memory, known = self.memory, {(c.unit.side, c.unit.number) for c in self.contacts}
        guesses = (
            one.guess(self.view)
            for key, one in memory.hidden_enemies.items()
            if not memory.roster.is_gone(key)
        )
        return [
            Contact(u, memory.suspicion, False)
            for u in guesses
            if u and (u.side, u.number) not in known
        ]

    @cached_property
    def prey(self) -> dict[UnitId, list[Unit]]:
        """The enemies in sight that each of the squad could still hit this turn."""
        if not self.foes:
            return {}
        land, found = self.view.land, {}
        foes = {foe.pos: foe for foe in self.foes}
        spans = {unit.id: self.span(unit) for unit in self.squad if unit.stage is not Stage.DONE}
        near = {span: land.grid.spread(self._hostile, span) for span in set(spans.values())}
        for key, span in spans.items():
            unit = self.view.units[key]
            if land.grid.has(near[span], unit.pos) and self.view.stats(unit).is_armed:
                moves = unit.stage is Stage.READY and key not in self.settled
                zone = strike_zone(
                    land, land.stats(unit), unit.pos, moves, self._hostile, self._friendly
                )
                found[key] = [foes[pos] for pos in land.grid.positions(zone & self._hostile)]
        return found

    def firepower(self, foe: Unit, without: Unit) -> int:
        """The damage that the rest of the squad could still do to an enemy this turn."""
        view = self.view
        cover = view.land.terrain(foe.pos).cover
        return sum(
            usual_damage(view.land.tuning, view.stats(view.units[key]), view.stats(foe), cover)
            for key, prey in self.prey.items()
            if key != without.id and foe in prey
        )

    def menaces(self, unit: Unit) -> list[tuple[Contact, Bits]]:
        """The enemies that a unit's move could bring it near, and the tiles that each could hit."""
        land, move = self.view.land, self.view.stats(unit).move
        others = self._friendly & ~land.grid.bit(unit.pos)
        return [
            (contact, strike_zone(land, land.stats(foe), foe.pos, True, others, 0))
            for contact in (*self.contacts, *self.hidden_enemies)
            if self.view.stats(foe := contact.unit).is_armed
            and distance(foe.pos, unit.pos) <= self.span(foe) + move
        ]

    def span(self, unit: Unit) -> int:
        """The furthest that a unit could hit in one turn."""
        stats = self.view.stats(unit)
        return stats.move + stats.reach[1] + _SLACK

    def holds(self, beacon: Pos) -> bool:
        setup = self.view.setup
        holder = self.view.status.holders[setup.map.beacons.index(beacon)]
        return holder is not None and setup.teams[holder] == self.team

    def beacon_weight(self, beacon: Pos) -> int:
        """The points a round that it will soon be scoring, or twice that if it could win."""
        view, status = self.view, self.view.status
        if status.blaze is None:
            return 1
        # What is taken now first scores in the next round.
        rounds = next_blaze_round(view) - status.round
        # A side that moves later has yet to score it, and can still be denied.
        holder = blaze_holder(view)
        blazes = beacon == status.blaze and (rounds > 1 or (holder or 0) > self.side)
        if not (blazes or beacon == status.next_blaze):
            return 1
        return view.land.tuning.blaze_points * (1 + self.is_endgame)

    @cached_property
    def blazes(self) -> list[Pos]:
        """The beacons that will soon be scoring as the blaze."""
        return [pos for pos in self.beacons if self.beacon_weight(pos) > 1]

    @cached_property
    def progress(self) -> int:
        """How much of the match has gone, in per cent, by points or by rounds."""
        view, gamemap = self.view, self.view.setup.map
        by_score = 100 * max(map(view.score, view.setup.teams)) // max(gamemap.target_score, 1)
        return min(max(by_score, 100 * view.status.round // gamemap.round_limit), 100)

    @cached_property
    def is_endgame(self) -> bool:
        """Whether a team is near enough to the target to win with one spell of the blaze."""
        view = self.view
        reach = 2 * view.land.tuning.blaze_points
        return max(map(view.score, view.setup.teams)) + reach >= view.setup.map.target_score

    @cached_property
    def flames(self) -> Bits:
        return about_to_burn(self.view)

    @cached_property
    def prizes(self) -> list[Pos]:
        """The tiles that the match is about."""
        gamemap = self.view.setup.map
        return [*gamemap.beacons, *(pos for aim in gamemap.objectives for pos in aim.tiles)]

    @cached_property
    def enemy_homes(self) -> tuple[Pos, ...]:
        """A tile of each enemy's zone, and the posts of its units."""
        setup, homes = self.view.setup, []
        for side, camp in enumerate(setup.map.camps[: len(setup.teams)]):
            if setup.teams[side] != self.team and self.view.status.playing[side]:
                homes += [*camp.zone[len(camp.zone) // 2 :][:1], *(post.pos for post in camp.posts)]
        return tuple(homes)

    def nearest_trouble(self, pos: Pos) -> Pos:
        """Where the enemy is most likely to come at a tile from."""
        places = [contact.unit.pos for contact in self.contacts] or self.enemy_homes
        return min(places, key=lambda place: distance(place, pos), default=pos)
