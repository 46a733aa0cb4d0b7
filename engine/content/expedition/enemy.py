"""Who a fight is against."""

from itertools import cycle
from typing import NamedTuple

from engine.content.expedition.road import Fight
from engine.content.expedition.rulebook import Rulebook, Task, Warband
from engine.content.expedition.soldier import class_named

GRADES = "veteran", "champion"
"""Traits that spare strength buys. Nobody gets one until all have the one before."""
CHIEFS = {Task.HUNT: ("sergeant", "The Sergeant"), Task.INTERCEPT: ("runner", "The Runner")}
_MOST_FOES = 6


class Fighter(NamedTuple):
    """A unit that has no tile yet."""

    kind: str
    traits: tuple[str, ...] = ()
    name: str = ""
    hp: int = 0


def enemy_of(book: Rulebook, fight: Fight, percent: int) -> list[Fighter]:
    """All but those that a leader calls up. Whoever the battle is about comes first."""
    strength = fight.strength * percent // 100
    if fight.leader:
        chief = [Fighter(fight.leader.who.kind, name=fight.leader.who.name)]
    elif fight.task in CHIEFS:
        kind, name = CHIEFS[fight.task]
        chief = [Fighter(kind, name=name)]
        strength -= class_named(book, kind).price
    else:
        chief = []
    return chief + _recruited(book, fight.band, strength)


def _recruited(book: Rulebook, band: Warband, strength: int) -> list[Fighter]:
    """Buys the band's classes in turn while the strength lasts. What is left over buys grades."""
    kinds: list[str] = []
    for kind in cycle(band.foes):
        price = class_named(book, kind).price
        if kinds and (price > strength or len(kinds) == _MOST_FOES):
            break
        kinds.append(kind)
        strength -= price
    each, spare = divmod(max(strength, 0) // book.terms.grade_price, len(kinds))
    return [Fighter(kind, GRADES[: each + (n < spare)]) for n, kind in enumerate(kinds)]
