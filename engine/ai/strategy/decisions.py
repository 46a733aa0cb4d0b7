"""What a side decides for itself: which beacon blazes next, and when to use its power."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.ai.abilities.scorer import blind_odds
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.evaluate.assignment import Assignment
from engine.ai.evaluate.choices import choices
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import harm
from engine.ai.strategy.marching import way
from engine.grid.position import Pos, distance
from engine.rules.abilities.powers import is_power_ready, power_targets
from engine.rules.model.catalog import Commander, PowerKind
from engine.rules.model.commands import NameBlaze, UsePower
from engine.rules.model.unit import Stage, Unit

_FAR = 16
_GUARDED = 6
"""An enemy that may be on a beacon is as bad as being so many steps further from it."""
_WORTH_A_BURST = 900
_WORTH_A_SECOND_TURN = 450


def name_blaze(situation: Situation) -> NameBlaze | None:
    """The beacon that the squad is nearest to, beside the enemy."""
    view = situation.view
    if view.status.blaze_namer != situation.side:
        return None
    enemies = [contact.unit for contact in (*situation.contacts, *situation.hidden_enemies)]
    taken = {contact.unit.pos for contact in situation.contacts}

    def steps(units: list[Unit], beacon: Pos) -> int:
        return sum(min(way(situation, unit, (beacon,)), _FAR) for unit in units) // max(
            len(units), 1
        )

    def edge(beacon: Pos) -> int:
        may_be_guarded = beacon in taken or not (situation.holds(beacon) or view.sees(beacon))
        lead = steps(enemies, beacon) - steps(situation.allies, beacon)
        return lead - _GUARDED * (may_be_guarded + (beacon in taken))

    others = (pos for pos in situation.beacons if pos != view.status.blaze)
    return NameBlaze(situation.side, max(others, key=edge))


def use_power(situation: Situation, weights: Weights) -> UsePower | None:
    view, side = situation.view, situation.side
    commander = view.setup.commander(side)
    if commander is None or not is_power_ready(view, side):
        return None
    return _JUDGES[commander.power](situation, commander, weights)


def _in_battle(situation: Situation, commander: Commander, weights: Weights) -> UsePower | None:
    """A trait for a round pays when blows are about to be traded by those that it affects."""
    view, traits = situation.view, situation.view.land.traits
    affected = [
        unit
        for unit in situation.squad
        if commander.power is PowerKind.HINDER
        or any(traits[name].affects(unit.kind) for name in commander.power_traits)
    ]
    fighting = sum(bool(situation.prey.get(unit.id)) for unit in affected)
    return UsePower(view.status.side) if fighting and 2 * fighting >= len(affected) else None


def _reveal(situation: Situation, commander: Commander, weights: Weights) -> UsePower | None:
    """At the start of a turn, with enemies close by and unseen."""
    is_fresh = all(unit.stage is Stage.READY for unit in situation.squad)
    near = sum(
        any(
            distance(unit.pos, contact.unit.pos) <= situation.span(unit) for unit in situation.squad
        )
        for contact in (*situation.contacts, *situation.hidden_enemies)
        if not contact.seen
    )
    return UsePower(situation.side) if is_fresh and near > 1 else None


def _burst(situation: Situation, commander: Commander, weights: Weights) -> UsePower | None:
    view, grid = situation.view, situation.view.land.grid
    damage, stakes = view.land.tuning.mine_damage, {}
    for unit, share in (
        *((contact.unit, blind_odds(contact)) for contact in situation.contacts),
        *((ally, -CERTAIN) for ally in situation.allies),
    ):
        stakes[unit.pos] = (
            harm(view, unit, damage) * share // CERTAIN * (not view.stats(unit).flies)
        )
    near = grid.spread(grid.bits(foe.pos for foe in situation.foes))
    worths = {
        pos: sum(stakes.get(tile, 0) for tile in (pos, *grid.neighbours(pos)))
        for pos in power_targets(view, situation.side) or ()
        if grid.has(near, pos)
    }
    return _best(situation, worths, _WORTH_A_BURST)


def _again(situation: Situation, commander: Commander, weights: Weights) -> UsePower | None:
    """It waits until most have had their turn, to choose among as many as it can."""
    worths = {}
    if not situation.foes or sum(unit.stage is Stage.READY for unit in situation.squad) > 2:
        return None
    for unit in situation.squad:
        if unit.stage is Stage.DONE:
            rested = replace(unit, stage=Stage.READY)
            found = choices(situation, rested, Assignment((unit.pos,), _FAR), weights)
            best = max(found, key=lambda choice: choice.worth)
            worths[unit.pos] = best.act.worth if best.act else 0
    return _best(situation, worths, _WORTH_A_SECOND_TURN)


def _best(situation: Situation, worths: dict[Pos, int], least: int) -> UsePower | None:
    target = max(worths, key=worths.__getitem__, default=None)
    return None if target is None or worths[target] < least else UsePower(situation.side, target)


_JUDGES: dict[PowerKind, Callable[[Situation, Commander, Weights], UsePower | None]] = {
    PowerKind.RALLY: _in_battle,
    PowerKind.HINDER: _in_battle,
    PowerKind.REVEAL: _reveal,
    PowerKind.BURST: _burst,
    PowerKind.AGAIN: _again,
}
