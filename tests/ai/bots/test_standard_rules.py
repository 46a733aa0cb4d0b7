"""`normal` with the blaze and with mines that can be shot."""

import pytest
from msgspec.structs import replace

from engine.ai.bots.personalities import NormalBot
from engine.grid.position import distance, pack
from engine.rules.model.catalog import CLASSIC, STANDARD, Action
from engine.rules.model.commands import EndTurn, NameBlaze
from engine.rules.model.gamemap import Minefield
from tests.ai.boards import THREE_BEACONS, acts, board, play_turn

MINE = pack(3, 1)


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


def test_bots_differ_in_which_of_two_like_beacons_they_name():
    named = set()
    for seed in range(8):
        match = board("*..g..* ...*... ####### ...G...", rules=STANDARD)
        match.play(EndTurn(0))
        view, bot = match.view(1).copy(), NormalBot(1, seed)
        view.status = replace(view.status, blaze=pack(3, 1))
        bot.deploy(view, ())
        named.add(bot.choose(view).beacon)
    assert named == {pack(0, 0), pack(6, 0)}


def after_a_lull(scores, rounds):
    """The weights that it plays by, once the enemy has sat on a beacon for so many rounds."""
    match = board("G*.......*#.......*g", rules=STANDARD)
    bot, view = NormalBot(0, 0), match.view(0).copy()
    for this_round in range(1, rounds + 1):
        view.status = replace(view.status, round=this_round, scores=scores, holders=(0, 0, 1))
        bot.choose(view)
    return bot.weights


def test_against_an_enemy_that_never_comes_it_spreads_out_if_ahead_and_storms_if_behind():
    usual, ahead, behind = (
        after_a_lull(scores, rounds) for scores, rounds in [((9, 0), 2), ((9, 0), 5), ((0, 19), 5)]
    )
    assert ahead.runners > usual.runners > behind.runners
    assert [usual.storms, ahead.storms, behind.storms] == [False, False, True]
