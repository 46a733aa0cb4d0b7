"""The data of expeditions. A run carries its own copy, so field names are a file format."""

from enum import StrEnum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.content.squad import Label, Recruit
from engine.content.toml_file import Document
from engine.content.unit_data import FORMAT as UNITS_FORMAT
from engine.content.unit_data import RULE_SETS, read_catalog
from engine.folders import ASSETS
from engine.rules.model.catalog import STANDARD, Amount, Blurb, Catalog, Change, Name, Names, Trait

FORMAT = 1
FOLDER = ASSETS / "expedition"

Percent = Annotated[int, Meta(ge=0, le=999)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Task(StrEnum):
    """What a battle asks."""

    ROUT = "rout"
    HOLD = "hold"
    REACH = "reach"
    ESCORT = "escort"
    SURVIVE = "survive"
    HUNT = "hunt"
    INTERCEPT = "intercept"
    LEADER = "leader"


class Bargain(_Table, frozen=True):
    """What a choice or a victory gives, and with a minus, what it takes."""

    label: Blurb = ""
    told: Blurb = ""
    """What the expedition's story says of it afterwards."""
    coins: Change = 0
    health: Annotated[int, Meta(ge=-100, le=100)] = 0
    """In per cent of each soldier's full health. It never kills."""
    merit: Amount = 0
    alarm: Change = 0
    """In per cent of the enemy's strength in the next battle."""
    retreats: Change = 0
    find: bool = False
    recruit: bool = False


class RunTerms(_Table, frozen=True):
    candidates: Amount
    first_company: Amount
    largest_company: Amount
    ranks: tuple[Amount, ...]
    """The merit at which each perk after the first is earned."""
    victory_merit: Amount
    finds_each: Amount
    find_price: Amount
    charge: Percent
    """What a commander's power costs, in per cent of its cost in a skirmish."""
    grade_price: Annotated[int, Meta(ge=1)]
    """The strength that an enemy spends to make one unit a veteran, or then a champion."""


class Hardship(_Table, frozen=True):
    """The terms of one level of difficulty."""

    about: Blurb
    strength: Percent
    mending: Percent
    """How much of a soldier's wounds heals after each battle."""
    retreats: Amount
    coins: Amount
    foe_traits: Names = ()


class Row(_Table, frozen=True):
    stops: Names
    """Each is a sort of fight or of halt."""
    strength: Percent = 0


class Leg(_Table, frozen=True):
    """The shape of the road through one region."""

    rows: tuple[Row, ...]


class BattleTier(_Table, frozen=True):
    strength: Percent
    prizes: tuple[Bargain, ...]


class TaskTerms(_Table, frozen=True):
    strength: Percent
    rounds: Amount
    """The round limit, before the rounds that the march takes are added."""
    count: Amount = 0
    """The rounds for which a banner is to be held."""


class Warband(_Table, frozen=True):
    name: Name
    foes: Names


class Leader(_Table, frozen=True):
    who: Recruit
    words: Blurb
    band: Warband
    calls: Name | None = None
    """The class of which one more arrives every second round."""


class Region(_Table, frozen=True):
    name: Name
    about: Blurb
    leg: Amount
    biome: Name
    places: Names
    bands: tuple[Warband, ...]
    leaders: tuple[Leader, ...]


class Halt(_Table, frozen=True):
    sort: Name
    title: Name
    scene: Name
    text: Blurb
    offers: tuple[Bargain, ...]
    is_shop: bool = False
    """If so, any number of its offers can be taken."""


class Tables(_Table, frozen=True):
    """All of expedition.toml."""

    classes: Names
    names: tuple[Label, ...]
    terms: RunTerms
    levels: tuple[Hardship, ...] = field(name="level")
    legs: tuple[Leg, ...] = field(name="leg")
    fights: dict[str, BattleTier] = field(name="fight")
    tasks: dict[Task, TaskTerms] = field(name="mission")
    regions: tuple[Region, ...] = field(name="region")
    halts: tuple[Halt, ...] = field(name="halt")


class Rulebook(Struct, frozen=True):
    tables: Tables
    catalog: Catalog
    perks: tuple[Name, ...]
    finds: tuple[Name, ...]

    @property
    def terms(self) -> RunTerms:
        return self.tables.terms

    def trait(self, name: str) -> Trait:
        return next(trait for trait in self.catalog.traits if trait.name == name)


@cache
def built_in_rulebook() -> Rulebook:
    doc = Document(FOLDER / "expedition.toml", FORMAT)
    tables = doc.read(Tables, doc.data)
    perks, finds, foes = (FOLDER / f"{name}.toml" for name in ("perks", "finds", "foes"))
    catalog = read_catalog(*RULE_SETS[STANDARD], perks, finds, foes, rules=STANDARD)
    commanders = tuple(
        replace(one, charge=max(one.charge * tables.terms.charge // 100, 1))
        for one in catalog.commanders
    )
    names = (tuple(Document(path, UNITS_FORMAT).data["trait"]) for path in (perks, finds))
    return Rulebook(tables, replace(catalog, commanders=commanders), *names)
