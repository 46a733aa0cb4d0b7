"""Twins that differ in one secret of side 1, put to every command that side 0 could try."""

from itertools import product

import pytest
from msgspec.structs import replace

from engine.rules.fog import witness
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import look_again
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Claim, EndTurn, Undo, UsePower
from engine.rules.model.refusal import RefusedError
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply
from engine.rules.serial.snapshot import restore
from tests.kit import standard_game

OPEN = "K . . . s # \n S . . . . g \n A M . . . ."
WOODED = "K . . . %s # \n S . . . . g \n A M . . . ."


def twins(picture, fog, charge=0, **secret):
    game = standard_game(picture, fog=fog, commanders=("odo", "hask"))
    game.charge_power()
    state = restore(game.match.setup, game.match.snapshot())
    other = state.copy()
    other.units[game.ids["s"]] = replace(game["s"], **secret)
    other.charges[1] = charge
    look_again(Ledger(other))
    assert other.view(0) == state.view(0)
    assert other.view(1) != state.view(1)
    return state, other


def attempts(view):
    yield from legal_commands(view, 0)
    yield from (Undo(0), Claim(0), UsePower(0))
    for unit, pos in product(view.members(0), view.land.grid):
        yield from (Act(0, unit.id, action, pos) for action in view.stats(unit).actions)


def answer(state, command):
    """The refusal, or the forecast, whether it can be undone, and what was seen."""
    state, view = state.copy(), state.view(0)
    try:
        events = apply(state, command)
    except RefusedError as error:
        return error.reason, False, []
    ahead = forecast(view, command)
    seen = witness(view, events)
    assert view == state.view(0)
    return ahead, bool(view.checkpoints), seen


def differences(state, other):
    """What truly happened in the second twin, for each command that told them apart."""
    found = []
    for command in dict.fromkeys(attempts(state.view(0))):
        (*before, plain), (*also, seen) = answer(state, command), answer(other, command)
        assert before == also
        if plain != seen:
            assert not before[1], "what can be undone must teach nothing"
            found.append(apply(other.copy(), command))
    return found


@pytest.mark.parametrize("fog", [True, False])
@pytest.mark.parametrize(
    "secret",
    [{"charge": 24}, {"uses": 0}, {"decoy_ids": (140,)}, {"origin": 0}, {"waiting": True}],
    ids=str,
)
def test_the_secrets_of_a_unit_in_plain_sight_change_nothing(secret, fog):
    assert differences(*twins(OPEN, fog, **secret)) == []


@pytest.mark.parametrize(
    ("picture", "fog", "secret", "sign"),
    [
        (OPEN, True, "decoy", ev.Unmasked),
        (OPEN, False, "decoy", ev.Unmasked),
        (WOODED, True, "decoy", ev.Unmasked),
        (WOODED, True, "waiting", ev.Ambushed),
    ],
)
def test_a_trap_shows_only_by_being_sprung(picture, fog, secret, sign):
    found = differences(*twins(picture, fog, **{secret: True}))
    assert found
    assert all(sign in map(type, events) for events in found)


def test_setting_a_decoy_beside_an_enemy_fares_the_same_whatever_that_is():
    for state in twins("S . . . s # g", True, decoy=True):
        apply(state, Act(0, 0, Action.DECOY, 768))
        assert state.unit_at(768) is None


def test_an_enemy_that_watches_cannot_tell_waiting_from_a_decoy_made_out_of_its_sight():
    waits, makes = (standard_game(". . S . . g") for _ in range(2))
    waits.play(EndTurn(0))
    makes.act("S", "decoy", (0, 0))
    assert waits.news(1) == makes.news(1)
    assert waits.view(1) == makes.view(1)
