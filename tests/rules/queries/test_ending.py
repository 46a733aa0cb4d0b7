import pytest

from engine.rules.model import events as ev
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.status import Phase
from engine.rules.queries.ending import LastRound, last_round
from engine.rules.referee import apply
from engine.rules.serial.snapshot import restore
from tests.kit import Game
from tests.play.recorded import played
from tests.rules.random_games import Wild, games


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"target_score": 2}, LastRound.SCORE),
        ({"round_limit": 3}, LastRound.LIMIT),
        ({"objectives": (Objective(Goal.SURVIVE, 0, rounds=3),)}, LastRound.SURVIVAL),
    ],
)
def test_just_the_round_that_ends_the_match_is_called_the_last(terms, why):
    game, told = Game("G! . . g", **terms), []
    while game.status.phase is Phase.BATTLE:
        told.append(last_round(game.view()))
        game.end_turn()
    assert told == [None] * 4 + [why] * 2
    assert last_round(game.view()) is None


@pytest.mark.parametrize(("name", "teams", "seed"), games(0)[::4])
def test_no_round_follows_one_that_was_called_the_last(name, teams, seed):
    match = played(name, teams, seed, commands=0)
    state, players = restore(match.setup, match.snapshot()), Wild(match.setup, seed)
    while state.status.phase is not Phase.OVER:
        last, before = last_round(state), state.status.round
        events = apply(state, players.command(state))
        if last and not any(isinstance(event, ev.SideOut) for event in events):
            assert state.status.round == before
