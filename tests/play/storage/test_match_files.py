import errno
import os
import random
import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.errors import FoglineError, InputError
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.storage import envelope
from engine.play.storage.match_files import read_replay, read_save, write_replay, write_save
from engine.play.storage.saved_games import Autosaver, saved_games
from engine.play.table import local_table
from engine.rules.model import events as ev
from engine.rules.model.commands import Undo
from engine.rules.serial.codec import encode
from tests.kit import Game
from tests.play.recorded import played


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
            encode(["fogline", "save", 2, {"a new": "layout"}]),
            "version 2 save from a newer Fogline",
        ),
        (encode(["fogline", "replay", 1]), "holds a Fogline 'replay', not a save"),
        (bytes(envelope.MAX_FILE_BYTES + 1), "larger than the limit of 16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_or_newer_file_is_named_as_such(data, words, tmp_path):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(InputError, match=words):
        read_save(tmp_path / "f")


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path):
    body = zlib.compress(bytes(envelope.MAX_BODY_BYTES + 10), 1)
    (tmp_path / "f").write_bytes(encode(["fogline", "save", 1, "", zlib.crc32(body), body]))
    with pytest.raises(InputError, match="limit of 64 MiB"):
        read_save(tmp_path / "f")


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


def kept_table():
    table = local_table(Game("G . . . g", seats=["random", "random"], round_limit=3).match)
    table.after_command.append(autosaver := Autosaver())
    return table, autosaver


def test_the_autosave_follows_every_command_and_becomes_a_replay():
    table, autosaver = kept_table()
    while table.tick() and not table.match.is_over:
        assert read_save(autosaver.autosave).hash() == table.match.hash()
    assert saved_games("save") == []
    assert read_replay(saved_games("replay")[0].path).hash() == table.match.hash()


def test_a_resumed_autosave_is_known_however_its_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOGLINE_HOME", "relative")
    autosave = Autosaver().autosave.resolve()
    assert Autosaver(autosave).autosave == autosave
    assert Autosaver(tmp_path / autosave.name).autosave.name != autosave.name


def test_a_new_match_leaves_the_last_ones_autosave_alone():
    for _ in range(2):
        kept_table()[0].tick()
    assert [item.is_autosave for item in saved_games("save")] == [True, True]


def test_a_match_goes_on_when_it_cannot_be_saved(home):
    home.write_text("a file where the folder should be")
    table, autosaver = kept_table()
    table.tick()
    assert "cannot be written" in autosaver.trouble
    home.unlink()
    table.run()
    assert (autosaver.trouble, len(saved_games("replay"))) == (None, 1)
