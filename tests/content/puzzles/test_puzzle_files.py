import re

import pytest
from msgspec.structs import replace

from engine.content.puzzles.puzzle_file import read_puzzle, write_puzzle
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.play.puzzles.proof import prove
from tests.play.puzzles.boards import FIELD, FIELD_FILE, TACTIC, TACTIC_FILE, opening, tactic


def edited(tmp_path, old, new, source=TACTIC_FILE):
    text = source.read_text()
    assert old in text
    (tmp_path / "p.toml").write_text(text.replace(old, new, 1))
    return tmp_path / "p.toml"


@pytest.mark.parametrize("sample", [TACTIC_FILE, FIELD_FILE])
def test_a_version_1_puzzle_opens_whole(tmp_path, sample):
    write_puzzle(tmp_path / "p.toml", puzzle := read_puzzle(sample))
    assert read_puzzle(tmp_path / "p.toml") == puzzle
    assert prove(puzzle).is_sound


def test_its_mines_stay_where_they_were():
    assert sorted(opening(FIELD).mines) == [514, 770, 1028, 1029, 1030, 1283, 1539]


def test_every_number_that_counts_is_in_the_file(tmp_path):
    puzzle = tactic("G R A M P K S\n% & - = # ~ g", 5)
    write_puzzle(tmp_path / "p.toml", puzzle)
    before, after = opening(puzzle).land, opening(read_puzzle(tmp_path / "p.toml")).land
    for name, stats in after.classes.items():
        unread = {"about": "", "price": 0, "costs": ()}
        assert replace(stats, **unread) == replace(before.classes[name], **unread)
        assert after.footing(stats).costs == before.footing(before.classes[name]).costs
    assert all(after.terrain(pos) == before.terrain(pos) for pos in after.grid)
    assert replace(after.tuning, blaze_points=before.tuning.blaze_points) == before.tuning


def test_the_file_and_not_the_game_says_how_hard_a_blow_is(tmp_path):
    assert (
        prove(read_puzzle(edited(tmp_path, "shove_damage = 3", "shove_damage = 2"))).solutions == 0
    )
    assert prove(TACTIC).solutions == 1


def test_without_rules_it_takes_those_of_the_day(tmp_path):
    (tmp_path / "p.toml").write_text(TACTIC_FILE.read_text().partition("[rules")[0])
    catalog, today = read_puzzle(tmp_path / "p.toml").setup.catalog, built_in_catalog("standard")
    assert [kind.attack for kind in catalog.classes] == [kind.attack for kind in today.classes]


@pytest.mark.parametrize(
    ("source", "old", "new", "message"),
    [
        (TACTIC_FILE, "format = 1", "format = 2", "from a newer Fogline"),
        (TACTIC_FILE, '"tactic"', '"tactik"', "line 50: unknown kind 'tactik'; did you mean"),
        (TACTIC_FILE, '[puzzle]\nkind = "tactic"\ngrade = 1', "", "is not a puzzle"),
        (TACTIC_FILE, "hp = 15", "hq = 15", "unknown key 'hq'"),
        (TACTIC_FILE, 'at = "6,3"', 'at = "6,4"', "the guard at 6,4 is on water"),
        (TACTIC_FILE, 'at = "6,3"', 'at = "2,6"', "two units are at 2,6"),
        (TACTIC_FILE, '"rout"', '"survive"\nrounds = 1', 'with goal = "rout"'),
        (TACTIC_FILE, "armour = 1", "relentless = true", "cannot be proved with"),
        (FIELD_FILE, '"minefield"', '"tactic"', 'with goal = "rout"'),
        (FIELD_FILE, 'at = "0,0"', 'at = "3,2"', "no unit may start in the minefield"),
    ],
)
def test_a_bad_file_is_told_its_fault(tmp_path, source, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_puzzle(edited(tmp_path, old, new, source))
