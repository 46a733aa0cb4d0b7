"""The true state of a match, and each team's view of it."""

from collections.abc import Mapping
from typing import Self

from engine.rules.model.knowledge import Sight
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import MAX_SQUAD, Team, Unit, UnitId
from engine.rules.model.world import NO_SIGHT, Checkpoint, View, World, blank_chart


class State(World):
    """The truth. Only the rules and the match that runs them hold one."""

    __slots__ = ()

    @classmethod
    def blank(cls, setup: Setup) -> Self:
        """The board before anything has happened."""
        sides, teams = len(setup.teams), sorted(set(setup.teams))
        status = Status(
            Phase.DEPLOY,
            round=0,
            side=0,
            fielded=(0,) * sides,
            playing=(True,) * sides,
            scores=tuple(camp.head_start for camp in setup.map.camps[:sides]),
            holders=(None,) * len(setup.map.beacons),
            progress=(0,) * len(setup.map.objectives),
        )
        sights, charts = dict.fromkeys(teams, NO_SIGHT), dict.fromkeys(teams, blank_chart(setup))
        return cls(setup, land_of(setup.map, setup.catalog), status, {}, {}, sights, charts, (), {})

    def view(self, team: Team | None) -> View:
        if team is None:
            units, mines = self.units.copy(), self.mines.copy()
            sights, charts, checkpoints = self.sights.copy(), self.charts.copy(), self.checkpoints
        else:
            sight = self.sights[team]
            units, mines = self._known(team, self.units, sight), {}
            sights, charts, checkpoints = {team: sight}, {team: self.charts[team]}, ()
            if self.setup.teams[self.status.side] == team:
                for at in self.checkpoints:
                    sight = at.sights[team]
                    checkpoints += (Checkpoint(self._known(team, at.units, sight), {team: sight}),)
        setup, charges = self.setup, self.charges.copy()
        if charges and team is not None:
            charges = {side: n for side, n in charges.items() if setup.teams[side] == team}
        known = units, mines, sights, charts, checkpoints, charges
        return View(setup, self.land, self.status, *known, team)

    def _known(self, team: Team, units: Mapping[UnitId, Unit], sight: Sight) -> dict[UnitId, Unit]:
        teams, seen = self.setup.teams, sight.seen
        return {
            key: unit.outward() if key in seen else unit
            for key, unit in units.items()
            if key in seen or teams[key // MAX_SQUAD] == team
        }
