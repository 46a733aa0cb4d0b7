import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.ai.bots.personalities import NormalBot
from engine.errors import InputError
from engine.play.expedition import files, paths, steps
from engine.play.expedition.battles import after_battle
from engine.play.expedition.run import Due
from engine.play.expedition.trial import fight
from engine.play.storage.envelope import EXPEDITION, sealed
from tests.play.expedition.runs import new_run

SAMPLE = Path(__file__).parents[2] / "samples" / "expedition-1.fogrun"


def test_the_sample_of_version_1_opens_whole_and_plays_on():
    run = files.read_run(SAMPLE)
    assert (run.seed, run.level, run.depth, run.due, run.battles) == (2, 1, 1, Due.BATTLE, 4)
    assert after_battle(run, fight(run, NormalBot)).battles == 5


def test_a_run_reads_back_as_it_was_written():
    files.keep(run := new_run())
    assert files.read_run(paths.run_path()) == run
    assert files.finished_expeditions() == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:-40], "is cut short"),
        (lambda data: data[:-40] + bytes(40), "checksum does not match"),
        (lambda data: b"seed = 4", "is not a Fogline expedition"),
        (lambda data: sealed(EXPEDITION, 2, "", b""), "from a newer Fogline"),
        (lambda data: sealed(EXPEDITION, 1, "", zlib.compress(b"\x80")), "missing required field"),
        (lambda data: sealed(EXPEDITION, 1, "", zlib.compress(bytes(9 << 20))), "limit of 1 MiB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    (path := tmp_path / "run.fogrun").write_bytes(spoil(SAMPLE.read_bytes()))
    with pytest.raises(InputError, match=cause):
        files.read_run(path)


def test_a_finished_run_is_listed_once_and_a_damaged_one_is_left_alone():
    for _ in range(2):
        files.keep(steps.give_up(new_run(seed=9, level=2)))
    (one,) = files.finished_expeditions()
    assert (one.seed, one.level, one.won, one.battles) == (9, 2, False, 0)
    one.path.write_bytes(b"torn")
    assert (files.finished_expeditions(), one.path.read_bytes()) == ([], b"torn")


def test_levels_open_in_turn():
    opened, run = [], new_run()
    for level, won in (1, False), (3, True), (1, True), (2, True), (4, True), (5, True):
        files.keep(replace(run, level=level, won=won))
        opened.append(files.highest_open_level(files.finished_expeditions(), 5))
    assert opened == [1, 1, 2, 4, 5, 5]
