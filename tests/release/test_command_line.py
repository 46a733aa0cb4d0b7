"""Scripts, and other machines, that still expect release 1."""

import pytest

from tests.release.expected import EXPECTED, differences
from tests.release.playing import COMMANDS, keys_printed, lockstep
from tests.release.running import printed


@pytest.mark.parametrize("name", COMMANDS)
def test_the_json_keeps_its_keys_and_values(name):
    assert differences(printed(*COMMANDS[name]), EXPECTED["commands"][name]) == []


def test_the_json_whose_values_vary_keeps_its_keys_and_types(tmp_path):
    assert differences(keys_printed(tmp_path), EXPECTED["keys"]) == []


def test_the_join_of_release_1_plays_a_whole_match_against_todays_host(release, tmp_path):
    guest, host = lockstep(tmp_path, release)
    assert guest["hash"] == host["hash"]
    # The game's own unit data is part of this hash, so only the peers' agreement on it is held.
    expected = [result | {"hash": host["hash"]} for result in EXPECTED["lockstep"]]
    assert differences([guest, host], expected) == []
