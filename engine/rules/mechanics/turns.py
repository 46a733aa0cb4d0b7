"""The turn state machine: deployment, then the sides in order, until the match is decided."""

from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import read_around
from engine.rules.mechanics.mines import tread
from engine.rules.mechanics.triggers import fire
from engine.rules.mechanics.victory import judge, judge_round
from engine.rules.mechanics.vision import look, notice
from engine.rules.model import events as ev
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side


def settle(ledger: Ledger, end_turn: bool = False) -> None:
    """Runs after every command: ends the match, starts the battle or passes the turn if due."""
    state = ledger.state
    scripted = bool(state.setup.triggers)
    if scripted:
        fire(ledger)
    judge(ledger)
    status = state.status
    if status.phase is Phase.BATTLE:
        if end_turn or not state.unspent(status.side):
            _pass_turn(ledger, status.side)
    elif status.phase is Phase.DEPLOY and not status.awaited():
        _begin_battle(ledger)
    if scripted and fire(ledger):
        judge(ledger)


def _begin_battle(ledger: Ledger) -> None:
    state = ledger.state
    for team in state.sights:
        look(ledger, team)
    for unit in list(state.units.values()):
        tread(ledger, unit.id)
        read_around(ledger, unit)
    _begin_turn(ledger, state.status.playing.index(True), 1)


def _pass_turn(ledger: Ledger, side: Side) -> None:
    state = ledger.state
    _take_beacons(ledger, side)
    playing, this_round = state.status.playing, state.status.round
    if True in playing[side + 1 :]:
        _begin_turn(ledger, playing.index(True, side + 1), this_round)
        return
    judge_round(ledger)
    if state.status.phase is Phase.BATTLE:
        _begin_turn(ledger, playing.index(True), this_round + 1)


def _take_beacons(ledger: Ledger, side: Side) -> None:
    state = ledger.state
    teams, beacons, units = state.setup.teams, state.setup.map.beacons, state.units.values()
    on_foot = [
        unit.pos
        for unit in units
        if unit.pos in beacons and unit.side == side and not state.stats(unit).flies
    ]
    for pos, holder in zip(beacons, state.status.holders, strict=True):
        if pos in on_foot and (holder is None or teams[holder] != teams[side]):
            ledger.emit(ev.BeaconTaken(pos, side))


def _begin_turn(ledger: Ledger, side: Side, this_round: int) -> None:
    state = ledger.state
    exposed = [unit.id for unit in state.units.values() if unit.side == side and unit.exposed]
    ledger.emit(ev.TurnBegan(side, this_round))
    for key in exposed:
        notice(ledger, key)
    if points := state.status.holders.count(side):
        ledger.emit(ev.Scored(side, points))
