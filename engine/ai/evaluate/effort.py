"""How much work a class is to think about, which a unit file can multiply by hundreds."""

from functools import lru_cache

from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import UnitClass

_USUAL = 700
"""About the most that a built-in class comes to, so that bots cut no corners with those."""


@lru_cache(maxsize=256)
def effort(stats: UnitClass) -> int:
    """As a multiple of the usual, and at least 1."""
    stops = 2 * stats.move * (stats.move + 1) + 1
    aiming = stops * sum(ABILITIES[action].widest_span(stats)[1] for action in stats.actions)
    looking = stops * stats.sight**2 // 8
    being_shot_at = 30 * (stats.reach[1] + stats.height_reach) ** 2
    return max(aiming, looking, being_shot_at, 4 * stops, _USUAL) // _USUAL
