"""A soldier, from one battle to the next."""

from msgspec import Struct

from engine.content.expedition.rulebook import Rulebook
from engine.content.squad import Recruit
from engine.rules.model.catalog import Amount, Blurb, Names, UnitClass
from engine.rules.model.gamemap import Points
from engine.rules.rng import Rng

_LOOKS = 7


class Soldier(Struct, frozen=True):
    recruit: Recruit
    perks: Names
    finds: Names = ()
    wounds: Amount = 0
    merit: Points = 0
    kills: Points = 0
    fell_at: Blurb = ""
    """The place, for one who has fallen."""

    @property
    def name(self) -> str:
        return self.recruit.name

    @property
    def traits(self) -> tuple[str, ...]:
        return self.perks + self.finds


def stats_of(book: Rulebook, soldier: Soldier, side_traits: tuple[str, ...] = ()) -> UnitClass:
    stats = class_named(book, soldier.recruit.kind)
    for name in dict.fromkeys(stats.traits + soldier.traits + side_traits):
        if (trait := book.trait(name)).affects(stats.name):
            stats = trait.applied(stats)
    return stats


def class_named(book: Rulebook, name: str) -> UnitClass:
    return next(kind for kind in book.catalog.classes if kind.name == name)


def perks_for(book: Rulebook, kind: str) -> list[str]:
    return [name for name in book.perks if book.trait(name).affects(kind)]


def new_soldier(book: Rulebook, rng: Rng, name: str, kind: str, rank: int = 0) -> Soldier:
    """With one perk, and one more for each rank."""
    # Half keep their class's headgear, by which a stranger is first known.
    skin, hair, headgear, accessory = (rng.below(_LOOKS) for _ in range(4))
    recruit = Recruit(kind, name, skin, hair, headgear * rng.below(2), accessory * rng.below(2))
    perks = tuple(rng.shuffled(perks_for(book, kind))[: 1 + rank])
    return Soldier(recruit, perks, merit=(0, *book.terms.ranks)[rank])
