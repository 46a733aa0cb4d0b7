"""Sowing, laying, lifting and setting off mines."""

from collections.abc import Container

from engine.grid.position import Pos
from engine.rules.mechanics.combat import hurt
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import recount, sweep
from engine.rules.model import events as ev
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.unit import Team, UnitId
from engine.rules.queries.mine_solver import needs_no_guess
from engine.rules.rng import Rng

_LAYOUTS_TRIED = 100


def sow(ledger: Ledger, seed: int) -> None:
    rng, land = Rng(seed), ledger.state.land
    for field in ledger.state.setup.map.minefields:
        for _ in range(_LAYOUTS_TRIED):
            layout = sorted(rng.shuffled(field.tiles)[: field.mines])
            if not land.tuning.fair_fields or needs_no_guess(land, field, layout):
                break
        for pos in layout:
            ledger.emit(ev.MinePlaced(pos, NEUTRAL))


def tread(ledger: Ledger, key: UnitId) -> bool:
    """A unit has entered its tile. True if that set off a mine."""
    state = ledger.state
    unit = state.units[key]
    if state.land.stats(unit).flies or unit.decoy:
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
    _wound(ledger, (pos,))


def explode(ledger: Ledger, pos: Pos) -> None:
    """A burst that takes in a cross of five tiles, with any mine at its centre."""
    state = ledger.state
    ledger.emit(ev.MineBurst(pos, wide=True))
    if pos in state.mines:
        _remove(ledger, pos, list(state.charts))
    _wound(ledger, (pos, *state.land.grid.neighbours(pos)))


def _wound(ledger: Ledger, tiles: Container[Pos]) -> None:
    state = ledger.state
    for unit in list(state.units.values()):
        if unit.pos in tiles and not state.stats(unit).flies:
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
