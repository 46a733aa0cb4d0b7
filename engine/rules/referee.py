"""The way in to the rules: start a match, and apply a command to it."""

from typing import assert_never

from engine.rules.abilities.powers import use_power
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.ambush import lie_in_wait
from engine.rules.mechanics.blaze import light_first
from engine.rules.mechanics.combat import follow_through
from engine.rules.mechanics.deployment import deploy
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mines import sow
from engine.rules.mechanics.movement import walk
from engine.rules.mechanics.turns import settle
from engine.rules.mechanics.undo import can_be_undone, keep_checkpoint, undo
from engine.rules.mechanics.victory import claim, withdraw
from engine.rules.model import events as ev
from engine.rules.model.commands import (
    ORDERS,
    Act,
    Claim,
    Command,
    Deploy,
    EndTurn,
    Flag,
    Move,
    NameBlaze,
    Resign,
    Undo,
    UsePower,
    Wait,
)
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.setup import Setup
from engine.rules.model.state import State
from engine.rules.model.status import Ending
from engine.rules.model.unit import Stage, Team
from engine.rules.model.world import View
from engine.rules.queries.checks import refusal


def start(setup: Setup, seed: int) -> tuple[State, list[ev.Event]]:
    """Sows the minefields, and fields every side that has no zone to deploy in."""
    ledger = Ledger(State.blank(setup))
    sow(ledger, seed)
    light_first(ledger, seed)
    for side in range(len(setup.teams)):
        if not setup.map.camps[side].zone:
            deploy(ledger, side, ())
    settle(ledger)
    return ledger.state, ledger.events


def apply(state: State, command: Command, view: View | None = None) -> list[ev.Event]:
    """Returns what the command brought about, or raises RefusedError and changes nothing.

    A caller that has just taken the view of the command's team may hand it in, to save another.
    """
    if not 0 <= command.side < len(state.setup.teams):
        raise RefusedError(Refusal.NOT_PLAYING)
    team = state.setup.teams[command.side]
    view = view or state.view(team)
    if reason := refusal(view, command):
        raise RefusedError(reason)
    ledger = Ledger(state)
    if isinstance(command, ORDERS):
        keep_checkpoint(ledger, team, can_be_undone(view, command))
    elif isinstance(command, UsePower):
        keep_checkpoint(ledger, team, False)
    _carry_out(ledger, team, command)
    settle(ledger, end_turn=isinstance(command, EndTurn))
    return ledger.events


def _carry_out(ledger: Ledger, team: Team, command: Command) -> None:
    match command:
        case Move():
            walk(ledger, command)
        case Act():
            ability, seen = ABILITIES[command.action], ledger.state.sights[team].seen
            ability.effect(ledger, ledger.state.units[command.unit], command.target)
            stage = follow_through(ledger, command.unit, seen)
            ledger.spend(command.unit, stage, mines=ability.mines, uses=ability.uses)
        case Wait():
            ledger.emit(ev.Turned(command.unit, command.facing))
            lie_in_wait(ledger, [ledger.state.units[command.unit]])
            ledger.spend(command.unit, Stage.DONE)
        case EndTurn():
            pass
        case Deploy():
            deploy(ledger, command.side, command.placements, command.shuffle)
        case Flag():
            ledger.emit(ev.Flagged(team, command.pos, command.side if command.planted else None))
        case Undo():
            undo(ledger, team)
        case Resign():
            withdraw(ledger, command.side, Ending.RESIGN)
        case NameBlaze():
            ledger.emit(ev.BlazeNamed(command.side, command.beacon))
        case UsePower():
            use_power(ledger, command)
        case Claim():
            claim(ledger)
        case _:
            assert_never(command)
