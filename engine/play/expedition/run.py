"""All that there is to know of one expedition. Field names are a file format."""

from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from engine.content.expedition.road import Offer, Stop, Stretch
from engine.content.expedition.rulebook import Hardship, Rulebook
from engine.content.expedition.soldier import Soldier, perks_for, stats_of
from engine.rules.model.catalog import Amount, Commander, Name, Names, UnitClass
from engine.rules.model.gamemap import Points
from engine.rules.rng import MAX_SEED, Rng, derive_seed

_PERK_CHOICES = 3


class Due(Enum):
    """What the run is waiting for."""

    ROAD = auto()
    BATTLE = auto()
    HALT = auto()
    FIND = auto()
    PERK = auto()
    NOTHING = auto()


class Visit(Struct, frozen=True):
    """One stop that the company has come to, and what came of it."""

    depth: Amount
    """Which region."""
    stop: Amount
    is_done: bool = False
    won: bool = False
    rounds: Points = 0
    fallen: tuple[Amount, ...] = ()
    hero: Amount | None = None
    """The soldier who felled the leader, or else the most."""
    taken: tuple[Offer, ...] = ()


class Run(Struct, frozen=True):
    book: Rulebook
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    level: Annotated[int, Meta(ge=1)]
    commander: Name
    road: tuple[Stretch, ...]
    soldiers: tuple[Soldier, ...]
    """All who ever joined, the fallen too. Others refer to them by their place here."""
    coins: Points
    retreats: Amount
    alarm: int = 0
    """By how many per cent the enemy is stronger in the next battle."""
    visits: tuple[Visit, ...] = ()
    spoils: Names = ()
    """Finds that nobody carries yet."""
    won: bool | None = None
    """None until it is over."""

    @property
    def hardship(self) -> Hardship:
        return self.book.tables.levels[self.level - 1]

    @property
    def leader(self) -> Commander:
        """The company's commander. An enemy's leader is `Fight.leader`."""
        return next(one for one in self.book.catalog.commanders if one.name == self.commander)

    @property
    def living(self) -> dict[int, Soldier]:
        return {n: soldier for n, soldier in enumerate(self.soldiers) if not soldier.fell_at}

    @property
    def is_full(self) -> bool:
        return len(self.living) >= self.book.terms.largest_company

    @property
    def depth(self) -> int:
        """Which region the company is in. It leaves once the spoils of the leader are shared."""
        if not self.visits:
            return 0
        last = self.visits[-1]
        is_last_stop = not self.road[last.depth].after(self.stop_of(last))
        return last.depth + 1 if is_last_stop and self.due is Due.ROAD else last.depth

    @property
    def stretch(self) -> Stretch:
        return self.road[self.depth]

    @property
    def trail(self) -> list[Stop]:
        """The stops visited in this region."""
        depth = self.depth
        return [self.stop_of(visit) for visit in self.visits if visit.depth == depth]

    @property
    def here(self) -> Stop:
        """The last stop that the company came to."""
        return self.stop_of(self.visits[-1])

    @property
    def ways_on(self) -> list[Stop]:
        return self.stretch.after(self.trail[-1] if self.trail else None)

    @property
    def battles(self) -> int:
        """How many have been fought to an end."""
        return sum(visit.is_done and bool(self.stop_of(visit).fight) for visit in self.visits)

    @property
    def enemy_percent(self) -> int:
        """How strong the next enemy is, in per cent of `Fight.strength`."""
        return self.hardship.strength * (100 + self.alarm) // 100

    @property
    def due(self) -> Due:
        if self.won is not None:
            return Due.NOTHING
        if self.visits and not self.visits[-1].is_done:
            return Due.BATTLE if self.here.fight else Due.HALT
        if self.perk_chooser is not None:
            return Due.PERK
        return Due.FIND if self.spoils else Due.ROAD

    @property
    def perk_chooser(self) -> int | None:
        """The number of the first soldier who has a perk to choose."""
        owed = (n for n, one in self.living.items() if len(one.perks) <= self.rank(one))
        return next(owed, None)

    def stop_of(self, visit: Visit) -> Stop:
        return self.road[visit.depth].stops[visit.stop]

    def rank(self, soldier: Soldier) -> int:
        return sum(soldier.merit >= needed for needed in self.book.terms.ranks)

    def stats(self, soldier: Soldier) -> UnitClass:
        return stats_of(self.book, soldier, self.leader.traits)

    def health(self, soldier: Soldier) -> int:
        return max(self.stats(soldier).hp - soldier.wounds, 1)

    def perk_choices(self, number: int) -> list[str]:
        """The perks that a soldier is offered next. Nothing but its own perks changes them."""
        soldier = self.soldiers[number]
        deck = [p for p in perks_for(self.book, soldier.recruit.kind) if p not in soldier.perks]
        rng = Rng(derive_seed(self.seed, number, len(soldier.perks)))
        return rng.shuffled(deck)[:_PERK_CHOICES]
