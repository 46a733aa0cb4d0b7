"""How hard a blow lands, what it does to its victim, and the reply."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.grid.position import Pos, bearing, is_behind
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import expose, look
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action, Tuning, UnitClass
from engine.rules.model.land import Land
from engine.rules.model.unit import Stage, Unit, UnitId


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
    return class_blow(
        land.tuning,
        land.stats(attacker),
        land.stats(defender),
        above=land.height(attacker.pos) > land.height(defender.pos),
        behind=is_from_behind(land, attacker, defender),
        charging=attacker.run >= land.tuning.charge_run,
        cover=land.terrain(defender.pos).cover,
    )


def is_from_behind(land: Land, attacker: Unit, defender: Unit) -> bool:
    if not is_behind(defender.pos, defender.facing, attacker.pos):
        return False
    if land.stats(defender).alert:
        return False
    if attacker.origin is None or not land.tuning.earned_back:
        return True
    # Only the defender's own sight counts, since the attacker can work that out.
    was_watched = land.grid.has(land.sight(land.stats(defender), defender.pos), attacker.origin)
    return is_behind(defender.pos, defender.facing, attacker.origin) or not was_watched


def standing_damage(land: Land, attacker: Unit, defender: Unit) -> int:
    """Of a blow struck in another side's turn, which owes nothing to the attacker's last move."""
    return blow(land, replace(attacker, run=0, origin=None), defender).damage


def class_blow(
    tuning: Tuning,
    ours: UnitClass,
    theirs: UnitClass,
    *,
    above: bool,
    behind: bool,
    charging: bool,
    cover: int,
) -> Blow:
    """The one damage formula. It needs no units, so a bot can ask it about blows to come."""
    return Blow(
        attack=ours.attack,
        height=(tuning.height_bonus + ours.height_bonus) * above,
        behind=(tuning.back_bonus + ours.back_bonus) * behind,
        charge=ours.charge * charging,
        against_flyer=ours.against_flyers * theirs.flies,
        armour=0 if ours.pierces else -theirs.armour,
        cover=0 if ours.pierces or not cover else -cover - theirs.cover_bonus,
    )


def reply_damage(land: Land, defender: Unit, attacker: Unit) -> int:
    """What a defender that has survived strikes back for; zero if it cannot.

    It must see its attacker with its own eyes. Were its team's sight enough, the forecast
    would depend on hidden units.
    """
    stats = land.stats(defender)
    if (
        defender.replied
        or not stats.is_armed
        or land.stats(attacker).swift
        or is_from_behind(land, attacker, defender)
        or not land.in_range(stats, defender.pos, attacker.pos)
        or not land.grid.has(land.sight(stats, defender.pos), attacker.pos)
    ):
        return 0
    return standing_damage(land, defender, attacker) // 2 + stats.reply_bonus


def swing(ledger: Ledger, key: UnitId, action: Action, target: Pos, reply: bool = False) -> None:
    """The opening of any attack: the unit turns to its target and gives itself away."""
    unit = ledger.state.units[key]
    ledger.emit(ev.Turned(key, bearing(unit.pos, target)))
    if not ledger.state.stats(unit).silent:
        expose(ledger, key)
    ledger.emit(ev.Acted(key, action, target, reply))


def hit(ledger: Ledger, attacker: Unit, pos: Pos, cause: ev.Cause) -> None:
    if victim := ledger.state.unit_at(pos):
        hurt(ledger, victim.id, blow(ledger.state.land, attacker, victim).damage, cause)


def draw_reply(ledger: Ledger, key: UnitId, target: Pos) -> None:
    """Lets the enemy on a tile strike back at the unit that attacked it."""
    state = ledger.state
    attacker, defender = state.units.get(key), state.unit_at(target)
    if not attacker or not defender or state.team_of(attacker) == state.team_of(defender):
        return
    if damage := reply_damage(state.land, defender, attacker):
        swing(ledger, defender.id, Action.STRIKE, attacker.pos, reply=True)
        hurt(ledger, key, damage, ev.Cause.REPLY)


def follow_through(ledger: Ledger, key: UnitId, seen: frozenset[UnitId]) -> Stage:
    """What a unit gains by the harm that its action did, and the stage that it is left at.

    Only the enemies that were `seen` count, or the gain would tell what a blind blast had hit.
    """
    state = ledger.state
    unit = state.units.get(key)
    if unit is None or not ((stats := state.stats(unit)).drain or stats.relentless):
        return Stage.DONE
    harmed = {e.unit for e in ledger.events if isinstance(e, ev.Hurt)} & seen
    if harmed:
        mend(ledger, unit, stats.drain)
    return Stage.MOVED if stats.relentless and harmed - state.units.keys() else Stage.DONE


def mend(ledger: Ledger, unit: Unit, most: int) -> None:
    if (amount := min(most, ledger.state.stats(unit).hp - unit.hp)) > 0:
        ledger.emit(ev.Healed(unit.id, amount))


def hurt(ledger: Ledger, key: UnitId, damage: int, cause: ev.Cause) -> None:
    """Does nothing to a unit that has already fallen."""
    unit = ledger.state.units.get(key)
    if unit is None or damage <= 0:
        return
    if unit.decoy:
        ledger.emit(ev.Unmasked(key))
        return
    ledger.emit(ev.Hurt(key, damage, cause))
    if damage >= unit.hp:
        ledger.emit(ev.Fell(key, cause))
        look(ledger, ledger.state.team_of(unit))
