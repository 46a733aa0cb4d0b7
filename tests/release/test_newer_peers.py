"""Release 1's own program, meeting what today's sends and writes."""

import subprocess
import sys

import pytest

from engine.play.storage.match_files import write_save
from tests.net.field import long_match
from tests.release.playing import SKIRMISH
from tests.release.running import SAMPLES, Peer, Peers, eventually


def test_todays_join_plays_a_whole_match_against_the_host_of_release_1(release, tmp_path):
    flags = "--headless", "--json", "--port", 0, "--seats", "bots.py:Steady,remote"
    with Peers(tmp_path) as peers:
        host = Peer(release, tmp_path / "host", ("host", *flags, *SKIRMISH))
        peers.callback(host.stop)
        assert peers.join(host, "Ann").result()["hash"] == host.result()["hash"]


def test_a_guest_of_release_1_and_its_host_are_told_that_a_match_is_too_long(release, tmp_path):
    write_save(tmp_path / "long.fogsave", long_match())
    with Peers(tmp_path) as peers:
        host = peers.host("--load", tmp_path / "long.fogsave")
        guest = peers.join(host, "Ann", source=release)
        eventually(lambda: guest.has_ended() and "Ann was dropped" in host.errors())
        assert "Release 1 of Fogline cannot join it" in guest.errors()
        assert "Ann was dropped: it runs release 1 of Fogline" in host.errors()


@pytest.mark.parametrize(
    ("command", "name"),
    [("host --headless --load", "save-2.fogsave"), ("replay --verify", "replay-2.fogreplay")],
)
def test_release_1_names_a_later_file_as_such(release, command, name):
    arguments = [sys.executable, "main.py", *command.split(), SAMPLES / name]
    done = subprocess.run(arguments, cwd=release, capture_output=True, text=True)
    assert "from a newer Fogline" in done.stderr
