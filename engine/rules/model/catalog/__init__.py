"""The numbers of the game: terrain, unit classes, traits, commanders and switches."""

from engine.rules.model.catalog.classes import ATTACKS, Action, UnitClass
from engine.rules.model.catalog.commanders import Commander, PowerKind
from engine.rules.model.catalog.rule_set import CLASSIC, STANDARD, Catalog, Terrain, Tuning
from engine.rules.model.catalog.traits import CHANGEABLE, Trait
from engine.rules.model.catalog.values import Amount, Blurb, Change, Distance, Name, Names, Steps

__all__ = [
    "ATTACKS",
    "CHANGEABLE",
    "CLASSIC",
    "STANDARD",
    "Action",
    "Amount",
    "Blurb",
    "Catalog",
    "Change",
    "Commander",
    "Distance",
    "Name",
    "Names",
    "PowerKind",
    "Steps",
    "Terrain",
    "Trait",
    "Tuning",
    "UnitClass",
]
