import pytest

from engine.play.lan.lobby import Terms
from engine.play.storage.match_files import REPLAY, SAVE
from engine.play.storage.saved_games import saved_games
from engine.rules.model.commands import Resign
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.results.result_screen import ResultScreen
from tests.net.field import line_up
from tests.ui.lan.window import Window, lan


@pytest.fixture
def window():
    with Window() as window:
        yield window


def test_one_switch_seals_the_match_and_the_lobby_says_who_sees_what(window):
    window.click("Host a game")
    guest = window.add(lan("Bob").join(window.until(lambda: window.room.addresses[0])))
    window.until(lambda: guest.state.lobby)
    assert window.shows("Every player's machine holds the whole match")
    window.click("Secrets")
    window.until(lambda: guest.state.lobby.terms.sealed)
    assert window.shows("Each guest is sent only what their team sees")
    window.click("Share my view")
    window.until(lambda: guest.state.lobby.chairs[0].shares)


def test_a_guest_plays_a_sealed_match_keeps_only_its_replay_and_has_a_rematch(window):
    host = window.join_a_duel(sealed=True)
    assert not saved_games(SAVE)
    host.table.sources[0].waiting.append(Resign(0))
    window.reach(ResultScreen)
    assert window.app.top.heading == "Victory"
    assert len(saved_games(REPLAY)) == 1
    window.click("Rematch")
    window.click("ready")
    window.until(lambda: not host.state.lobby.obstacle)
    host.controls.start()
    window.begin_battle(host)


@pytest.mark.parametrize("sealed", [True, False])
def test_a_guest_is_offered_a_save_only_of_a_match_that_it_holds(window, sealed):
    window.join_a_duel(sealed=sealed)
    assert ("Save" in dict(window.app.top.menu())) is not sealed


def test_a_referee_that_cheats_is_named_in_place_of_a_result(window):
    host = window.join_a_duel(sealed=True)
    host.controls.sequencer.submit(Resign(1))
    window.until(lambda: window.shows("The host cheated"))
    assert isinstance(window.app.top, BattleScreen)


def test_a_spectator_is_told_to_wait_and_then_sees_the_result(window):
    network = lan("Bob")
    network.terms = Terms(sealed=True)
    host = window.add(network.host(*line_up("human,easy")))
    window.until(lambda: host.state.lobby)
    host.controls.start()
    window.call(host)
    window.until(lambda: window.shows("The match has begun, but you can watch"))
    window.click("Back")
    window.click("Watch")
    window.until(lambda: window.shows("No team shares its view"))
    host.table.sources[0].waiting.append(Resign(0))
    window.reach(ResultScreen)
