"""The turn state machine: deployment, then the sides in order, until the match is decided."""

from engine.rules.abilities.powers import charge_powers, end_power
from engine.rules.mechanics.ambush import lie_in_wait
from engine.rules.mechanics.blaze import begin_round, income, name_by_default
from engine.rules.mechanics.combat import mend
from engine.rules.mechanics.decoys import unmask_decoys
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import read_around
from engine.rules.mechanics.mines import tread
from engine.rules.mechanics.tile_effects import age_effects
from engine.rules.mechanics.triggers import fire
from engine.rules.mechanics.victory import judge, judge_blaze, judge_round
from engine.rules.mechanics.vision import look_again, notice
from engine.rules.model import events as ev
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side


def settle(ledger: Ledger, end_turn: bool = False) -> None:
    """Runs after every command: ends the match, starts the battle or passes the turn if due."""
    state = ledger.state
    scripted = bool(state.setup.triggers)
    if state.land.has_decoys:
        unmask_decoys(ledger)
    if scripted:
        fire(ledger)
    judge(ledger)
    status = state.status
    if status.phase is Phase.BATTLE:
        if end_turn or not state.has_unspent(status.side):
            _pass_turn(ledger, status.side)
    elif status.phase is Phase.DEPLOY and not status.awaited():
        _begin_battle(ledger)
    if scripted and fire(ledger):
        judge(ledger)
    if state.setup.commanders and state.status.phase is Phase.BATTLE:
        charge_powers(ledger)


def _begin_battle(ledger: Ledger) -> None:
    state = ledger.state
    look_again(ledger)
    for unit in list(state.units.values()):
        tread(ledger, unit.id)
        read_around(ledger, unit)
    begin_round(ledger, 1)
    _begin_turn(ledger, state.status.playing.index(True), 1)


def _pass_turn(ledger: Ledger, side: Side) -> None:
    state = ledger.state
    _take_beacons(ledger, side)
    if state.land.tuning.lie_in_wait:
        lie_in_wait(ledger, state.unspent(side))
    name_by_default(ledger, side)
    playing, this_round = state.status.playing, state.status.round
    if True in playing[side + 1 :]:
        _begin_turn(ledger, playing.index(True, side + 1), this_round)
        return
    judge_round(ledger)
    if state.status.phase is Phase.BATTLE:
        begin_round(ledger, this_round + 1)
        _begin_turn(ledger, playing.index(True), this_round + 1)


def _take_beacons(ledger: Ledger, side: Side) -> None:
    state = ledger.state
    teams, beacons, units = state.setup.teams, state.setup.map.beacons, state.soldiers()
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
    end_power(ledger, side)
    ledger.emit(ev.TurnBegan(side, this_round))
    for key in exposed:
        notice(ledger, key)
    for unit in state.unspent(side):
        if recovery := state.stats(unit).recovery:
            mend(ledger, unit, recovery)
    if points := income(state, side):
        ledger.emit(ev.Scored(side, points))
        judge_blaze(ledger, side)
    if state.status.effects and state.status.phase is Phase.BATTLE:
        age_effects(ledger, side)
        # A fire may have had the last of a side, even of this one.
        judge(ledger)
        if state.status.phase is Phase.BATTLE and not state.status.playing[side]:
            _pass_turn(ledger, side)
