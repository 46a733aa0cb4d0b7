"""Keeping each team's sight up to date."""

from collections.abc import Iterable

from engine.grid.bitboard import lowest
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import resurvey
from engine.rules.model import events as ev
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import MAX_SQUAD, Team, Unit, UnitId


def look(ledger: Ledger, team: Team) -> None:
    """Works out what a team sees, after its own units have moved, arrived or fallen."""
    state = ledger.state
    land, sight, teams = state.land, state.sights[team], state.setup.teams
    visible, enemies = 0 if state.setup.fog else land.grid.everywhere, []
    for key, unit in state.units.items():
        if teams[key // MAX_SQUAD] != team:
            enemies.append(unit)
        elif state.setup.fog and not unit.decoy:
            visible |= land.sight(land.stats(unit), unit.pos)
    for effect in state.status.effects:
        if effect.kind is EffectKind.FLARE and teams[effect.side] == team:
            visible |= land.grid.bits(effect.tiles)
    if flipped := visible ^ sight.visible:
        offset = lowest(flipped)
        ledger.emit(ev.SightChanged(team, offset, flipped >> offset))
        resurvey(ledger, team, visible & flipped)
        _track(ledger, team, enemies)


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


def relocate(ledger: Ledger, step: ev.Stepped | ev.Pushed) -> None:
    """Moves a unit one tile. Those who lose sight of it do so first, and never learn where to."""
    state = ledger.state
    unit, grid = state.units[step.unit], state.land.grid
    own, newly_watching = state.team_of(unit), []
    for team, sight in state.sights.items():
        if team != own:
            in_sight = unit.exposed or grid.has(sight.visible, step.pos)
            if in_sight and unit.id not in sight.seen:
                newly_watching.append(team)
            elif not in_sight and unit.id in sight.seen:
                ledger.emit(ev.Lost(team, unit.id))
    ledger.emit(step)
    for team in newly_watching:
        ledger.emit(ev.Spotted(team, state.units[unit.id].outward()))
    look(ledger, own)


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
