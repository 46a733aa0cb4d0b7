"""Keeping each team's sight up to date."""

from engine.rules import events as ev
from engine.rules.ledger import Ledger
from engine.rules.survey import resurvey
from engine.rules.unit import Team, Unit, UnitId


def look(ledger: Ledger, team: Team) -> None:
    """Works out what a team sees, after its own units have moved, arrived or fallen."""
    state = ledger.state
    land, before = state.land, state.sights[team].visible
    visible = 0 if state.setup.fog else land.grid.everywhere
    if state.setup.fog:
        for unit in state.members(team):
            visible |= land.sight(unit.kind, unit.pos)
    if flipped := visible ^ before:
        offset = (flipped & -flipped).bit_length() - 1
        ledger.emit(ev.SightChanged(team, offset, flipped >> offset))
        resurvey(ledger, team, visible & flipped)
        for enemy in state.enemies(team):
            _track(ledger, team, enemy)


def notice(ledger: Ledger, key: UnitId) -> None:
    """Lets every other team gain or lose sight of one unit."""
    state = ledger.state
    unit = state.units[key]
    for team in state.sights:
        if team != state.team_of(unit):
            _track(ledger, team, unit)


def relocate(ledger: Ledger, step: ev.Stepped | ev.Pushed) -> None:
    """Moves a unit one tile. Those who lose sight of it do so first, and never learn where to."""
    state = ledger.state
    unit = state.units[step.unit]
    for team, sight in state.sights.items():
        hides = not unit.exposed and not state.land.grid.has(sight.visible, step.pos)
        if hides and unit.id in sight.seen:
            ledger.emit(ev.Lost(team, unit.id))
    ledger.emit(step)
    notice(ledger, unit.id)
    look(ledger, state.team_of(unit))


def expose(ledger: Ledger, key: UnitId) -> None:
    if not ledger.state.units[key].exposed:
        ledger.emit(ev.Exposed(key))
        notice(ledger, key)


def _track(ledger: Ledger, team: Team, enemy: Unit) -> None:
    sight = ledger.state.sights[team]
    in_sight = enemy.exposed or ledger.state.land.grid.has(sight.visible, enemy.pos)
    if in_sight != (enemy.id in sight.seen):
        ledger.emit(ev.Spotted(team, enemy.outward()) if in_sight else ev.Lost(team, enemy.id))
