"""What the rules need to know of any ability."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.grid.bitboard import Bits
from engine.grid.position import Pos, bearing, distance
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model.catalog import UnitClass
from engine.rules.model.land import Land
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.rules.model.world import View

ADJACENT = 1, 1
WEAPON = None


class Target(Enum):
    """What must be on the tile that is aimed at."""

    ENEMY = auto()
    ALLY = auto()
    ANY_UNIT = auto()
    TILE = auto()


def _no_objection(view: View, unit: Unit, target: Pos) -> None:
    return None


def _target_alone(land: Land, origin: Pos, target: Pos) -> Bits:
    return land.grid.bit(target)


@dataclass(frozen=True, slots=True)
class Ability:
    span: tuple[int, int] | None
    """The nearest and furthest that it can be aimed, or WEAPON for the class's own range."""
    target: Target
    effect: Callable[[Ledger, Unit, Pos], None]
    check: Callable[[View, Unit, Pos], Refusal | None] = _no_objection
    """Anything more that it needs. It gets only a view, so nothing hidden can cause a refusal."""
    footprint: Callable[[Land, Pos, Pos], Bits] = _target_alone
    """Aimed from one tile at another, the tiles where a unit would change what it does."""
    harms: bool = False
    conspicuous: bool = False
    """Whoever sees the unit also sees where it aims, even into fog."""
    mines: int = 0
    """How many of the unit's stock it uses."""
    uses: int = 0
    """One for an ability that is limited."""
    secret: bool = False
    """Enemies who watch the unit do not see it act."""
    shortlist: Callable[[View], Bits] | None = None
    """For a wide span with few targets: all the tiles that could pass the check."""

    def in_range(self, land: Land, stats: UnitClass, origin: Pos, target: Pos) -> bool:
        if self.span is None:
            return land.in_range(stats, origin, target)
        return self.span[0] <= distance(origin, target) <= self.span[1]

    def tiles_in_range(self, land: Land, stats: UnitClass, origin: Pos) -> tuple[Pos, ...]:
        if self.span is None:
            return land.in_reach(stats, origin)
        if self.span == ADJACENT:
            return land.grid.neighbours(origin)
        return land.grid.span(origin, *self.span)

    def widest_span(self, stats: UnitClass) -> tuple[int, int]:
        """With all that height can add."""
        return self.span or (stats.reach[0], stats.reach[1] + stats.height_reach)

    def aim_refusal(self, view: View, unit: Unit, target: Pos) -> Refusal | None:
        """Whether a tile that is in range holds what the ability needs."""
        if self.mines > unit.stock:
            return Refusal.NO_MINES_LEFT
        if self.uses > unit.uses:
            return Refusal.NO_USES_LEFT
        if self.target is not Target.TILE:
            other = view.unit_at(target)
            if other is None or not self.suits(view, unit, other):
                return _NOBODY[self.target]
        return self.check(view, unit, target)

    def targets(self, view: View, unit: Unit, stats: UnitClass) -> list[Pos]:
        """The tiles in range that `aim_refusal` lets by, without asking it of each."""
        if self.mines > unit.stock or self.uses > unit.uses:
            return []
        land, check = view.land, self.check
        tiles: Sequence[Pos]
        if self.shortlist and self.span:
            in_range = land.grid.span_bits(unit.pos, *self.span)
            tiles = land.grid.positions(in_range & self.shortlist(view))
        else:
            tiles = self.tiles_in_range(land, stats, unit.pos)
        if self.target is not Target.TILE:
            others = view.units.values()
            taken = [one.pos for one in others if one.pos in tiles and self.suits(view, unit, one)]
            if not taken:
                return []
            tiles = [pos for pos in tiles if pos in taken]
        if check is _no_objection:
            return list(tiles)
        return [pos for pos in tiles if check(view, unit, pos) is None]

    def suits(self, view: View, unit: Unit, other: Unit) -> bool:
        """Whether another unit is on the right side to be its target."""
        is_ally = view.team_of(other) == view.team_of(unit)
        return self.target is not (Target.ENEMY if is_ally else Target.ALLY)


_NOBODY = {
    Target.ENEMY: Refusal.NO_ENEMY,
    Target.ALLY: Refusal.NO_ALLY,
    Target.ANY_UNIT: Refusal.NOBODY_THERE,
}


def cross(land: Land, origin: Pos, target: Pos) -> Bits:
    """A footprint: the target and its four neighbours."""
    return land.grid.spread(land.grid.bit(target))


def in_line(land: Land, origin: Pos, target: Pos) -> Bits:
    """A footprint: the target and the tile beyond it."""
    beyond = tile_beyond(land, origin, target)
    return land.grid.bits([target] if beyond is None else [target, beyond])


def tile_beyond(land: Land, origin: Pos, target: Pos) -> Pos | None:
    return land.grid.step(target, bearing(origin, target))
