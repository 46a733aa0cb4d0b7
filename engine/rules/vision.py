"""Keeping each team's sight up to date."""

from collections.abc import Iterable

from engine.grid.bitboard import lowest
from engine.rules import events as ev
from engine.rules.ledger import Ledger
from engine.rules.survey import resurvey
from engine.rules.unit import Team, Unit, UnitId


def look(ledger: Ledger, team: Team) -> None:
    """Works out what a team sees, after its own units have moved, arrived or fallen."""
    state = ledger.state
    land, sight = state.land, state.sights[team]
    visible = land.grid.everywhere
    if state.setup.fog:
        visible = 0
        for unit in state.members(team):
            visible |= land.sight(unit.kind, unit.pos)
    if flipped := visible ^ sight.visible:
        offset = lowest(flipped)
        ledger.emit(ev.SightChanged(team, offset, flipped >> offset))
        resurvey(ledger, team, visible & flipped)
        _track(ledger, team, state.enemies(team))


def notice(ledger: Ledger, key: UnitId) -> None:
    """Lets every other team gain or lose sight of one unit."""
    state = ledger.state
    unit = state.units[key]
    own = state.team_of(unit)
    for team in state.sights:
        if team != own:
            _track(ledger, team, (unit,))


def relocate(ledger: Ledger, step: ev.Stepped | ev.Pushed) -> None:
    """Moves a unit one tile. Those who lose sight of it do so first, and never learn where to."""
    state = ledger.state
    unit, grid = state.units[step.unit], state.land.grid
    for team, sight in state.sights.items():
        if unit.id in sight.seen and not (unit.exposed or grid.has(sight.visible, step.pos)):
            ledger.emit(ev.Lost(team, unit.id))
    ledger.emit(step)
    notice(ledger, unit.id)
    look(ledger, state.team_of(unit))


def expose(ledger: Ledger, key: UnitId) -> None:
    if not ledger.state.units[key].exposed:
        ledger.emit(ev.Exposed(key))
        notice(ledger, key)


def _track(ledger: Ledger, team: Team, enemies: Iterable[Unit]) -> None:
    sight, has = ledger.state.sights[team], ledger.state.land.grid.has
    for enemy in enemies:
        in_sight = enemy.exposed or has(sight.visible, enemy.pos)
        if in_sight != (enemy.id in sight.seen):
            ledger.emit(ev.Spotted(team, enemy.outward()) if in_sight else ev.Lost(team, enemy.id))
