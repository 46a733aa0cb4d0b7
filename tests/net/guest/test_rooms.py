"""What the screens are handed, over real sockets and mDNS on the loopback."""

import errno
import secrets
import socket
from contextlib import ExitStack, closing

import pytest

from engine.errors import FoglineError
from engine.play.bots.process_source import RemoteBotSource
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Chair
from engine.play.storage.match_files import read_save, write_save
from engine.play.storage.saved_games import Autosaver
from engine.rules.model.commands import Resign
from net.discovery.advert import read_advert
from net.guest.player_name import usual_name
from net.service import Network
from net.transport.addresses import DEFAULT_PORT
from tests.net.bench import deployment
from tests.net.field import line_up
from tests.net.programs import eventually


class Party(ExitStack):
    def __init__(self):
        super().__init__()
        self._rooms = []

    def add(self, room):
        self._rooms.append(self.enter_context(closing(room)))
        return room

    def until(self, condition):
        def pumped():
            while sum(room.pump() for room in self._rooms):
                pass
            return condition()

        return eventually(pumped)

    def duel(self, bind="127.0.0.1"):
        ann = self.add(lan("Ann", bind).host(*line_up("human,remote")))
        bob = self.add(lan("Bob", bind).join(ann.addresses[0]))
        self.until(lambda: ann.state.sides and bob.state.sides)
        bob.choose(Chair("remote", 1, 1, ready=True))
        self.until(lambda: not ann.state.lobby.obstacle)
        ann.controls.start()
        self.until(lambda: ann.table and bob.table)
        return ann, bob


@pytest.fixture
def party():
    with Party() as party:
        yield party


def lan(name, bind="127.0.0.1"):
    return Network(bind, name, port=0)


def listed(search, name):
    return [game for game in search.games() if game.name.startswith(name)]


@pytest.mark.parametrize("headless", [False, True])
def test_beside_a_window_every_bot_thinks_in_a_process_of_its_own(party, headless):
    ann, bob = lan("Ann"), lan("Bob")
    ann.headless = bob.headless = headless
    bob.control = "random"
    host = party.add(ann.host(*line_up("human,remote,normal")))
    guest = party.add(bob.join(host.addresses[0]))
    party.until(lambda: host.state.sides and guest.state.sides)
    guest.choose(Chair("remote", 1, 1, ready=True))
    party.until(lambda: not host.state.lobby.obstacle)
    host.controls.start()
    party.until(lambda: guest.table and all(guest.table.match.status.fielded[1:]))
    for source in host.controls.sequencer.sources[2], guest.table.sources[1]:
        assert isinstance(source, RemoteBotSource) is not headless


def test_a_game_is_found_once_kept_up_to_date_and_gone_when_it_closes(party):
    name = secrets.token_hex(4)
    search = party.enter_context(closing(lan("Bob").search()))
    host = party.add(lan(name).host(*line_up("human,remote"), password="pw"))
    (found,) = party.until(lambda: listed(search, name))
    assert (found.map, found.free, found.locked, found.mismatch) == ("Test field", 1, True, "")
    guest = party.add(lan("Bob").join(found, "pw"))
    party.until(lambda: [game.free for game in listed(search, name)] == [0])
    assert guest.state.sides == (1,)
    host.close()
    party.until(lambda: not listed(search, name))


def test_a_host_that_dies_without_a_goodbye_vanishes_too(fogline):
    name = secrets.token_hex(4)
    host = fogline.host("--port", 0, "--name", name)
    with closing(lan("Bob").search()) as search:
        eventually(lambda: listed(search, name))
        wanted = {"name": f"{name}'s server", "address": "127.0.0.1", "port": host.port()}
        wanted |= {"rules": "classic"}
        eventually(lambda: wanted in fogline.run("lan", "--json").document())
        host.kill()
        eventually(lambda: not listed(search, name))


def test_an_advert_is_kept_plain_and_names_other_versions():
    told = {"name": "\x1b[2JAnn", "protocol": "99", "rules": "1"}
    found = read_advert(told, ("127.0.0.1",), 1)
    assert found.name == "[2JAnn"
    assert "protocol version 99" in found.mismatch
    assert read_advert(told | {"free": "many"}, ("127.0.0.1",), 1) is None
    assert read_advert({}, ("127.0.0.1",), 1) is None


def test_a_match_is_played_through_the_tables_over_ipv6(party):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    ann, bob = party.duel("::1")
    bob.table.sources[1].waiting.append(Resign(1))

    def ticked_to_the_end():
        ann.pump(), bob.pump()
        return ann.table.match.is_over and bob.table.match.is_over

    eventually(ticked_to_the_end)


def test_the_name_played_under_is_the_next_default(party):
    party.add(lan("Ann\tMarie").host(*line_up("human,remote")))
    assert usual_name() == "Ann Marie"


def test_a_guest_takes_over_as_host_and_keeps_its_own_seat(party):
    ann, bob = party.duel()
    autosaver = Autosaver()
    bob.table.after_command.append(autosaver)
    bob.table.sources[1].waiting.append(deployment(bob.table.match, 1))
    party.until(autosaver.autosave.exists)
    ann.close()
    party.until(lambda: bob.state.connection is Connection.RECONNECTING)
    bob.close()
    bob = party.add(lan("Bob").rehost(read_save(autosaver.autosave)))
    ann = party.add(lan("Ann").join(bob.addresses[0]))
    party.until(lambda: ann.table and bob.table)
    assert (ann.state.sides, bob.state.sides) == ((0,), (1,))
    assert ann.table.match.status.awaited() == [0]


def test_a_guest_that_takes_over_does_not_get_the_seat_of_its_namesake(party, fogline):
    host = fogline.host("--port", 0)
    other = fogline.join(f"127.0.0.1:{host.port()}", "--name", "Ann", "--pace", 600)
    host.says("Ann joined")
    ann = party.add(lan("Ann").join(f"127.0.0.1:{host.port()}"))
    party.until(lambda: ann.table)
    host.kill()
    other.kill()
    assert ann.state.sides == (1,)
    match = ann.table.match
    ann.close()
    ann = party.add(lan("Ann").rehost(match))
    party.until(lambda: ann.table)
    assert ann.state.sides == (1,)


@pytest.mark.parametrize("side", [0, 1])
def test_of_two_namesakes_who_both_restart_either_can_host_again(party, tmp_path, side):
    first = party.add(lan("Ann").host(*line_up("human,remote")))
    party.until(lambda: first.state.sides)
    second = party.add(lan("Ann").join(first.addresses[0]))
    party.until(lambda: second.state.sides)
    second.choose(Chair("remote", 1, 1, ready=True))
    party.until(lambda: not first.state.lobby.obstacle)
    first.controls.start()
    party.until(lambda: first.table and second.table)
    write_save(tmp_path / "save", (first, second)[side].table.match)
    first.close(), second.close()
    host = party.add(lan("Ann").host_saved(tmp_path / "save"))
    guest = party.add(lan("Ann").join(host.addresses[0]))
    party.until(lambda: host.table and guest.table)
    assert (host.state.sides, guest.state.sides) == ((side,), (1 - side,))


def test_a_guest_is_told_that_its_token_could_not_be_saved(party, home):
    home.write_text("a file, where a folder should be")
    _, bob = party.duel()
    (told,) = (str(line) for line in bob.state.lines if "seat token" in line.text)
    assert f"{home / 'seats'}: cannot be written" in told


def test_a_usual_port_that_the_system_reserves_is_passed_over(monkeypatch):
    create_server = socket.create_server

    def reserving(address, **options):
        if address[1]:
            raise PermissionError(errno.EACCES, "Access is forbidden")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    with closing(Network("127.0.0.1", "Ann")._listen()) as listener:
        assert listener.getsockname()[1] != DEFAULT_PORT
    with pytest.raises(FoglineError, match="port 80 is reserved; choose another"):
        Network("127.0.0.1", "Ann", port=80)._listen()
