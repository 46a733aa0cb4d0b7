"""Saves and replays that release 1 wrote. They carry their own map and unit data."""

import json
import zlib

import msgpack
import pytest

from tests.release import internals, reading
from tests.release.expected import EXPECTED, differences
from tests.release.playing import REPLAYS, SAVES, resumed
from tests.release.running import invoke

UNDO = 6


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_where_it_was_left(name):
    assert differences(reading.save(internals, SAVES[name][0]), EXPECTED["saves"][name]) == []


@pytest.mark.parametrize("name", SAVES)
def test_a_save_resumes_and_finishes_as_it_did(name, tmp_path):
    expected = EXPECTED["finished"][name]
    assert differences(resumed(name, tmp_path), expected) == []
    # Half of this replay is from release 1 and half from today.
    assert_played_again(tmp_path / f"{name}.fogreplay", expected[-1])


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_verifies_by_playing_again(name, tmp_path):
    assert_played_again(REPLAYS[name], EXPECTED["replays"][name])
    assert_forgery_is_caught(REPLAYS[name], tmp_path)


@pytest.mark.parametrize("name", EXPECTED["golden"])
def test_a_golden_replay_of_release_1_verifies_by_playing_again(name, release, tmp_path):
    """These hold every kind of event. Today's copies are rewritten whenever a rule changes."""
    path = release / "tests" / "golden" / name
    assert_played_again(path, EXPECTED["golden"][name])
    assert_forgery_is_caught(path, tmp_path)


def assert_played_again(path, expected):
    result = invoke("replay", path, "--verify", "--json")
    assert result.exit_code == 0, result.exception
    assert result.stderr == "", "a note means that only the events were applied"
    assert differences(json.loads(result.stdout), expected) == []


def assert_forgery_is_caught(path, folder):
    """A wrong last command above the true events and hash shows only if it is played again."""
    *header, label, _, body = msgpack.unpackb(path.read_bytes())
    record = msgpack.unpackb(zlib.decompress(body), strict_map_key=False)
    last = record["entries"][-1]
    last[0] = [UNDO, last[0][1]]
    body = zlib.compress(msgpack.packb(record))
    checksum = zlib.crc32(label.encode() + body)
    forged = folder / "forged.fogreplay"
    forged.write_bytes(msgpack.packb([*header, label, checksum, body]))
    result = invoke("replay", forged, "--verify")
    assert f"does not verify: command {len(record['entries'])} " in str(result.exception)
