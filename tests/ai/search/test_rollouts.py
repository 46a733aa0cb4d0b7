"""Playing a turn out, and judging the match that comes of it."""

from functools import partial

from msgspec.structs import replace

from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.position_score import Stakes, standing
from engine.ai.search.rollout import roll_out
from engine.grid.position import pack
from engine.rules.model.catalog import STANDARD
from engine.rules.queries.forecast import suppose
from tests.ai.boards import THREE_BEACONS, board

ENEMY = 128


def state_with(**status):
    state = suppose(board(THREE_BEACONS, rules=STANDARD).view(0))
    state.status = replace(state.status, **status)
    return state


def test_the_blaze_counts_for_far_more_when_scoring_it_would_win():
    def worth(scores):
        return standing(state_with(scores=scores, holders=(None, 0, None)), 0, Stakes())

    assert worth((19, 10)) > worth((10, 10)) == worth((19, 30))


def test_being_nearer_to_the_next_blaze_is_worth_something():
    ours, theirs = (
        standing(state_with(next_blaze=pack(x, 0)), 0, Stakes(point=40)) for x in (1, 11)
    )
    assert ours > 0 > theirs


def test_a_turn_is_played_out_even_if_the_guess_holds_no_enemy():
    guess = state_with()
    del guess.units[ENEMY]
    worth, _ = roll_out(guess, Tactician(0, 0), {}, Stakes(), partial(Tactician, seed=0))
    assert worth > 0
