import shutil
from datetime import date, timedelta

from engine.content.puzzles.puzzle import Kind
from engine.play.puzzles.progress import Solved, daily, note_solved, solved_path
from tests.play.puzzles.boards import SAMPLES


def test_a_version_1_file_opens_whole_and_is_written_the_same(home):
    home.mkdir()
    shutil.copy(SAMPLES / "solved-1.toml", solved_path())
    solved = Solved.read()
    assert (solved.unaided, solved.helped) == ({"tactic-1-000"}, {"minefield-2-001"})
    assert (solved.others, solved.best_streak) == (3, 3)
    assert [solved.streak(date(2026, 3, day)) for day in (1, 2, 3, 5)] == [3, 3, 0, 1]
    solved.keep()
    assert solved_path().read_text() == (SAMPLES / "solved-1.toml").read_text()


def test_help_never_takes_away_an_unaided_solve():
    for is_unaided in False, True, False:
        note_solved("one", is_unaided)
    assert (Solved.read().unaided, Solved.read().helped) == ({"one"}, set())


def test_each_damaged_file_is_set_aside(home, caplog):
    home.mkdir()
    for text in "days = [", "format = 2":
        solved_path().write_text(text)
        assert note_solved(None, True).others == 1
    assert [path.read_text() for path in sorted(home.glob("*.broken-*"))] == [
        "days = [",
        "format = 2",
    ]
    assert "kept as puzzles.broken-2" in caplog.text


def test_each_day_has_a_puzzle_of_its_own():
    week = [daily(date(2026, 12, 28) + timedelta(n)) for n in range(7)]
    assert (len(set(week)), {kind for kind, _ in week}) == (7, set(Kind))
