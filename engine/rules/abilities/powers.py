"""Commanders' powers: how they charge, and what each kind does."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.grid.position import Pos
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mines import explode
from engine.rules.mechanics.vision import expose, look_again
from engine.rules.model import events as ev
from engine.rules.model.catalog import Commander, PowerKind
from engine.rules.model.commands import UsePower
from engine.rules.model.refusal import Refusal
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Stage, side_of
from engine.rules.model.world import View, World


class _Aim(NamedTuple):
    tiles: Callable[[View, Side], list[Pos]]
    refusal: Refusal
    """For any other tile."""


def power_refusal(view: View, command: UsePower) -> Refusal | None:
    commander = view.setup.commander(command.side)
    if commander is None:
        return Refusal.NO_COMMANDER
    if not is_power_ready(view, command.side):
        return Refusal.POWER_IN_USE if command.side in view.status.powers else Refusal.NOT_CHARGED
    aim = _AIMS.get(commander.power)
    return aim.refusal if aim and command.target not in aim.tiles(view, command.side) else None


def is_power_ready(view: View, side: Side) -> bool:
    commander = view.setup.commander(side)
    is_charged = commander is not None and view.charges.get(side, 0) >= commander.charge
    return is_charged and side not in view.status.powers


def power_targets(view: View, side: Side) -> list[Pos] | None:
    """Where a side's power could be aimed; None if it is not one that is aimed."""
    commander = view.setup.commander(side)
    aim = commander and _AIMS.get(commander.power)
    return aim.tiles(view, side) if aim else None


def use_power(ledger: Ledger, command: UsePower) -> None:
    state, side = ledger.state, command.side
    commander, team = state.setup.commander(side), state.setup.teams[side]
    assert commander is not None
    ledger.emit(ev.PowerUsed(side))
    ledger.emit(ev.Charged(team, side, 0))
    _lend_traits(ledger, side, commander, gained=True)
    if commander.power is PowerKind.REVEAL:
        for enemy in state.enemies(team):
            expose(ledger, enemy.id)
    elif commander.power is PowerKind.BURST and command.target is not None:
        explode(ledger, command.target)
    elif commander.power is PowerKind.AGAIN and command.target is not None:
        unit = state.unit_at(command.target)
        assert unit is not None
        ledger.emit(ev.LayInWait(team, unit.id, False))
        ledger.spend(unit.id, Stage.READY)


def end_power(ledger: Ledger, side: Side) -> None:
    """Just before a side's next turn, or as it goes out."""
    if side in ledger.state.status.powers and (commander := ledger.state.setup.commander(side)):
        _lend_traits(ledger, side, commander, gained=False)


def lent_traits(world: World, side: Side) -> tuple[str, ...]:
    """Those that a side's units hold just now by any commander's power."""
    setup = world.setup
    return tuple(
        trait
        for user in world.status.powers
        if (commander := setup.commander(user)) and side in _holders(setup, user, commander)
        for trait in commander.power_traits
    )


def charge_powers(ledger: Ledger) -> None:
    """By this command's wounds, and by the points of any team that they leave ahead."""
    state, teams = ledger.state, ledger.state.setup.teams
    gains: Counter[Side] = Counter()
    for event in ledger.events:
        if isinstance(event, ev.Hurt):
            gains[side_of(event.unit)] += event.damage
        elif isinstance(event, ev.Scored):
            lead = state.score(teams[event.side])
            gains.update(
                {s: event.points for s, team in enumerate(teams) if state.score(team) < lead}
            )
    for side, gain in sorted(gains.items()):
        commander, charge = state.setup.commander(side), state.charges.get(side, 0)
        if commander and charge < commander.charge:
            ledger.emit(ev.Charged(teams[side], side, min(charge + gain, commander.charge)))


def _lend_traits(ledger: Ledger, side: Side, commander: Commander, gained: bool) -> None:
    if commander.power_traits:
        for holder in _holders(ledger.state.setup, side, commander):
            ledger.emit(ev.TraitsChanged(holder, commander.power_traits, gained))
        look_again(ledger)


def _holders(setup: Setup, side: Side, commander: Commander) -> Iterable[Side]:
    if commander.power is PowerKind.HINDER:
        return [other for other, team in enumerate(setup.teams) if team != setup.teams[side]]
    return [side]


def _finished_units(view: View, side: Side) -> list[Pos]:
    return [u.pos for u in view.soldiers() if u.side == side and u.stage is Stage.DONE]


def _ground_in_sight(view: View, side: Side) -> list[Pos]:
    return view.land.grid.positions(view.visible & view.land.walkable)


_AIMS = {
    PowerKind.AGAIN: _Aim(_finished_units, Refusal.NOT_FINISHED),
    PowerKind.BURST: _Aim(_ground_in_sight, Refusal.OUT_OF_SIGHT),
}
