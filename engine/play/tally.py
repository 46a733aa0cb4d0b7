"""What each unit did in a match, and the moments that decided it. It needs only the events."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.grid.position import Pos
from engine.play.record import Record
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Move
from engine.rules.model.state import State
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Side, Team, Unit, UnitId
from engine.rules.reducer import advance

MOST_TURNING_POINTS = 4


@dataclass
class UnitTally:
    unit: Unit
    damage: int = 0
    """Dealt to enemies. A blow counts for no more than its victim had left."""
    kills: int = 0
    spotted: int = 0
    """Enemies that it brought into its team's sight, each at most once a round."""
    healed: int = 0
    has_fallen: bool = False


class Deed(Enum):
    KILL = auto()
    BLAZE = auto()
    """The blaze is taken from an enemy."""
    POWER = auto()
    LEAD = auto()
    """A lead in points is taken, and never lost again."""


class KeyMoment(NamedTuple):
    deed: Deed
    commands: int
    """How many had been played before it."""
    round: int
    side: Side
    """The side that did it, or for a death with nobody to thank, the one that suffered it."""
    weight: int = 0
    doer: Unit | None = None
    victim: Unit | None = None
    cause: ev.Cause | None = None


class Tally:
    def __init__(self, record: Record) -> None:
        self.units: dict[UnitId, UnitTally] = {}
        self.curves: dict[Team, list[int]] = {team: [0] for team in sorted(set(record.setup.teams))}
        """At the start and after each round: the score, or in a mission the health left."""
        self._world = State.blank(record.setup).view(None)
        self._candidates: list[KeyMoment] = []
        self._lead: KeyMoment | None = None
        self._sightings: set[tuple[int, Team, UnitId]] = set()
        self._mine_layers: dict[Pos, UnitId] = {}
        self._fire_setters: dict[Side, UnitId] = {}
        self._actor: UnitId | None = None
        self._commands = self._round = 0
        self._follow(record.opening, None)
        for number, entry in enumerate(record.entries):
            self._commands, command = number, entry.command
            self._follow(entry.events, command.unit if isinstance(command, Move | Act) else None)

    def turning_points(self) -> list[KeyMoment]:
        """The weightiest, in the order in which they came. The winner's count double."""
        outcome = self._world.status.outcome
        winners = outcome.winners if outcome else ()
        chosen = [self._lead] if self._lead and self._lead.side in winners else []
        left = list(self._candidates)

        def worth(moment: KeyMoment) -> float:
            helped = moment.victim.side not in winners if moment.victim else moment.side in winners
            alike = sum((one.deed is moment.deed) + (one.round == moment.round) for one in chosen)
            return moment.weight * (1 + helped) / (1 + alike)

        while left and len(chosen) < MOST_TURNING_POINTS:
            chosen.append(best := max(left, key=worth))
            left.remove(best)
        return sorted(chosen, key=lambda moment: moment.commands)

    def _follow(self, events: tuple[ev.Event, ...], mover: UnitId | None) -> None:
        self._actor, self._round = None, self._world.status.round
        for event in events:
            self._note(event, mover)
            if isinstance(event, ev.TurnBegan):
                self._extend_curves()
            advance(self._world, event)
        self._extend_curves()
        self._follow_the_lead()

    def _note(self, event: ev.Event, mover: UnitId | None) -> None:
        """Called just before the event takes effect."""
        world = self._world
        match event:
            case ev.Arrived() if not event.unit.decoy:
                self.units[event.unit.id] = UnitTally(event.unit)
            case ev.Acted():
                self._note_action(event)
            case ev.MineBurst() if self._actor is None:
                self._actor = self._mine_layers.pop(event.pos, None)
            case ev.Hurt() if credit := self._credit(event):
                credit.damage += min(event.damage, world.units[event.unit].hp)
            case ev.Healed() if self._actor in self.units:
                self.units[self._actor].healed += event.amount
            case ev.Fell() if event.unit in self.units:
                self._note_death(event)
            case ev.Spotted() if mover in self.units:
                self._note_sighting(event, self.units[mover])
            case ev.BeaconTaken() if event.pos == world.status.blaze:
                self._note_blaze(event)
            case ev.PowerUsed():
                self._candidates.append(self._moment(Deed.POWER, event.side, 3))

    def _note_action(self, event: ev.Acted) -> None:
        self._actor = event.unit
        if event.action is Action.LAY and event.target is not None:
            self._mine_layers[event.target] = event.unit
        elif event.action is Action.FIRE:
            self._fire_setters[self._world.units[event.unit].side] = event.unit

    def _note_death(self, event: ev.Fell) -> None:
        victim, credit = self.units[event.unit], self._credit(event)
        victim.has_fallen = True
        doer = credit.unit if credit else None
        if credit:
            credit.kills += 1
        is_leader = any(aim.unit == event.unit for aim in self._world.setup.map.objectives)
        weight = max(self._world.stats(victim.unit).price, 1) + 20 * is_leader
        moment = self._moment(Deed.KILL, (doer or victim.unit).side, weight)
        self._candidates.append(moment._replace(doer=doer, victim=victim.unit, cause=event.cause))

    def _note_sighting(self, event: ev.Spotted, mover: UnitTally) -> None:
        world = self._world
        sighting = world.status.round, event.team, event.unit.id
        is_new = event.unit.id not in world.sights[event.team].seen
        if is_new and world.team_of(mover.unit) == event.team and sighting not in self._sightings:
            self._sightings.add(sighting)
            mover.spotted += 1

    def _note_blaze(self, event: ev.BeaconTaken) -> None:
        world, teams = self._world, self._world.setup.teams
        holder = world.status.holders[world.setup.map.beacons.index(event.pos)]
        if holder is not None and teams[holder] != teams[event.side]:
            weight = 2 * world.land.tuning.blaze_points
            self._candidates.append(self._moment(Deed.BLAZE, event.side, weight))

    def _credit(self, event: ev.Hurt | ev.Fell) -> UnitTally | None:
        """The enemy who struck, laid the mine or lit the fire, if one did."""
        world, victim, doer = self._world, self._world.units[event.unit], self._actor
        if event.cause is ev.Cause.FIRE:
            fires = (one for one in world.status.effects if one.kind is EffectKind.FIRE)
            lit = (self._fire_setters.get(fire.side) for fire in fires if victim.pos in fire.tiles)
            doer = next(lit, doer)
        credit = None if doer is None else self.units.get(doer)
        return credit if credit and world.team_of(credit.unit) != world.team_of(victim) else None

    def _follow_the_lead(self) -> None:
        teams = self._world.setup.teams
        (best, team), (second, _), *_ = sorted(
            ((self._world.score(team), team) for team in self.curves), reverse=True
        )
        if best == second:
            self._lead = None
        elif self._lead is None or teams[self._lead.side] != team:
            self._lead = self._moment(Deed.LEAD, teams.index(team), 0)

    def _extend_curves(self) -> None:
        world = self._world
        for team, curve in self.curves.items():
            health = sum(unit.hp for unit in world.members(team) if not unit.decoy)
            curve[world.status.round :] = [
                health if world.setup.map.objectives else world.score(team)
            ]

    def _moment(self, deed: Deed, side: Side, weight: int) -> KeyMoment:
        return KeyMoment(deed, self._commands, max(self._round, 1), side, weight)
