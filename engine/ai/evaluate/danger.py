"""What standing on a tile may cost a unit in the enemy's turn."""

from msgspec import Struct

from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.threats import usual_damage
from engine.ai.evaluate.worth import hit_point, is_leader, life
from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.model.catalog import UnitClass
from engine.rules.model.unit import Stage, Unit, UnitId

_REPRIEVE = 45
"""The chance, in per cent, that an enemy which the squad could finish lives to strike."""
_DIVERSION = 100
"""How much of an enemy's attention each other target draws, against this unit's 100."""
_DREAD = 80
"""In per cent of a unit's life, for standing where it could be killed."""


class _Menace(Struct):
    foe: UnitId
    zone: Bits
    stats: UnitClass
    belief: int
    """That it is there and will be alive, in per cent."""
    share: int
    """The chance that it is also this unit that it picks."""


class Danger:
    def __init__(self, situation: Situation, unit: Unit) -> None:
        view = situation.view
        self._land = view.land
        self._stats = view.stats(unit)
        self._hit_point = hit_point(view, unit)
        self._life = life(view, unit) * _DREAD // 100
        grid = view.land.grid
        other_targets = grid.bits(
            ally.pos
            for ally in situation.allies
            if ally.id != unit.id
            and (ally.stage is not Stage.READY or ally.id in situation.settled)
        )
        self._menaces = []
        self._blows: dict[int, list[tuple[UnitId, Bits, int, int]]] = {}
        """By cover."""
        self._anywhere = 0
        for (foe, belief, seen), zone in situation.menaces(unit):
            self._anywhere |= zone
            rivals = 0 if is_leader(view, unit) else (zone & other_targets).bit_count()
            doomed = seen and situation.firepower(foe, unit) >= foe.hp
            alive = belief * _REPRIEVE // 100 if doomed else belief
            self._menaces.append(
                _Menace(
                    foe.id, zone, view.stats(foe), alive, alive * 100 // (100 + _DIVERSION * rivals)
                )
            )

    def at(self, pos: Pos, hp: int, slain: UnitId | None = None) -> int:
        """For the unit with so many hit points left, and with one enemy perhaps out of the way."""
        bit = self._land.grid.bit(pos)
        if not self._anywhere & bit:
            return 0
        cover = self._land.terrain(pos).cover
        if cover not in self._blows:
            self._blows[cover] = [self._blow(menace, cover) for menace in self._menaces]
        likely = worst = 0
        for foe, zone, expected, feared in self._blows[cover]:
            if zone & bit and foe != slain:
                likely += expected
                worst += feared
        wounds = min(likely, 100 * hp) * self._hit_point // 100
        # Height and a blow from behind can add a little, so a near thing counts in part.
        margin = worst - 100 * (hp - 2)
        return wounds + self._life * min(margin, 200) // 200 if worst and margin > 0 else wounds

    def _blow(self, menace: _Menace, cover: int) -> tuple[UnitId, Bits, int, int]:
        damage = usual_damage(self._land.tuning, menace.stats, self._stats, cover)
        return menace.foe, menace.zone, damage * menace.share, damage * menace.belief
