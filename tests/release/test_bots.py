"""Bots and agents that were written for release 1 play as they did."""

from functools import cache

import pytest

from tests.release.expected import EXPECTED, differences, without_hashes
from tests.release.playing import ENVIRONMENTS, GAMES, api_names, episodes
from tests.release.running import printed


@cache
def played(name):
    return printed(*GAMES[name])


def test_every_name_of_the_api_is_there_and_is_called_as_it_was():
    found = api_names()
    for name, shape in EXPECTED["api"].items():
        if "parameters" in shape and "parameters" in found.get(name, ()):
            now, count = found[name]["parameters"], len(shape["parameters"])
            # An optional parameter at the end breaks no call.
            now[count:] = [added for added in now[count:] if "=" not in added]
    assert differences(found, EXPECTED["api"]) == []


@pytest.mark.parametrize("name", GAMES)
def test_an_api_bot_plays_the_same_games(name):
    assert differences(played(name), without_hashes(EXPECTED["games"][name])) == []


@pytest.mark.parametrize("name", GAMES)
def test_its_games_end_on_the_same_hashes(name):
    """The hash covers the unit data, so a class or terrain added to the game's own shows here."""
    hashes = [game["hash"] for game in played(name)["games"]]
    assert hashes == [game["hash"] for game in EXPECTED["games"][name]["games"]]


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_the_environment_gives_the_same_observations_masks_and_action_numbers(name):
    pytest.importorskip("pettingzoo")
    assert differences(episodes(name), EXPECTED["environments"][name]) == []
