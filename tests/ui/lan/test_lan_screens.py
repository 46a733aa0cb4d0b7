"""One window, driven by input events, against a second player over real sockets."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Event

from engine.content.squad import Recruit, Squad, write_squad
from engine.content.unit_data import built_in_catalog
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Board, Presence, Terms
from engine.rules.model.commands import EndTurn, Resign
from engine.rules.model.status import Phase
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.menus.lineup.commander_cards import CommanderCards
from engine.ui.results.result_screen import ResultScreen
from tests.net.field import line_up
from tests.net.programs import launching
from tests.ui.lan.window import Window, lan


@pytest.fixture
def window():
    with Window() as window:
        yield window


def said(room):
    return [str(line) for line in room.state.lines]


def test_a_game_is_found_joined_and_played_by_pad_alone(window):
    host = window.add(lan("0, first in the list").host(*line_up("human,remote")))
    window.choose_by_pad(f"join {host.addresses[0].replace(':', ' ')}")
    window.choose_by_pad("colour 1")
    window.until(lambda: window.room.state.lobby.chairs[1].colour == 2)
    window.pad("y")
    window.until(lambda: not host.state.lobby.obstacle)
    host.controls.start()
    window.reach(BattleScreen)
    window.pad("start")
    for key in "Chat", "chat", "h", "i", "Done":
        window.choose_by_pad(key)
    window.until(lambda: "Ann: Hi" in said(host))
    window.reach(BattleScreen)


def test_the_host_arranges_the_lobby_and_kicks(window):
    window.click("Host a game")
    window.click("Start")
    assert window.shows("Waiting for players to join.")
    assert window.shows(window.room.addresses[0])
    guest = window.add(lan("Bob").join(window.room.addresses[0]))
    first = window.until(lambda: guest.state.board)
    for key in "Turn clock", "Fog", "Change", "map abbey":
        window.click(key)
    window.until(lambda: guest.state.board != first)
    assert (guest.state.lobby.terms.clock, guest.state.lobby.terms.fog) == (30, False)
    assert window.shows(guest.state.board.map.title)
    window.click("kick 1")
    window.until(lambda: guest.state.connection is Connection.ENDED)
    watcher = window.add(lan("Wes").join(window.room.addresses[0], watch=True))
    window.click("spectators")
    window.click("kick Wes")
    window.until(lambda: watcher.state.connection is Connection.ENDED)


def test_the_host_chooses_the_rules_the_length_and_a_commander(window):
    leader = built_in_catalog("standard").commanders[1].name
    window.click("Host a game")
    guest = window.add(lan("Bob").join(window.room.addresses[0]))
    first = window.until(lambda: guest.state.board)
    assert first.catalog.rules == "standard"
    for key in "Short", "budget", "commander 0", f"lead {leader}":
        window.click(key)
    window.until(lambda: guest.state.lobby.chairs[0].commander == leader)
    assert guest.state.board.map.round_limit < first.map.round_limit
    assert guest.state.board.map.camps[1].budget > first.map.camps[1].budget
    window.click("Classic")
    window.until(lambda: guest.state.board.catalog.rules == "classic")


def test_a_guest_chooses_a_commander_until_the_host_takes_them_away(window):
    leader = built_in_catalog("standard").commanders[1].name
    host = window.add(lan("Bob").host(*line_up("human,remote", rules="standard")))
    window.call(host)
    window.click("commander 1")
    window.click(f"lead {leader}")
    window.until(lambda: host.state.lobby.chairs[1].commander == leader)
    window.click("commander 1")
    window.reach(CommanderCards)
    host.controls.set_board(Board(host.state.board.map, built_in_catalog("classic")))
    window.reach(LobbyScreen)


def test_a_password_is_asked_for_and_a_guest_brings_a_squad_and_chats(window, home):
    squad = Squad("Owls", (Recruit("scout", hair=2),))
    write_squad(home / "squads" / "owls.toml", squad)
    host = window.add(lan("Bob").host(*line_up("human,remote"), password="pw"))
    window.call(host)
    window.spot("password")
    window.until(lambda: window.room.state.connection is Connection.NEEDS_PASSWORD)
    window.enter("no")
    window.until(lambda: window.shows("The password is wrong."))
    window.enter("pw")
    window.click("squad 1")
    window.until(lambda: host.state.lobby.chairs[1].squad == squad)
    window.click("chat")
    window.enter("one")
    window.enter("<b>{name}</b> two")
    window.until(lambda: said(host)[-2:] == ["Ann: one", "Ann: <b>{name}</b> two"])
    window.until(lambda: window.shows("Ann: <b>{name}</b> two"))
    assert not host.state.lobby.chairs[1].ready


def test_a_bad_address_and_a_full_game_are_explained(window):
    window.click("address")
    window.enter("a b")
    assert window.shows("is not an address")
    window.click("OK")
    window.click("address")
    for _ in "a b":
        window.key(pygame.K_BACKSPACE)
    window.enter(window.add(lan("Bob").host(*line_up("human,random"))).addresses[0])
    window.until(lambda: window.shows("Every seat is taken, but you can watch."))


def test_chat_pings_a_turn_and_a_rematch(window):
    host = window.join_a_duel("human,remote,random", teams=[0, 0, 1])
    window.key(pygame.K_c, "c")
    window.enter("go west")
    window.until(lambda: said(host)[-1] == "Ann: go west")
    window.click_at(window.app.window.get_rect().center, pygame.BUTTON_MIDDLE)
    window.until(lambda: host.state.pings)
    assert host.state.pings[0] == (1, window.app.top.display.board.cursor)
    host.table.sources[0].waiting.extend([EndTurn(0), Resign(0)])
    window.click("End turn")
    assert window.shows("Bob")
    window.click("Keep playing")
    window.key(pygame.K_p)
    window.click("Resign")
    window.click("Resign")
    window.reach(ResultScreen)
    assert window.room.table.match.hash() == host.table.match.hash()
    window.click("Rematch")
    window.click("ready")
    window.until(lambda: host.state.lobby.chairs[1].ready)
    host.controls.start()
    window.reach(BattleScreen)
    assert window.app.top.session.table.match.status.phase is Phase.DEPLOY


def ask_to_end_the_turn(window, host):
    host.table.sources[0].waiting.append(EndTurn(0))
    window.click("End turn")
    assert window.app.top.title == "End your turn?"


def test_the_result_takes_the_place_of_a_question_when_the_host_resigns(window):
    host = window.join_a_duel()
    ask_to_end_the_turn(window, host)
    host.table.sources[0].waiting.append(Resign(0))
    window.reach(ResultScreen)


def test_a_question_goes_when_the_clock_ends_its_turn(window):
    host = window.join_a_duel(clock=600)
    ask_to_end_the_turn(window, host)
    host.controls.sequencer.run_clock(600, [1])
    window.reach(BattleScreen)
    assert window.app.top.session.status.round == 2


def test_a_guest_takes_over_from_a_lost_host_and_gives_its_seat_to_a_bot(window):
    window.join_a_duel().close()
    window.until(lambda: window.shows("Reconnecting"))
    window.click("Host it here")
    window.click("Host it here")
    window.spot("Bot for Bob")
    assert window.shows(window.room.addresses[0])
    window.click("Bot for Bob")
    window.spot("End turn")
    assert window.room.state.lobby.chairs[0].presence is Presence.COVERED
    bob = window.add(lan("Bob").join(window.room.addresses[0]))
    window.until(lambda: bob.table)
    assert bob.state.sides == (0,)


def test_an_unfinished_match_is_offered_and_hosted_again(window, home):
    window.join_a_duel().close()
    window.until(lambda: window.room.table.match.status.phase is Phase.BATTLE)
    before = window.room.table.match.hash()
    window.app.dismiss(window.app.screens[1])
    (save,) = (home / "saves").iterdir()
    window.click(save.name)
    window.reach(BattleScreen)
    assert window.room.controls
    assert (window.room.state.sides, window.room.table.match.hash()) == ((1,), before)


def test_a_spectator_sees_only_the_team_that_the_host_allows(window):
    network = lan("Bob")
    network.terms = Terms(watched=1)
    host = window.add(network.host(*line_up("human,random")))
    window.until(lambda: host.state.sides)
    host.controls.start()
    window.click("address")
    window.frame(Event(pygame.TEXTINPUT, text=host.addresses[0]))
    window.click("Watch")
    window.reach(BattleScreen)
    assert window.app.top.display.view.team == 1


def test_a_bots_window_shows_only_what_the_bot_sees(window):
    host, network = window.add(lan("Bob").host(*line_up("human,remote"))), lan("Ann")
    network.control = "random"
    window.app.push(LobbyScreen(window.app, network.join(host.addresses[0])))
    window.click("ready")
    window.until(lambda: not host.state.lobby.obstacle)
    host.controls.start()
    window.reach(BattleScreen)
    assert window.app.top.display.view.team == 1


def test_joining_in_a_window_fails_plainly_when_refused(tmp_path):
    with launching(tmp_path) as fogline:
        host = fogline.host("--port", 0, "--spectators", "none")
        guest = fogline.run("join", f"127.0.0.1:{host.port()}", "--watch")
        assert guest.status() == 1
        assert guest.errors == "fogline: this game does not admit spectators\n"


def test_a_host_waiting_for_a_player_shows_every_address(window):
    window.click("Host a game")
    window.spot("Start")
    guest = window.add(lan("Bob").join(window.room.addresses[0]))
    window.until(lambda: guest.state.sides)
    guest.choose(replace(guest.state.lobby.chairs[1], ready=True))
    window.until(lambda: not window.room.state.lobby.obstacle)
    window.click("Start")
    window.reach(BattleScreen)
    window.room.addresses = [f"192.0.2.{number}:47820" for number in range(1, 6)]
    guest.close()
    window.until(lambda: window.shows("Waiting for Bob"))
    assert all(window.shows(address) for address in window.room.addresses)
