import errno
import os
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.errors import FoglineError, InputError
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.storage import envelope
from engine.play.storage.match_files import read_replay, read_save, write_replay, write_save
from engine.rules.model import events as ev
from engine.rules.model.commands import Undo
from engine.rules.serial.codec import encode
from tests.kit import Game
from tests.play.recorded import played

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(scope="module")
def match():
    return played(commands=60)


@pytest.fixture
def save(match, tmp_path):
    write_save(path := tmp_path / "game.fogsave", match)
    return path


@pytest.mark.parametrize("commands", [0, 1, 2, 33, 10_000])
def test_a_match_can_be_saved_at_any_point(commands, tmp_path):
    match = played(commands=commands)
    write_save(tmp_path / "s", match)
    loaded = read_save(tmp_path / "s")
    assert (loaded.hash(), loaded.record) == (match.hash(), match.record)


def test_undo_survives_a_save(tmp_path):
    game = Game("K . . # g")
    before = game.match.hash()
    game.move("K", "e")
    write_save(tmp_path / "s", game.match)
    assert read_save(tmp_path / "s").play(Undo(0)).hash == before


def test_the_events_alone_give_every_earlier_state(match):
    for number, entry in enumerate(match.record.entries, start=1):
        assert Match.retold(match.record, number).hash() == entry.hash


def test_a_file_cut_short_anywhere_says_so(save):
    data = save.read_bytes()
    for length in [*range(1, 80), len(data) // 2, len(data) - 1]:
        save.write_bytes(data[:length])
        with pytest.raises(InputError, match="is cut short"):
            read_save(save)


def test_no_flipped_bit_goes_unnoticed(save):
    data, rng = save.read_bytes(), random.Random(0)
    for place in [*range(1, 80), *rng.sample(range(len(data)), 100)]:
        broken = bytearray(data)
        broken[place] ^= 1 << rng.randrange(8)
        save.write_bytes(broken)
        with pytest.raises(InputError, match=save.name):
            read_save(save)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"x", "is not a Fogline save"),
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "is not a Fogline save"),
        (encode({"some": "other program"}), "is not a Fogline save"),
        (
            encode(["fogline", "save", 3, {"a new": "layout"}]),
            "version 3 save from a newer Fogline",
        ),
        (encode(["fogline", "replay", 1]), "holds a Fogline 'replay', not a save"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_or_newer_file_is_named_as_such(data, words, tmp_path):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(InputError, match=words):
        read_save(tmp_path / "f")


@pytest.mark.parametrize(("rules", "version"), [(1, 1), (2, 2)])
def test_only_a_replay_of_later_rules_has_a_later_version(match, rules, version, tmp_path):
    record = replace(match.record, rules=rules)
    write_replay(tmp_path / "r", Match.resume(record, match.snapshot()))
    assert envelope.unseal(tmp_path / "r", "replay").version == version
    assert read_replay(tmp_path / "r").record == record


def test_the_version_2_samples_open_whole():
    first, second = (read_save(SAMPLES / f"save-{version}.fogsave") for version in (1, 2))
    assert second.record.entries[: len(first.record.entries)] == first.record.entries
    assert len(second.record.entries) == len(first.record.entries) + 5
    assert (second.setup, second.record.seats) == (first.setup, first.record.seats)
    replay = read_replay(SAMPLES / "replay-2.fogreplay")
    assert replay.record == read_replay(SAMPLES / "replay-1.fogreplay").record


def test_a_draft_that_a_killed_process_left_is_swept_away(match, tmp_path):
    stale, fresh, foreign = (tmp_path / n for n in (".0123abcd.part", ".4567abcd.part", "a.part"))
    for path in stale, fresh, foreign:
        path.touch()
    for path in stale, foreign:
        os.utime(path, (0, 0))
    write_save(tmp_path / "s", match)
    assert set(tmp_path.iterdir()) == {fresh, foreign, tmp_path / "s"}


def test_a_replay_whose_events_make_no_sense_is_damaged(match, tmp_path):
    entry = replace(match.record.entries[0], events=(ev.Fell(999, ev.Cause.MINE),))
    write_replay(
        tmp_path / "r", Match.resume(replace(match.record, entries=[entry]), match.snapshot())
    )
    with pytest.raises(InputError, match="events do not fit together"):
        read_replay(tmp_path / "r")


def test_a_save_cannot_name_code_to_run(tmp_path):
    write_save(tmp_path / "s", Game("G # g", seats=["human", "os:system"]).match)
    assert read_save(tmp_path / "s").record.seats == (Seat("human"), Seat("normal"))


def fail_with(number):
    def fail(*args, **keywords):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("owner", "call", "number", "words"),
    [(os, "fsync", errno.ENOSPC, "no space left"), (Path, "open", errno.EROFS, "read-only")],
)
def test_a_failed_write_harms_no_other_save(save, owner, call, number, words, monkeypatch):
    before, newer = save.read_bytes(), played(commands=3)
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, fail_with(number))
        with pytest.raises(FoglineError, match=f"cannot be written: {words}"):
            write_save(save, newer)
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])
