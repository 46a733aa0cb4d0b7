import shutil
import time

from engine.play.history.matches import Fate, MatchHistory, history_path
from engine.ui.history.history_screen import HistoryScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.review.review_screen import ReviewScreen
from tests.play.puzzles.boards import SAMPLES
from tests.ui.battles import battle
from tests.ui.players import MousePlayer, PadPlayer
from tests.ui.reading import on_screen


def resigned(**terms):
    player, _ = battle("G . . . . . . g", **{"seats": ("human", "normal")} | terms)
    player.press("Menu", "Resign", "Resign")
    player.until(lambda: isinstance(player.top, ResultScreen))
    return player


def test_a_match_is_recorded_rated_and_can_be_watched_from_the_page():
    player = resigned()
    assert player.toast == "Your rating is 985 (-15)."
    player.press("Review")
    assert isinstance(player.top, ReviewScreen)
    player.until(lambda: time.sleep(0.05) or player.top.review)
    player.press("Back", "Title", "Library", "Record")
    assert "Lost Test v Normal -15" in on_screen(player).text
    player.press("match 0")
    assert isinstance(player.top, ReplayScreen)


def test_a_match_is_listed_once_and_a_known_seed_no_fog_or_rewinding_is_unrated():
    resigned(seed=1)
    resigned(seed=1)
    resigned(seed=1, seats=("human", "easy"))
    resigned(seed=2, fog=False)
    resigned(seed=3, settings={"rewind": True})
    matches = MatchHistory.read().matches
    assert [(one.result, one.rated) for one in matches] == [
        (Fate.LOST, True),
        *[(Fate.LOST, False)] * 3,
    ]


def test_every_tab_reads_whole(home):
    assert "Every skirmish that you finish" in on_screen(MousePlayer(HistoryScreen)).text
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "record-1.toml", history_path())
    player = PadPlayer(HistoryScreen)
    for tab, words in ("Wins", "Bram 1 of 1"), ("Expeditions", "is listed"), ("Matches", "People"):
        player.press(tab)
        reading = on_screen(player)
        assert (words in reading.text, reading.cut_short) == (True, [])
