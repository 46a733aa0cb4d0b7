"""What a bot puts in the fog before it tries a turn out."""

from collections import Counter

import pytest

from engine.ai.belief.guessed_states import Guesser
from engine.ai.belief.memory import Memory
from engine.ai.belief.whereabouts import ODDS
from engine.ai.evaluate.situation import Situation
from engine.grid.position import distance, pack
from engine.rules.fog import witness
from engine.rules.model.catalog import CLASSIC, STANDARD
from engine.rules.model.commands import EndTurn, Move
from engine.rules.rng import Rng
from tests.ai.belief import fit
from tests.ai.boards import board

ENEMY = 128


def guesses(match, *commands, count=200):
    """The enemies in each, after side 0 has watched the commands."""
    memory, view = Memory(), match.view(0)
    for command in commands:
        match.play(command)
        memory.observe(witness(view, match.record.entries[-1].events))
    memory.trails.look(view)
    guesser, rng = Guesser(Situation(view, 0, memory, set())), Rng(0)
    return [guesser.guess(rng).enemies(0) for _ in range(count)]


def walk_east(start, end, row=3):
    return Move(1, ENEMY, tuple(pack(x, row) for x in range(start, end + 1)))


def field(middle):
    return " ".join([*["." * len(middle)] * 3, middle, *["." * len(middle)] * 3])


def test_an_enemy_that_walked_out_of_sight_is_mostly_guessed_a_little_further_on():
    match = board(field("G.g............."), fog=True, rules=STANDARD)
    found = guesses(match, EndTurn(0), walk_east(2, 5), EndTurn(1))
    view, truth = match.view(0), pack(5, 3)
    assert ENEMY not in view.units
    assert not any(view.sees(unit.pos) for (unit,) in found)
    assert sum(distance(unit.pos, truth) <= 2 for (unit,) in found) > 0.6 * len(found)
    assert len({unit.pos for (unit,) in found}) > 5


def test_forest_is_a_likelier_hiding_place_than_the_grass_beside_it():
    rows = "................ ..........%..... G..............g ................ ................"
    match = board(rows, fog=True, rules=STANDARD)
    found = guesses(match, *[EndTurn(0), EndTurn(1)] * 2, count=1000)
    places = Counter(unit.pos for (unit,) in found)
    assert places[pack(10, 1)] > 2 * places[pack(10, 3)] > 0


def test_whoever_took_a_beacon_unseen_is_on_it_and_is_no_extra_enemy():
    match = board(field("G..........g.*.g"), fog=True, rules=STANDARD)
    for enemies in guesses(match, EndTurn(0), walk_east(11, 13), EndTurn(1)):
        assert len(enemies) == 2
        assert pack(13, 3) in {unit.pos for unit in enemies}


@pytest.mark.parametrize(("rules", "waits"), [(STANDARD, True), (CLASSIC, False)])
def test_an_unseen_enemy_lies_in_wait_where_the_rules_allow(rules, waits):
    match = board(field("G..............g"), fog=True, rules=rules)
    assert {unit.waiting for (unit,) in guesses(match, EndTurn(0), EndTurn(1))} == {waits}


def test_the_odds_beat_an_even_spread_in_games_that_they_were_not_fitted_to():
    samples = [sample for seed in (9001, 9002, 9003) for sample in fit.hiding_places(seed)]
    tables = [ODDS[name] for name in fit.NAMES]
    evenly = [[1] * len(table) for table in tables]
    assert fit.surprise(tables, samples) < fit.surprise(evenly, samples) - 0.7
