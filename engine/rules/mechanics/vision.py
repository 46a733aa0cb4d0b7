"""Keeping each team's sight up to date."""

from collections.abc import Iterable

from engine.grid.bitboard import Bits, lowest
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import resurvey
from engine.rules.model import events as ev
from engine.rules.model.state import State
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import MAX_SQUAD, Team, Unit, UnitId


def look(ledger: Ledger, team: Team) -> None:
    """Works out what a team sees, after its own units have moved, arrived or fallen."""
    _show(ledger, team, in_sight(ledger.state, team))


def in_sight(state: State, team: Team, without: UnitId | None = None) -> Bits:
    """The tiles that a team's units and flares light, if need be leaving one unit out."""
    land, teams = state.land, state.setup.teams
    if not state.setup.fog:
        return land.grid.everywhere
    visible = 0
    for key, unit in state.units.items():
        if teams[key // MAX_SQUAD] == team and key != without and not unit.decoy:
            visible |= land.sight(land.stats(unit), unit.pos)
    for effect in state.status.effects:
        if effect.kind is EffectKind.FLARE and teams[effect.side] == team:
            visible |= land.grid.bits(effect.tiles)
    return visible


def _show(ledger: Ledger, team: Team, visible: Bits) -> None:
    state = ledger.state
    if flipped := visible ^ state.sights[team].visible:
        offset = lowest(flipped)
        ledger.emit(ev.SightChanged(team, offset, flipped >> offset))
        resurvey(ledger, team, visible & flipped)
        _track(ledger, team, state.enemies(team))


def look_again(ledger: Ledger) -> None:
    """For every team, after the ground or the light has changed."""
    for team in ledger.state.sights:
        look(ledger, team)


def notice(ledger: Ledger, key: UnitId) -> None:
    """Lets every other team gain or lose sight of one unit."""
    state = ledger.state
    unit = state.units[key]
    own = state.team_of(unit)
    for team in state.sights:
        if team != own:
            _track(ledger, team, (unit,))


def relocate(ledger: Ledger, step: ev.Stepped | ev.Pushed, lit: Bits | None = None) -> None:
    """Moves a unit one tile. Those who lose sight of it do so first, and never learn where to.

    `lit` is what its team sees without it, which a walk need work out only once.
    """
    state = ledger.state
    unit, land = state.units[step.unit], state.land
    own, newly_watching = state.team_of(unit), []
    for team, sight in state.sights.items():
        if team != own:
            is_seen = unit.exposed or land.grid.has(sight.visible, step.pos)
            if is_seen and unit.id not in sight.seen:
                newly_watching.append(team)
            elif not is_seen and unit.id in sight.seen:
                ledger.emit(ev.Lost(team, unit.id))
    ledger.emit(step)
    for team in newly_watching:
        ledger.emit(ev.Spotted(team, state.units[unit.id].outward()))
    if lit is None:
        look(ledger, own)
    else:
        _show(ledger, own, lit | land.sight(land.stats(unit), step.pos))


def expose(ledger: Ledger, key: UnitId) -> None:
    if not ledger.state.units[key].exposed:
        ledger.emit(ev.Exposed(key))
        notice(ledger, key)


def _track(ledger: Ledger, team: Team, enemies: Iterable[Unit]) -> None:
    sight, stride = ledger.state.sights[team], ledger.state.land.grid.stride
    visible, seen = sight.visible, sight.seen
    for enemy in enemies:
        is_seen = enemy.exposed or visible >> (enemy.pos >> 8) * stride + (enemy.pos & 0xFF) & 1
        if is_seen != (enemy.id in seen):
            ledger.emit(ev.Spotted(team, enemy.outward()) if is_seen else ev.Lost(team, enemy.id))
