"""How hard a blow lands."""

from typing import NamedTuple

from engine.grid.position import is_behind
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit


class Blow(NamedTuple):
    """The terms of the sum, so that a player can be shown them."""

    attack: int
    height: int
    behind: int
    charge: int
    against_flyer: int
    armour: int
    cover: int

    @property
    def damage(self) -> int:
        return max(sum(self), 1)


def blow(land: Land, attacker: Unit, defender: Unit) -> Blow:
    ours, theirs, tuning = land.classes[attacker.kind], land.classes[defender.kind], land.tuning
    return Blow(
        attack=ours.attack,
        height=tuning.height_bonus * (land.height(attacker.pos) > land.height(defender.pos)),
        behind=tuning.back_bonus * is_behind(defender.pos, defender.facing, attacker.pos),
        charge=ours.charge * (attacker.run >= tuning.charge_run),
        against_flyer=ours.against_flyers * theirs.flies,
        armour=-theirs.armour,
        cover=-land.terrain(defender.pos).cover,
    )
