"""Traits, and which of a class's numbers they can change."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.inspect import BoolType, IntType, TupleType, type_info
from msgspec.structs import fields, replace

from engine.rules.model.catalog.classes import Action, UnitClass
from engine.rules.model.catalog.values import Blurb, Change, Name, Names


class Trait(Struct, frozen=True):
    """A change to a unit's numbers. A class, one unit or a whole side can hold it."""

    name: Name
    about: Blurb = ""
    classes: Names = ()
    """Those that it affects; with none, all of them."""
    changes: Annotated[tuple[tuple[Name, Change], ...], Meta(max_length=32)] = ()
    """What is added to each number. `reach` is the furthest, and a flag counts as 0 or 1."""
    actions: Annotated[tuple[Action, ...], Meta(max_length=16)] = ()

    def __post_init__(self) -> None:
        for number, _ in self.changes:
            if number not in CHANGEABLE:
                raise ValueError(f"a trait cannot change '{number}'")

    def check_can_be_lent(self) -> None:
        """A unit gets its health and supplies once, as it enters the match."""
        for number, _ in self.changes:
            if number in ("hp", "mines", "uses"):
                raise ValueError(f"a power's trait cannot change {number}, as '{self.name}' does")

    def affects(self, kind: str) -> bool:
        return not self.classes or kind in self.classes

    def applied(self, stats: UnitClass) -> UnitClass:
        """No number leaves the range that a class could have."""
        values: dict[str, Any] = {"actions": tuple(dict.fromkeys(stats.actions + self.actions))}
        for number, change in self.changes:
            (least, most), old = CHANGEABLE[number], getattr(stats, number)
            if number == "reach":
                values[number] = old[0], min(max(old[1] + change, old[0]), most)
            else:
                values[number] = type(old)(min(max(old + change, least), most))
        return replace(stats, **values)


def _bounds(hint: object) -> tuple[int, int] | None:
    match type_info(hint):
        case BoolType():
            return 0, 1
        case IntType(ge=int(least), le=int(most)) | TupleType(
            (_, IntType(ge=int(least), le=int(most)))
        ):
            return least, most
    return None


CHANGEABLE = {
    field.name: bounds
    for field in fields(UnitClass)
    if field.name != "price" and (bounds := _bounds(field.type))
}
"""The least and the most that each of a class's numbers can be."""
