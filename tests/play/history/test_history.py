import shutil
from datetime import datetime

from engine.play.history.figures import BOT_RATINGS, FIRST_RATING, ratings, results_by
from engine.play.history.matches import Fate, MatchHistory, PastMatch, history_path
from tests.play.puzzles.boards import SAMPLES


def duel(bot, result, rated=True):
    return PastMatch(datetime.now(), "Abbey", (bot,), result, rated=rated)


def test_a_version_1_record_opens_whole_and_is_written_the_same(home):
    home.mkdir()
    shutil.copy(SAMPLES / "record-1.toml", history_path())
    history = MatchHistory.read()
    assert [(one.map, one.result) for one in history.matches] == [
        ("Millford", Fate.WON),
        ('Zoë\'s "Ford"', Fate.LOST),
    ]
    assert results_by(history.matches, lambda one: [one.commander]) == [("bram", {Fate.WON: 1})]
    history.keep()
    assert history_path().read_bytes() == (SAMPLES / "record-1.toml").read_bytes()


def test_a_damaged_record_is_set_aside(home):
    home.mkdir()
    history_path().write_bytes(damaged := (SAMPLES / "record-1.toml").read_bytes()[:70])
    MatchHistory.read().keep()
    assert (home / "record.broken-1").read_bytes() == damaged


def test_only_rated_duels_with_a_known_bot_move_the_rating():
    others = [duel("normal", Fate.WON, False), duel("remote", Fate.WON), duel("a.py:B", Fate.WON)]
    assert ratings(others) == [FIRST_RATING]
    assert ratings([duel("hard", Fate.WON)]) > ratings([duel("easy", Fate.WON)]) > [FIRST_RATING]


def test_a_player_as_good_as_a_bot_comes_to_its_rating():
    matches = [duel("hard", Fate.WON), duel("hard", Fate.LOST)] * 50
    assert abs(ratings(matches)[-1] - BOT_RATINGS["hard"]) < 20
