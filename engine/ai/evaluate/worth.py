"""The bots' one currency: a hit point of an ordinary unit is worth about 100."""

from engine.rules.model.gamemap import Goal
from engine.rules.model.unit import Unit
from engine.rules.model.world import World

VICTORY = 100_000
_LEADER_WEIGHT = 3


def is_leader(world: World, unit: Unit) -> bool:
    """Whether a mission is decided by this unit's fall."""
    return any(
        aim.unit == unit.id and aim.goal in (Goal.ESCORT, Goal.DEFEAT)
        for aim in world.setup.map.objectives
    )


def hit_point(world: World, unit: Unit) -> int:
    """Wounds count for more on a unit that hits hard and has few hit points to lose."""
    stats = world.stats(unit)
    worth = 55 + 100 * max(stats.attack, 3) // stats.hp
    return worth * _LEADER_WEIGHT if is_leader(world, unit) else worth


def life(world: World, unit: Unit) -> int:
    """What a unit's fall costs beyond its hit points."""
    stats = world.stats(unit)
    worth = 250 + 70 * (stats.attack + stats.heal // 2) + 40 * stats.reach[1]
    return worth * _LEADER_WEIGHT**2 if is_leader(world, unit) else worth


def harm(world: World, unit: Unit, damage: int) -> int:
    """What it costs a unit's side for it to take so much damage."""
    wounds = min(damage, unit.hp) * hit_point(world, unit)
    return wounds + life(world, unit) if damage >= unit.hp else wounds


def might(world: World, unit: Unit) -> int:
    """A rough measure of a unit in a fight, to compare one force with another."""
    stats = world.stats(unit)
    return (unit.hp + 4) * (stats.attack + stats.armour) if stats.is_armed else 0
