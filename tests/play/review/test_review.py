import json
import os

import pytest

from engine.play.match import Match
from engine.play.review.branches import taken_over, with_better_turn
from engine.play.review.chances import chances
from engine.play.review.judge import Judge
from engine.play.review.review import Verdict, review_of
from engine.play.review.turns import command_spans, turn_starts
from engine.play.storage.match_files import write_replay
from engine.play.storage.verify import verify
from engine.rules.model.commands import Act, EndTurn, Resign, Undo, Wait
from tests.cli.test_puzzle import fogline
from tests.kit import Game, standard_game
from tests.play.review.fit import HELD_OUT, MARGIN, calibration, positions
from tests.play.review.matches import CATALOGS, reviewed, steps_of, thrown_match

SOAK = os.environ.get("FOGLINE_SOAK") == "1"


@pytest.mark.parametrize("rules", CATALOGS)
def test_a_thrown_match_is_traced_to_its_player_and_bettered(rules):
    record, review = thrown_match(rules), reviewed(rules)
    rounds, first = review.by_round(), review.turning_points[0]
    assert (len(rounds), rounds[-1]) == (3, [0, 1])
    assert rounds[0][0] > 0.5
    assert all(sum(pair) == pytest.approx(1, abs=1e-3) for pair in rounds)
    assert (first.side, first.round, first.verdict, first.as_played) == (0, 2, Verdict.MISTAKE, 0)
    assert Act in map(type, first.better)
    for point in review.turning_points:
        branch = with_better_turn(record, point)
        assert verify(branch)
        assert Match.retold(branch, len(branch.entries)).status.awaited() != [point.side]


def test_progress_only_grows_and_the_curve_comes_first():
    steps = steps_of("classic")
    shares = [step.progress for step in steps]
    assert (shares == sorted(shares), shares.count(1), steps[-1]) == (True, 1, reviewed("classic"))
    assert (steps[0].curve, steps[0].turning_points) == (steps[-1].curve, ())


def test_what_the_fog_holds_cannot_sway_a_judgement():
    def judged(hidden_steps):
        game = standard_game("G . . . . . . . . r . .\n. . . . . . . . . . . .")
        game.end_turn()
        game.move("r", hidden_steps)
        game.end_turn()
        record = game.match.record
        first, *_, turn = turn_starts(record)
        (part,) = command_spans(record, turn, turn.commands)
        judge = Judge(part.start.state.view(0), part.seen, first.state.view(0))
        return list(judge.weigh((EndTurn(0),)))[-1]

    assert judged("www") == judged("ee")


def test_what_the_fog_hid_is_told_apart():
    game = Game("G . . . . . r", round_limit=1)
    game.end_turn()
    game.move("r", "wwwww")
    harm = game["G"].hp
    game.act("r", "strike", "G")
    point = next(p for p in review_of(game.match.record).turning_points if p.side == 0)
    assert (point.hidden, point.unseen_harm) == ((game.ids["r"],), harm - game["G"].hp)


def test_a_turn_is_cut_where_an_enemy_comes_into_sight_and_leaves_out_what_was_undone():
    game = Game("G . . . . . g\nA . . . . . .")
    game.wait("A")
    game.play(Undo(0))
    move = game.route("G", "eee")
    game.play(move)
    game.wait("A")
    record = game.match.record
    before, after = command_spans(record, turn_starts(record)[0], len(record.entries))
    assert (before.orders, after.start.commands) == ((move,), 3)
    assert [type(order) for order in after.orders] == [Wait]


def test_allies_share_a_chance_and_a_side_that_is_out_has_none():
    game = Game("G . a' . g . r\" .", teams=(0, 1, 0, 2))
    before = chances(game.view(None))
    game.play(Resign(3))
    assert before[0] == before[2] > before[3] > 0 == chances(game.view(None))[3]


def test_a_match_with_no_turn_in_it_has_a_review_too():
    review = review_of(Game("G . g").match.record)
    assert (len(review.by_round()), review.turning_points) == (1, ())


def test_taking_over_leaves_the_record_alone():
    record = thrown_match("standard")
    match, length = taken_over(record, 1, 1, "hard"), len(record.entries)
    match.play(EndTurn(1))
    assert [seat.control for seat in match.record.seats] == ["hard", "human"]
    assert (len(match.record.entries), len(record.entries)) == (2, length)


def test_the_command_prints_the_review(tmp_path):
    record = thrown_match("classic")
    write_replay(tmp_path / "r", Match.retold(record, len(record.entries)))
    report = json.loads(fogline("replay", tmp_path / "r", "--review", "--json").stdout)
    assert report["chances"] == reviewed("classic").by_round()
    assert [{"command", "side", "swing", "better"} <= set(p) for p in report["turning_points"]] == [
        True
    ] * 3


def test_the_review_is_also_printed_in_words(tmp_path):
    game = Game("G g", round_limit=1)
    game.play(Resign(0))
    write_replay(tmp_path / "r", game.match)
    assert "A better turn was there" in fogline("replay", tmp_path / "r", "--review").stdout


@pytest.mark.skipif(not SOAK, reason="it plays 300 games")
@pytest.mark.parametrize("rules", CATALOGS)
def test_the_chances_come_true_in_games_that_they_were_not_fitted_to(rules):
    fifths = calibration(positions(rules, range(HELD_OUT, HELD_OUT + 150)))
    assert all(abs(said - won) <= MARGIN for _, said, won in fifths)
