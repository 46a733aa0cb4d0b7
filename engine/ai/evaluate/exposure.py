"""How hard each enemy could hit a unit next turn, wherever that unit stands and faces."""

from functools import lru_cache
from typing import NamedTuple

from engine.ai.belief.memory import Contact
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.threats import usual_damage
from engine.ai.evaluate.worth import is_armed
from engine.grid.bitboard import diamond
from engine.grid.position import Facing, Pos, distance, is_behind
from engine.grid.reach import reach
from engine.rules.model.catalog import Action
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit, UnitId

_MOST_THREATS = 10
"""More than it takes to bring any unit down."""


class Threat(NamedTuple):
    damage: int
    """In hundredths of a hit point, since it is scaled by the belief that the enemy is there."""
    foe: UnitId
    seen: bool
    splashes: bool


class Exposure:
    """Only the allies that have had their move are counted on to be in an enemy's way."""

    def __init__(self, situation: Situation, standing: list[Unit]) -> None:
        self._land = land = situation.view.land
        blocked = land.grid.bits(unit.pos for unit in standing)
        self._foes: list[tuple[Contact, int, set[Pos]]] = []
        for contact in (*situation.contacts, *situation.hidden_enemies):
            foe = contact.unit
            if is_armed(stats := land.classes[foe.kind]):
                stops = reach(land.footing(foe.kind), foe.pos, stats.move, blocked).tiles
                tiles = set(land.grid.positions(stops & land.walkable))
                self._foes.append((contact, situation.span(foe), tiles))

    def threats(self, unit: Unit, pos: Pos, facing: Facing) -> tuple[Threat, ...]:
        """The hardest first."""
        land, found = self._land, []
        for (foe, belief, seen), span, stops in self._foes:
            if distance(foe.pos, pos) > span:
                continue
            edges = [edge for at, edge in _posts(land, foe.kind, pos, facing) if at in stops]
            if edges:
                stats = land.classes[foe.kind]
                damage = usual_damage(stats, land.classes[unit.kind]) - land.terrain(pos).cover
                damage = max(damage + max(edges), 1) * belief
                found.append(Threat(damage, foe.id, seen, Action.BLAST in stats.actions))
        return tuple(sorted(found, reverse=True)[:_MOST_THREATS])


@lru_cache(maxsize=4096)
def _posts(land: Land, kind: str, target: Pos, facing: Facing) -> tuple[tuple[Pos, int], ...]:
    """The tiles from which a class can hit a target, with what height and its back add there."""
    stats, tuning = land.classes[kind], land.tuning
    splash = Action.BLAST in stats.actions
    shape = diamond(stats.reach[0], stats.reach[1] + stats.height_reach + splash)
    return tuple(
        (
            pos,
            tuning.height_bonus * (land.height(pos) > land.height(target))
            + tuning.back_bonus * is_behind(target, facing, pos),
        )
        for pos in land.grid.around(target, shape)
        if splash or land.in_range(kind, pos, target)
    )
