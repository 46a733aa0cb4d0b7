"""Files with good checksums and hostile contents."""

import os
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random

import msgpack
import pytest
from msgspec.structs import replace

from engine.errors import InputError
from engine.play.storage import save_file, unpacking
from engine.play.storage.envelope import MAX_FILE_BYTES, save_head, sealed
from engine.play.storage.match_files import read_replay, read_save
from engine.rules.model import events as ev
from engine.rules.model.knowledge import Sight
from engine.rules.serial.codec import CodecError, decode, encode
from engine.rules.serial.limits import MAX_VALUES
from tests.play.recorded import played

MAIN = Path(__file__).parents[3] / "main.py"
MANY = 60 << 20
LAYOUTS = "replay", "save 1", "save 2"


@pytest.fixture(scope="module")
def match():
    return played(commands=12)


def parts_of(match, layout):
    """The msgpack that a file holds."""
    record = match.record
    if layout == "save 2":
        start = {"record": replace(record, entries=[]), "commands": 0, "hosting": None}
        return [encode(start), encode([record.entries, None])]
    return [
        encode(record if layout == "replay" else {"snapshot": match.snapshot(), "record": record})
    ]


def write(path, layout, parts):
    if layout == "save 2":
        path.write_bytes(save_head("") + b"".join(map(save_file._block, parts)))
    else:
        path.write_bytes(sealed(layout.split()[0], 1, "", zlib.compress(parts[0], 1)))
    return read_replay if layout == "replay" else read_save


def array(item, count):
    return b"\xdd" + count.to_bytes(4) + item * count


def record_of(entries, rest=b"\xc0"):
    return b"\x82" + encode("entries") + entries + encode("setup") + rest


BOMBS = {
    "maps": lambda: array(b"\x80", MANY),
    "maps for a set-up": lambda: record_of(b"\x90", array(b"\x80", MANY)),
    "maps for an entry": lambda: record_of(array(array(b"\x80", MANY), 1)),
    "maps for entries": lambda: record_of(array(b"\x80", MANY)),
    "false lengths": lambda: record_of(b"\x90", b"\xdd\x00\x2f\xff\xff" * 500 + bytes(3 << 20)),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
@pytest.mark.parametrize("bomb", BOMBS)
def test_a_replay_that_unpacks_to_something_huge_is_refused_under_a_cap(bomb, tmp_path):
    write(tmp_path / "r", "replay", [BOMBS[bomb]()])
    capped = "sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", sys.executable, MAIN
    done = subprocess.run([*capped, "replay", tmp_path / "r", "--verify"], capture_output=True)
    assert done.returncode == 2, done.stderr
    assert b"memory" not in done.stderr


def test_whatever_is_decoded_is_held_to_a_number_of_values():
    assert len(decode(array(b"\x00", 1000), list[int])) == 1000
    assert len(decode(encode(bytes(2 * MAX_VALUES)), bytes)) == 2 * MAX_VALUES
    with pytest.raises(CodecError, match="limit of 4,194,304 values"):
        decode(array(array(b"\x80", 3000), 3000), object)


def test_a_file_that_is_too_large_is_refused(tmp_path):
    (tmp_path / "f").touch()
    os.truncate(tmp_path / "f", MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 64 MiB"):
        read_save(tmp_path / "f")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("limit", ["MAX_BODY_BYTES", "MAX_COMMANDS", "MAX_EVENTS"])
def test_each_limit_holds_for_the_file_as_a_whole(match, layout, limit, tmp_path, monkeypatch):
    parts, record = parts_of(match, layout), match.record
    exact = {
        "MAX_BODY_BYTES": sum(map(len, parts)),
        "MAX_COMMANDS": len(record.entries),
        "MAX_EVENTS": len(record.opening) + sum(len(entry.events) for entry in record.entries),
    }[limit]
    read = write(tmp_path / "f", layout, parts)
    monkeypatch.setattr(unpacking, "_BATCH_BYTES", 100)
    monkeypatch.setattr(unpacking, limit, exact)
    assert read(tmp_path / "f").record == record
    monkeypatch.setattr(unpacking, limit, exact - 1)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read(tmp_path / "f")


def test_events_cannot_pile_up_copies_of_the_board(match, tmp_path):
    record = replace(match.record, opening=match.record.opening + (ev.Checkpointed(0),) * 100_000)
    write(tmp_path / "r", "replay", [encode(record)])
    with pytest.raises(InputError, match="limit of 1,024 steps of undo"):
        read_replay(tmp_path / "r")


def test_a_set_of_tiles_cannot_be_negative(match, tmp_path):
    record = replace(match.record, opening=(*match.record.opening, ev.SightChanged(0, 100, -1)))
    write(tmp_path / "r", "replay", [encode(record)])
    with pytest.raises(InputError, match=">= 0"):
        read_replay(tmp_path / "r")
    with pytest.raises(CodecError, match=">= 0"):
        decode(encode(Sight(-1, frozenset(), {})), Sight)


ODD = None, True, -1, 0, 1, 3, 255, 65_535, 1 << 63, 0.5, "", "x", b"", [], [[]], {}, {0: 0}


def with_odd_value(data, chance):
    whole = [msgpack.unpackb(data, strict_map_key=False)]
    places, unvisited = [], [whole]
    for parent in unvisited:
        for key in parent if isinstance(parent, dict) else range(len(parent)):
            places.append((parent, key))
            if isinstance(parent[key], list | dict):
                unvisited.append(parent[key])
    parent, key = chance.choice(places)
    parent[key] = chance.choice(ODD)
    return msgpack.packb(whole[0])


def with_odd_bytes(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randint(0, 2)) + data[at + chance.randint(0, 2) :]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_damaged_file_opens_or_is_refused_in_words(match, layout, tmp_path):
    chance, path, refused = Random(1), tmp_path / "f", 0
    sound, trials = parts_of(match, layout), 5000 if os.environ.get("FOGLINE_SOAK") == "1" else 250
    for trial in range(trials):
        parts, which = sound[:], chance.randrange(len(sound))
        parts[which] = (with_odd_value, with_odd_bytes)[trial % 2](parts[which], chance)
        read = write(path, layout, parts)
        if trial % 10 == 0:
            data = path.read_bytes()
            path.write_bytes(with_odd_bytes(data[:40], chance) + data[40:])
        try:
            read(path).hash()
        except InputError:
            refused += 1
    assert trials / 2 < refused < trials
