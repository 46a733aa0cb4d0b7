"""Release 1's own program, meeting what today's sends and writes."""

import subprocess
import sys
from contextlib import closing

import pytest

from engine.content.unit_data import built_in_catalog
from engine.play.lan.lobby import Board
from engine.play.storage.match_files import write_save
from net.service import Network
from tests.net.field import field, line_up, long_match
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


@pytest.mark.parametrize("flag", ["--rules=standard", "--sealed"])
def test_a_guest_of_release_1_is_told_why_it_cannot_join_a_newer_game(flag, release, tmp_path):
    with Peers(tmp_path) as peers:
        host = peers.host(flag)
        address = f"127.0.0.1:{host.port()}"
        guest = Peer(release, tmp_path / "old", ("join", address, "--headless", "--bot", "easy"))
        peers.callback(guest.stop)
        eventually(lambda: guest.has_ended() and "an older Fogline" in host.errors())
        assert "the host has rules version 2, and this is version 1" in guest.errors()


def test_a_guest_of_release_1_is_told_why_when_the_lobby_changes_to_standard(release, tmp_path):
    network = Network("127.0.0.1", "Bob", port=0)
    with Peers(tmp_path) as peers, closing(network.host(*line_up("human,remote"))) as room:
        arguments = "join", room.addresses[0], "--headless", "--bot", "easy"
        guest = Peer(release, tmp_path / "old", arguments)
        peers.callback(guest.stop)
        eventually(lambda: not room.pump() and room.state.lobby and not room.state.lobby.obstacle)
        room.controls.set_board(Board(field(), built_in_catalog("standard")))
        eventually(lambda: not room.pump() and guest.has_ended())
        assert "standard rules that need a newer Fogline" in guest.errors()


@pytest.mark.parametrize(
    ("command", "name"),
    [("host --headless --load", "save-2.fogsave"), ("replay --verify", "replay-2.fogreplay")],
)
def test_release_1_names_a_later_file_as_such(release, command, name):
    arguments = [sys.executable, "main.py", *command.split(), SAMPLES / name]
    done = subprocess.run(arguments, cwd=release, capture_output=True, text=True)
    assert "from a newer Fogline" in done.stderr
