"""A match at one moment, and the `View` of it that one team has."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from msgspec import Struct

from engine.grid.bitboard import Bits
from engine.grid.plane import Plane
from engine.grid.position import Pos
from engine.rules.model.catalog import UnitClass
from engine.rules.model.knowledge import MARK_BITS, Chart, Sight
from engine.rules.model.land import Land, land_at
from engine.rules.model.setup import Setup
from engine.rules.model.status import Status
from engine.rules.model.unit import MAX_SQUAD, Side, Stage, Team, Unit, UnitId


class Checkpoint(Struct, frozen=True, array_like=True, gc=False):
    """All that an undoable command can change."""

    units: Mapping[UnitId, Unit]
    sights: Mapping[Team, Sight]


@dataclass(slots=True)
class World:
    """Every value in the dicts is frozen, so copying the dicts copies the world."""

    setup: Setup
    land: Land = field(compare=False, repr=False)
    status: Status
    units: dict[UnitId, Unit]
    """In order of id, so that no order of discovery shows in it."""
    mines: dict[Pos, int]
    """The true mines and their owners. A team's view has none: see its chart."""
    sights: dict[Team, Sight]
    charts: dict[Team, Chart]
    checkpoints: tuple[Checkpoint, ...]
    charges: dict[Side, int]
    """Of each commander's power, once it has any. A team knows only its own."""
    team: Team | None = None
    """Whose knowledge this is; None for all of it."""

    def copy(self) -> Self:
        return type(self)(
            self.setup,
            self.land,
            self.status,
            self.units.copy(),
            self.mines.copy(),
            self.sights.copy(),
            self.charts.copy(),
            self.checkpoints,
            self.charges.copy(),
            self.team,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle. The land is all caches, and follows from the rest."""
        known = self.units, self.mines, self.sights, self.charts, self.checkpoints, self.charges
        return self._unpickled, (self.setup, self.status, *known, self.team)

    @classmethod
    def _unpickled(cls, setup: Setup, status: Status, *rest: Any) -> Self:
        return cls(setup, land_at(setup, status), status, *rest)

    def team_of(self, unit: Unit) -> Team:
        return self.setup.teams[unit.id // MAX_SQUAD]

    def stats(self, unit: Unit) -> UnitClass:
        return self.land.stats(unit)

    def unit_at(self, pos: Pos) -> Unit | None:
        for unit in self.units.values():
            if unit.pos == pos:
                return unit
        return None

    def members(self, team: Team) -> list[Unit]:
        teams = self.setup.teams
        return [unit for unit in self.units.values() if teams[unit.id // MAX_SQUAD] == team]

    def soldiers(self) -> list[Unit]:
        """The units that are not known to be decoys."""
        return [unit for unit in self.units.values() if not unit.decoy]

    def enemies(self, team: Team) -> list[Unit]:
        teams = self.setup.teams
        return [unit for unit in self.units.values() if teams[unit.id // MAX_SQUAD] != team]

    def enemies_on(self, tiles: Container[Pos], team: Team) -> list[Pos]:
        """Those of the tiles on which an enemy of the team stands."""
        teams, units = self.setup.teams, self.units.values()
        return [u.pos for u in units if u.pos in tiles and teams[u.id // MAX_SQUAD] != team]

    def unspent(self, side: Side) -> list[Unit]:
        """A side's units that have not finished their turn."""
        done, units = Stage.DONE, self.units.values()
        return [unit for unit in units if unit.id // MAX_SQUAD == side and unit.stage is not done]

    def has_unspent(self, side: Side) -> bool:
        done = Stage.DONE
        for key, unit in self.units.items():
            if unit.stage is not done and key // MAX_SQUAD == side:
                return True
        return False

    def score(self, team: Team) -> int:
        pairs = zip(self.setup.teams, self.status.scores, strict=True)
        return sum(score for member, score in pairs if member == team)


class View(World):
    """What one team knows, and nothing else. With no team, it is a spectator who sees all."""

    __slots__ = ()

    @property
    def visible(self) -> Bits:
        return self.land.grid.everywhere if self.team is None else self.sights[self.team].visible

    @property
    def sight(self) -> Sight:
        return NO_SIGHT if self.team is None else self.sights[self.team]

    @property
    def chart(self) -> Chart:
        return blank_chart(self.setup) if self.team is None else self.charts[self.team]

    def sees(self, pos: Pos) -> bool:
        return self.visible >> self.land.grid.checked_index(pos) & 1 == 1


NO_SIGHT = Sight(0, frozenset(), {})


def blank_chart(setup: Setup) -> Chart:
    return Chart(Plane.blank(setup.map.width, setup.map.height, MARK_BITS), {}, {}, {}, ())
