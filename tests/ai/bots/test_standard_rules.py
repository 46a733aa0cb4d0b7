"""`normal` with the blaze and with mines that can be shot."""

import pytest
from msgspec.structs import replace

from engine.ai.belief.memory import Memory
from engine.ai.evaluate.situation import Situation
from engine.ai.strategy.race import pressure
from engine.grid.position import distance, pack
from engine.rules.model.catalog import CLASSIC, STANDARD, Action
from engine.rules.model.commands import EndTurn, NameBlaze
from engine.rules.model.gamemap import Minefield
from tests.ai.boards import acts, board, play_turn

MINE = pack(3, 1)
THREE_BEACONS = "G*....*....*g"
"""The middle one blazes first, and the target is 20."""


def with_a_known_mine(text, rules=STANDARD):
    """A field of one tile with one mine needs no reading."""
    return board(text, rules=rules, minefields=(Minefield((MINE,), 1),))


def test_a_deduced_mine_is_flagged_and_shot_under_the_enemy():
    match = with_a_known_mine("...g... A...g.. ...g...")
    assert acts(play_turn(match)) == [(Action.DETONATE, MINE)]


@pytest.mark.parametrize(("rules", "stays"), [(CLASSIC, True), (STANDARD, False)])
def test_a_unit_steps_away_from_a_mine_only_if_mines_can_be_shot(rules, stays):
    match = with_a_known_mine("...G...#. .......#. .......#a", rules)
    play_turn(match)
    assert (distance(match.view(0).members(0)[0].pos, MINE) == 1) is stays


def test_the_blaze_is_named_beside_the_squad_and_away_from_the_enemy():
    match = board(THREE_BEACONS, rules=STANDARD)
    assert match.status.blaze == pack(6, 0)
    match.play(EndTurn(0))
    assert NameBlaze(1, pack(11, 0)) in play_turn(match)


def trailing(match, scores, holders):
    view = match.view(0).copy()
    view.status = replace(view.status, scores=scores, holders=holders)
    return pressure(Situation(view, 0, Memory(), set()))


def test_points_alone_do_not_make_it_desperate_but_match_point_does():
    assert trailing(board(THREE_BEACONS), (5, 19), (None, None, 1)) == 100
    match = board(THREE_BEACONS, rules=STANDARD)
    assert 0 < trailing(match, (5, 19), (None, None, 1)) < 25
    assert trailing(match, (5, 19), (None, 1, None)) == 100
