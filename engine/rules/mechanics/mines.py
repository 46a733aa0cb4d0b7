"""Sowing, laying, lifting and setting off mines."""

from engine.grid.position import Pos
from engine.rules.mechanics.combat import hurt
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import recount, sweep
from engine.rules.model import events as ev
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.unit import Team, UnitId
from engine.rules.rng import Rng


def sow(ledger: Ledger, seed: int) -> None:
    rng = Rng(seed)
    for field in ledger.state.setup.map.minefields:
        for pos in sorted(rng.shuffled(field.tiles)[: field.mines]):
            ledger.emit(ev.MinePlaced(pos, NEUTRAL))


def tread(ledger: Ledger, key: UnitId) -> bool:
    """A unit has entered its tile. True if that set off a mine."""
    state = ledger.state
    unit = state.units[key]
    if state.stats(unit).flies:
        return False
    team = state.team_of(unit)
    mined = state.mines.get(unit.pos, team) != team
    if mined:
        burst(ledger, unit.pos)
    sweep(ledger, team, unit.pos)
    return mined


def burst(ledger: Ledger, pos: Pos) -> None:
    """Sets off a mine, under anyone on foot there. The whole board hears it."""
    state = ledger.state
    ledger.emit(ev.MineBurst(pos))
    _remove(ledger, pos, list(state.charts))
    for unit in list(state.units.values()):
        if unit.pos == pos and not state.stats(unit).flies:
            hurt(ledger, unit.id, state.land.tuning.mine_damage, ev.Cause.MINE)


def probe(ledger: Ledger, team: Team, pos: Pos) -> None:
    if pos in ledger.state.mines:
        _remove(ledger, pos, _onlookers(ledger, pos))
    sweep(ledger, team, pos)


def lay(ledger: Ledger, team: Team, pos: Pos) -> None:
    """A tile holds one mine, so digging finds and lifts any that was there."""
    probe(ledger, team, pos)
    ledger.emit(ev.MinePlaced(pos, team))
    for onlooker in _onlookers(ledger, pos):
        ledger.emit(ev.MineNoted(onlooker, pos, team))
    recount(ledger, pos)


def _remove(ledger: Ledger, pos: Pos, informed: list[Team]) -> None:
    owner = ledger.state.mines[pos]
    ledger.emit(ev.MineRemoved(pos))
    for team in informed:
        ledger.emit(ev.MineGone(team, pos, owner))
        if pos in ledger.state.charts[team].flags:
            ledger.emit(ev.Flagged(team, pos, None))
    recount(ledger, pos)


def _onlookers(ledger: Ledger, pos: Pos) -> list[Team]:
    grid = ledger.state.land.grid
    return [team for team, sight in ledger.state.sights.items() if grid.has(sight.visible, pos)]
