"""Lying in wait: a unit that does not act strikes the first enemy to walk up to it unawares."""

from collections.abc import Iterable

from engine.grid.bitboard import Bits
from engine.grid.position import Facing, Pos
from engine.rules.mechanics.combat import hurt, standing_damage, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action, UnitClass
from engine.rules.model.land import Land
from engine.rules.model.state import State
from engine.rules.model.unit import Team, Unit, UnitId


def watched_tiles(land: Land, stats: UnitClass, pos: Pos, facing: Facing) -> Bits:
    """What it can attack in the quarter that it faces, diagonals included."""
    if not stats.is_armed:
        return 0
    if stats.alert:
        return land.attack_range(stats, pos)
    (east, south), x, y = facing.offset, pos >> 8, pos & 0xFF
    offsets = ((tile, (tile >> 8) - x, (tile & 0xFF) - y) for tile in land.in_reach(stats, pos))
    return land.grid.bits(
        tile for tile, dx, dy in offsets if dx * east + dy * south >= abs(dx * south + dy * east)
    )


def ambush_damage(land: Land, watcher: Unit, victim: Unit) -> int:
    return standing_damage(land, watcher, victim) + land.stats(watcher).ambush_bonus


def lie_in_wait(ledger: Ledger, units: Iterable[Unit]) -> None:
    state = ledger.state
    for unit in units:
        if state.land.tuning.lie_in_wait and state.stats(unit).is_armed:
            ledger.emit(ev.LayInWait(state.team_of(unit), unit.id))


def unseen_watchers(state: State, team: Team) -> list[tuple[UnitId, Bits]]:
    """The enemies that lie in wait out of a team's sight, and the tiles that each covers."""
    seen, land = state.sights[team].seen, state.land
    return [
        (unit.id, watched_tiles(land, land.stats(unit), unit.pos, unit.facing))
        for unit in state.units.values()
        if unit.waiting and unit.id not in seen and state.team_of(unit) != team
    ]


def spring(ledger: Ledger, watchers: list[tuple[UnitId, Bits]], key: UnitId) -> bool:
    """A unit has entered its tile. True if it was struck there, which draws no reply."""
    state = ledger.state
    victim = state.units[key]
    for watcher_id, tiles in watchers:
        if not state.land.grid.has(tiles, victim.pos):
            continue
        watcher = state.units[watcher_id]
        if key in state.sights[state.team_of(watcher)].seen:
            ledger.emit(ev.Ambushed(state.team_of(victim), key))
            ledger.emit(ev.LayInWait(state.team_of(watcher), watcher_id, False))
            swing(ledger, watcher_id, Action.STRIKE, victim.pos)
            hurt(ledger, key, ambush_damage(state.land, watcher, victim), ev.Cause.AMBUSH)
            return True
    return False
