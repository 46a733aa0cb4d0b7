"""What each event changes. The same code moves the true state and every view along."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from engine.grid.position import Pos
from engine.rules.model import events as ev
from engine.rules.model.knowledge import FLAGGED, MINE, NEUTRAL, SWEPT, Marker, Sight
from engine.rules.model.land import land_at
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Team, Unit, side_of
from engine.rules.model.world import Checkpoint, World

_K = TypeVar("_K")
_V = TypeVar("_V")
_E = TypeVar("_E", bound=ev.Event)

REDUCERS: dict[type, Callable[[World, Any], None]] = {}


def advance(world: World, event: ev.Event) -> None:
    REDUCERS[type(event)](world, event)


def _reducer(change: Callable[[World, _E], None]) -> Callable[[World, _E], None]:
    """Files a function under each type that its `event` argument may have."""
    hint = change.__annotations__["event"]
    REDUCERS.update(dict.fromkeys(get_args(hint) or [hint], change))
    return change


def _put(values: tuple[_V, ...], index: int, value: _V) -> tuple[_V, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _with(mapping: Mapping[_K, _V], key: _K, value: _V | None) -> Mapping[_K, _V]:
    """A copy with a key set, or dropped for None. Other worlds may share the original."""
    if mapping.get(key) == value:
        return mapping
    changed = dict(mapping)
    if value is None:
        del changed[key]
    else:
        changed[key] = value
    return changed


def _without(values: tuple[_V, ...], dropped: Iterable[_V]) -> tuple[_V, ...]:
    """Less one of each: two sides may have caused the same thing."""
    return tuple((Counter(values) - Counter(dropped)).elements())


def _change_land(world: World, **fields: object) -> None:
    world.status = replace(world.status, **fields)
    world.land = land_at(world.setup, world.status)


def _admit(world: World, *units: Unit) -> None:
    world.units = dict(sorted((world.units | {unit.id: unit for unit in units}).items()))


def _mark(world: World, team: Team, pos: Pos, bit: int, on: bool, **fields: object) -> None:
    chart = world.charts[team]
    marks = chart.marks if chart.marks.has(pos, bit) == on else chart.marks.flip(pos, bit)
    world.charts[team] = replace(chart, marks=marks, **fields)


@_reducer
def _deployed(world: World, event: ev.Deployed) -> None:
    fielded = _put(world.status.fielded, event.side, event.size)
    world.status = replace(world.status, fielded=fielded)


@_reducer
def _turn_began(world: World, event: ev.TurnBegan) -> None:
    status = world.status
    powers = status.powers and tuple(side for side in status.powers if side != event.side)
    world.status = replace(
        status, phase=Phase.BATTLE, side=event.side, round=event.round, powers=powers
    )
    world.checkpoints = ()
    for key, unit in world.units.items():
        if side_of(key) == event.side:
            stage = Stage.DONE if unit.decoy else Stage.READY
            world.units[key] = replace(
                unit, stage=stage, run=0, replied=False, exposed=False, origin=None, waiting=False
            )


@_reducer
def _beacon_taken(world: World, event: ev.BeaconTaken) -> None:
    holders = _put(world.status.holders, world.setup.map.beacons.index(event.pos), event.side)
    world.status = replace(world.status, holders=holders)


@_reducer
def _scored(world: World, event: ev.Scored) -> None:
    scores = world.status.scores
    scores = _put(scores, event.side, scores[event.side] + event.points)
    world.status = replace(world.status, scores=scores)


@_reducer
def _progressed(world: World, event: ev.Progressed) -> None:
    progress = _put(world.status.progress, event.objective, event.rounds)
    world.status = replace(world.status, progress=progress)


@_reducer
def _side_out(world: World, event: ev.SideOut) -> None:
    status, side = world.status, event.side
    holders = tuple(None if holder == side else holder for holder in status.holders)
    playing, powers = _put(status.playing, side, False), _without(status.powers, [side])
    world.status = replace(status, playing=playing, holders=holders, powers=powers)
    world.units = {key: unit for key, unit in world.units.items() if unit.side != side}
    world.checkpoints = ()
    for team, sight in world.sights.items():
        seen = frozenset(key for key in sight.seen if side_of(key) != side)
        markers = {key: mark for key, mark in sight.markers.items() if side_of(key) != side}
        world.sights[team] = Sight(sight.visible, seen, markers)


@_reducer
def _ended(world: World, event: ev.Ended) -> None:
    world.status = replace(world.status, phase=Phase.OVER, outcome=event.outcome)
    world.checkpoints = ()


@_reducer
def _triggered(world: World, event: ev.Triggered) -> None:
    world.status = replace(world.status, fired=(*world.status.fired, event.trigger))


@_reducer
def _blaze_moved(world: World, event: ev.BlazeMoved) -> None:
    holders = _put(world.status.holders, world.setup.map.beacons.index(event.pos), None)
    world.status = replace(
        world.status, blaze=event.pos, next_blaze=event.next_pos, holders=holders
    )


@_reducer
def _blaze_due(world: World, event: ev.BlazeDue) -> None:
    world.status = replace(world.status, blaze_namer=event.side)


@_reducer
def _blaze_named(world: World, event: ev.BlazeNamed) -> None:
    world.status = replace(world.status, next_blaze=event.pos, blaze_namer=None)


@_reducer
def _ground_changed(world: World, event: ev.GroundChanged) -> None:
    patches = dict(world.status.patches + event.patches)
    _change_land(world, patches=tuple(sorted(patches.items())))


@_reducer
def _effect_began(world: World, event: ev.EffectBegan) -> None:
    _change_land(world, effects=(*world.status.effects, event.effect))


@_reducer
def _effect_ended(world: World, event: ev.EffectEnded) -> None:
    _change_land(world, effects=_without(world.status.effects, [event.effect]))


@_reducer
def _charged(world: World, event: ev.Charged) -> None:
    world.charges[event.side] = event.charge


@_reducer
def _power_used(world: World, event: ev.PowerUsed) -> None:
    world.status = replace(world.status, powers=(*world.status.powers, event.side))


@_reducer
def _traits_changed(world: World, event: ev.TraitsChanged) -> None:
    for key, unit in world.units.items():
        if side_of(key) == event.side:
            held = (
                unit.traits + event.traits if event.gained else _without(unit.traits, event.traits)
            )
            world.units[key] = replace(unit, traits=held)


@_reducer
def _arrived(world: World, event: ev.Arrived) -> None:
    _admit(world, event.unit)


@_reducer
def _stepped(world: World, event: ev.Stepped) -> None:
    world.units[event.unit] = replace(world.units[event.unit], pos=event.pos, facing=event.facing)


@_reducer
def _pushed(world: World, event: ev.Pushed) -> None:
    world.units[event.unit] = replace(world.units[event.unit], pos=event.pos)


@_reducer
def _turned(world: World, event: ev.Turned) -> None:
    world.units[event.unit] = replace(world.units[event.unit], facing=event.facing)


@_reducer
def _exposed(world: World, event: ev.Exposed) -> None:
    world.units[event.unit] = replace(world.units[event.unit], exposed=True)


@_reducer
def _acted(world: World, event: ev.Acted) -> None:
    if event.reply:
        world.units[event.unit] = replace(world.units[event.unit], replied=True)


@_reducer
def _hurt(world: World, event: ev.Hurt) -> None:
    unit = world.units[event.unit]
    world.units[unit.id] = replace(unit, hp=max(unit.hp - event.damage, 0))


@_reducer
def _healed(world: World, event: ev.Healed) -> None:
    unit = world.units[event.unit]
    world.units[unit.id] = replace(unit, hp=unit.hp + event.amount)


@_reducer
def _lay_in_wait(world: World, event: ev.LayInWait) -> None:
    world.units[event.unit] = replace(world.units[event.unit], waiting=event.waiting)


@_reducer
def _gone(world: World, event: ev.Fell | ev.Unmasked) -> None:
    del world.units[event.unit]
    for team, sight in world.sights.items():
        world.sights[team] = replace(sight, seen=sight.seen - {event.unit})


@_reducer
def _spent(world: World, event: ev.Spent) -> None:
    unit = world.units[event.unit]
    world.units[unit.id] = replace(
        unit,
        stage=event.stage,
        run=event.run,
        stock=event.stock,
        uses=event.uses,
        origin=event.origin,
    )


@_reducer
def _sight_changed(world: World, event: ev.SightChanged) -> None:
    sight = world.sights[event.team]
    visible = sight.visible ^ event.flipped << event.offset
    world.sights[event.team] = Sight(visible, sight.seen, sight.markers)


@_reducer
def _spotted(world: World, event: ev.Spotted) -> None:
    sight, key = world.sights[event.team], event.unit.id
    markers = _with(sight.markers, key, None)
    if event.unit.recruit is not None:
        # A marker that stayed behind would tell a decoy from its maker.
        markers = {k: old for k, old in markers.items() if not old.unit.is_double_of(event.unit)}
    world.sights[event.team] = Sight(sight.visible, sight.seen | {key}, markers)
    if world.team is not None:
        _admit(world, event.unit)


@_reducer
def _lost(world: World, event: ev.Lost) -> None:
    sight, key = world.sights[event.team], event.unit
    markers = _with(sight.markers, key, Marker(world.units[key].outward(), world.status.round))
    world.sights[event.team] = Sight(sight.visible, sight.seen - {key}, markers)
    if world.team is not None:
        del world.units[key]


@_reducer
def _mine_placed(world: World, event: ev.MinePlaced) -> None:
    world.mines[event.pos] = event.owner


@_reducer
def _mine_removed(world: World, event: ev.MineRemoved) -> None:
    del world.mines[event.pos]


@_reducer
def _mine_noted(world: World, event: ev.MineNoted) -> None:
    mines = _with(world.charts[event.team].mines, event.pos, event.owner)
    _mark(world, event.team, event.pos, MINE, True, mines=mines)


@_reducer
def _mine_gone(world: World, event: ev.MineGone) -> None:
    chart = world.charts[event.team]
    mines = _with(chart.mines, event.pos, None)
    craters = (*chart.craters, event.pos) if event.owner == NEUTRAL else chart.craters
    _mark(world, event.team, event.pos, MINE, False, mines=mines, craters=craters)


@_reducer
def _swept(world: World, event: ev.Swept) -> None:
    numbers = _with(world.charts[event.team].numbers, event.pos, event.number or None)
    _mark(world, event.team, event.pos, SWEPT, True, numbers=numbers)


@_reducer
def _number_read(world: World, event: ev.NumberRead) -> None:
    chart = world.charts[event.team]
    number = None if event.number == 0 and chart.is_swept(event.pos) else event.number
    world.charts[event.team] = replace(chart, numbers=_with(chart.numbers, event.pos, number))


@_reducer
def _flagged(world: World, event: ev.Flagged) -> None:
    flags = _with(world.charts[event.team].flags, event.pos, event.side)
    _mark(world, event.team, event.pos, FLAGGED, event.side is not None, flags=flags)


@_reducer
def _checkpointed(world: World, event: ev.Checkpointed) -> None:
    world.checkpoints += (Checkpoint(world.units.copy(), world.sights.copy()),)


@_reducer
def _committed(world: World, event: ev.Committed) -> None:
    world.checkpoints = ()


@_reducer
def _undone(world: World, event: ev.Undone) -> None:
    last, world.checkpoints = world.checkpoints[-1], world.checkpoints[:-1]
    world.units, world.sights = dict(last.units), dict(last.sights)


@_reducer
def _restored(world: World, event: ev.Restored) -> None:
    if world.team is None:
        return  # The checkpoint has put the whole truth back already.
    seen = frozenset(unit.id for unit in event.enemies)
    markers = {marker.unit.id: marker for marker in event.markers}
    world.sights[event.team] = Sight(world.sights[event.team].visible, seen, markers)
    world.units = {unit.id: unit for unit in world.members(event.team)}
    _admit(world, *event.enemies)


@_reducer
def _only_news(world: World, event: ev.Ambushed | ev.MineBurst) -> None:
    """These tell the player something; the events around them make the changes."""
