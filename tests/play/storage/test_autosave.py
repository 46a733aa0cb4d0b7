import subprocess
import sys
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.errors import InputError
from engine.play.lan.lobby import HostingInfo, LanMatch, Terms
from engine.play.match import Match
from engine.play.storage import save_file
from engine.play.storage.match_files import read_replay, read_save, write_save
from engine.play.storage.saved_games import Autosaver, saved_games
from engine.play.storage.writer import WRITER
from engine.play.table import local_table
from tests.kit import Game

ROOT = Path(__file__).parents[3]


def kept_table(rounds=3):
    table = local_table(Game("G . # . g", seats=["random", "random"], round_limit=rounds).match)
    table.after_command.append(autosaver := Autosaver())
    return table, autosaver


def on_disk(autosaver):
    WRITER.finish()
    return autosaver.autosave.read_bytes()


def test_the_autosave_and_its_label_follow_every_command_and_it_becomes_a_replay():
    table, autosaver = kept_table(rounds=11)
    while table.tick() and not table.match.is_over:
        assert read_save(autosaver.autosave).record == table.match.record
        label = saved_games("save")[0].label()
        assert label.endswith(f", round {table.match.status.round}: random v random")
    assert saved_games("save") == []
    assert read_replay(autosaver.replay).hash() == table.match.hash()


def test_a_command_is_appended_on_another_thread(monkeypatch):
    threads, write = set(), save_file.SaveFile.write

    def watched(*arguments):
        threads.add(threading.current_thread())
        write(*arguments)

    monkeypatch.setattr(save_file.SaveFile, "write", watched)
    table, autosaver = kept_table()
    table.tick()
    before = on_disk(autosaver)
    table.tick()
    assert before[200:] in on_disk(autosaver)[:-1]
    assert len(threads - {threading.current_thread()}) == len(threads) == 1


def test_a_torn_last_entry_costs_only_itself_and_other_damage_is_named():
    table, autosaver = kept_table()
    for _ in range(3):
        table.tick()
    before, entries = len(on_disk(autosaver)), table.match.record.entries[:]
    table.tick()
    data, path = on_disk(autosaver), autosaver.autosave
    for length in range(before, len(data) - 4):
        for zeros in b"", bytes(500):
            path.write_bytes(data[:length] + zeros)
            assert read_save(path).record.entries == entries
    for place in range(before - 60, before):
        path.write_bytes(data[:place] + bytes([data[place] ^ 64]) + data[place + 1 :])
        with pytest.raises(InputError, match="is damaged"):
            read_save(path)


def test_a_match_that_is_rewound_or_mended_replaces_the_history():
    table, autosaver = kept_table()
    for _ in range(4):
        table.tick()
    for commands in 1, 4:
        other = Match.retold(replace(table.match.record, seed=commands), commands)
        autosaver(other)
        assert read_save(autosaver.autosave).record == other.record


def test_changed_hosting_details_are_kept():
    table, autosaver = kept_table()
    match = LanMatch.resume(table.match.record, table.match.snapshot())
    for claim in None, bytes(16):
        match.hosting = HostingInfo(b"the game", (claim, None), Terms(), False)
        autosaver(match)
        assert read_save(autosaver.autosave).hosting == match.hosting


@pytest.mark.parametrize(
    "meddle", [Path.unlink, lambda path: write_save(path, Game("K # k").match)]
)
def test_a_file_that_something_else_changed_is_written_afresh(meddle):
    table, autosaver = kept_table()
    table.tick()
    meddle(saved_games("save")[0].path)
    table.tick()
    assert read_save(autosaver.autosave).record == table.match.record


def test_an_autosave_stops_before_it_is_too_large_to_open(monkeypatch):
    table, autosaver = kept_table()
    table.tick()
    monkeypatch.setattr(save_file, "MAX_FILE_BYTES", len(on_disk(autosaver)))
    table.tick()
    assert len(read_save(autosaver.autosave).record.entries) == 1
    assert "outgrown the limit" in autosaver.trouble


PLAYER = """
import os, threading
from tests.play.storage.test_autosave import kept_table
assert threading.active_count() == 1
table, _ = kept_table(rounds=999)
while table.tick() and len(table.match.record.entries) < 1500:
    os.write(1, b".")
input()
"""


@pytest.mark.parametrize("commands", [2, 300])
def test_a_killed_process_loses_at_most_one_command(commands):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=ROOT, **pipes) as process:
        shown = process.stdout.read(commands)
        process.kill()
        shown += process.stdout.read()
    (autosave,) = saved_games("save")
    assert len(read_save(autosave.path).record.entries) >= len(shown) - 1 >= commands - 1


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
    assert autosaver.replay is None
    assert "cannot be written" in autosaver.trouble
    home.unlink()
    table.run()
    assert (len(saved_games("replay")), autosaver.trouble) == (1, None)
