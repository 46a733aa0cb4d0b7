"""The figures are checked against simulated players whose true strength is known."""

from itertools import combinations, count

import pytest

from engine.arena.game import GameSummary
from engine.arena.output.tables import printable
from engine.arena.schedule import rotations
from engine.arena.stats.ratings import elo_ratings, expected_score, share
from engine.arena.stats.sprt import Sprt
from engine.arena.stats.trials import distinct, pairs
from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.play.record import Seat
from engine.play.result import Result
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.setup import Setup
from engine.rules.rng import Rng


def game(entrants, winner, seed, course=None):
    seats, side = tuple(map(str, entrants)), entrants.index(winner)
    result = Result(
        seed, seats, side, (side,), "score", 9, 99, course or str(seed), "classic", (), {}
    )
    return GameSummary("map", entrants, (0, 1), result, (), {}, {})


def pair(rng, a, b, lead, seed):
    for entrants in ((a, b), (b, a)):
        yield game(entrants, a if rng.below(10**6) < 10**6 * expected_score(lead) else b, seed)


def test_three_wins_in_four_is_191_elo():
    games = [game((0, 1), int(seed % 4 == 0), seed) for seed in range(4000)]
    first, second = elo_ratings(2, pairs(games))
    assert first.value - second.value == pytest.approx(190.8, abs=0.3)


def test_error_bars_cover_the_truth_nineteen_times_in_twenty():
    truth, rng, covered = (-120, 20, 100), Rng(1), []
    for _ in range(150):
        games = [
            one
            for a, b in combinations(range(3), 2)
            for seed in range(25)
            for one in pair(rng, a, b, truth[a] - truth[b], seed)
        ]
        ratings = elo_ratings(3, pairs(games))
        covered += [abs(r.value - elo) <= r.error for r, elo in zip(ratings, truth, strict=True)]
    assert 0.92 <= sum(covered) / len(covered) <= 0.98


def test_a_sweep_is_finite_and_not_certain():
    winner, _ = elo_ratings(2, pairs(game((0, 1), 0, seed) for seed in range(10)))
    assert 0 < winner.value < 400
    assert winner.error > 100
    assert share([(2, 2.0)] * 5).error > 0.1


def test_pairs_that_always_split_are_better_evidence_than_pairs_that_swing():
    assert share([(2, 1.0)] * 40).error < share([(2, 0.0), (2, 2.0)] * 20).error / 3


def test_repeats_prove_nothing():
    games = [game(seats, 0, seed, "same") for seed in range(200) for seats in ((0, 1), (1, 0))]
    test = Sprt(0, 50)
    for one in games:
        test.add(one)
    assert (distinct(games), len(pairs(games)), test.verdict) == (2, 1, None)


@pytest.mark.parametrize(("lead", "right"), [(0, "H0"), (150, "H1")])
def test_sprt_is_seldom_wrong(lead, right):
    rng, verdicts = Rng(2), []
    for _ in range(100):
        test, seeds = Sprt(0, 150), count()
        while not test.verdict:
            for one in pair(rng, 0, 1, lead, next(seeds)):
                test.add(one)
        verdicts.append(test.verdict)
    assert verdicts.count(right) >= 90


def test_partners_stay_partners_round_the_seats():
    catalog = built_in_catalog(CLASSIC)
    setup = Setup(generate(16, 16, 1, 4, catalog), catalog, (0, 0, 1, 1))
    fixtures = rotations("map", setup, [Seat(name) for name in "abcd"], 5, seed=3)
    assert [fixture.seed for fixture in fixtures] == [3, 3, 3, 3, 4]
    assert [fixture.seats[0].control for fixture in fixtures] == list("abcda")
    for fixture in fixtures:
        teams = {
            seat.control: team
            for seat, team in zip(fixture.seats, fixture.setup.teams, strict=True)
        }
        assert teams["a"] == teams["b"] != teams["c"] == teams["d"]


def test_control_codes_do_not_reach_the_terminal():
    assert printable("a\x1b[2Jé\n") == "a?[2Jé?"
