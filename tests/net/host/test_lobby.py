import pytest
from msgspec.structs import replace

from engine.content.squad import Recruit, Squad
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import CLOSED, Presence, Terms
from engine.play.sources import Inbox
from engine.rules.model.commands import Resign
from net.protocol import limits
from net.protocol.messages import Choose, Ping, Rematch, Say
from tests.net.bench import Bench, lines
from tests.net.field import field

SCOUTS = Squad("Owls", (Recruit("scout", "Wren", hair=2), Recruit("scout")))


def lobby(seats="human,remote", **options):
    bench = Bench(seats, dedicated=False, **options)
    return bench, bench.join("Ann", owner=True), bench.join("Bob")


def get_ready(bench, guest, **wishes):
    chair = replace(guest.state.lobby.chairs[guest.state.sides[0]], **wishes)
    guest.send(Choose(chair.team, chair.colour, chair.squad, True))
    bench.wait()


def start(bench, *guests):
    for guest in guests:
        get_ready(bench, guest)
    bench.game.start()
    bench.wait()


def test_the_match_waits_for_seats_and_ready_checks():
    bench, ann, bob = lobby("human,remote,remote")
    start(bench, bob)
    assert bob.state.lobby.obstacle == "Waiting for players to join."
    cat = bench.join("Cat")
    start(bench)
    assert bob.state.lobby.obstacle == "Waiting for everyone to be ready."
    assert ann.replica is None
    start(bench, cat)
    assert [seat.name for seat in cat.replica.match.record.seats] == ["Ann", "Bob", "Cat"]


def test_any_mix_of_seats_plays_and_a_closed_one_is_left_out():
    bench, ann, bob = lobby("human,random,remote")
    bench.game.set_control(1, CLOSED)
    bench.game.set_control(3, "human")
    start(bench, bob)
    assert (ann.state.sides, bob.state.sides) == ((0, 2), (1,))
    assert all(isinstance(source, Inbox) for source in ann.replica.sources.values())
    assert [seat.name for seat in bench.match.record.seats] == ["Ann", "Bob", "Ann (2)"]
    assert not bench.match.setup.undo


def test_team_colour_squad_and_looks_reach_every_peer():
    bench, ann, bob = lobby("human,remote,random")
    get_ready(bench, bob, team=0, colour=2, squad=SCOUTS)
    start(bench)
    record = ann.replica.match.record
    assert record.setup.teams == (0, 0, 2)
    assert [seat.colour for seat in record.seats] == [0, 2, 1]
    assert record.seats[1].squad == SCOUTS


def test_a_guest_cannot_take_a_players_colour_or_field_an_illegal_squad():
    bench, ann, bob = lobby()
    get_ready(bench, bob, colour=0, squad=Squad("Myths", (Recruit("dragon"),)))
    assert [(c.colour, c.squad) for c in ann.state.lobby.chairs[:2]] == [(0, None), (1, None)]


def test_one_team_alone_cannot_start():
    bench, _, bob = lobby()
    get_ready(bench, bob, team=0)
    assert bob.state.lobby.obstacle == "A match needs at least two teams."


def test_the_hosts_own_map_is_sent_and_resets_the_ready_checks():
    bench, _, bob = lobby()
    get_ready(bench, bob)
    bench.game.set_board(replace(bob.state.board, map=field(sides=2, title="Home made")))
    bench.wait()
    assert bob.state.board.map == field(sides=2, title="Home made")
    assert [chair.ready for chair in bob.state.lobby.chairs] == [False, False]


def test_a_smaller_map_unseats_bots_first_and_tells_whoever_has_no_seat():
    bench, _, bob = lobby("random,human,remote,remote")
    cat = bench.join("Cat")
    bench.game.set_board(replace(bob.state.board, map=field(sides=2)))
    bench.wait()
    assert [chair.name for chair in bob.state.lobby.chairs] == ["Ann", "Bob"]
    assert cat.state.trouble == "the host chose a map with fewer seats"


def test_a_kicked_guest_is_told_and_stays_out():
    bench, ann, bob = lobby()
    bench.game.kick("Bob")
    bench.wait(3)
    assert bob.state.connection is Connection.ENDED
    assert bob.state.trouble == "the host removed you from the game"
    assert ann.state.lobby.chairs[1].presence is Presence.EMPTY


def test_a_lost_guest_leaves_no_ghost_in_the_lobby():
    bench, ann, bob = lobby()
    bench.unplug(bob)
    assert ann.state.lobby.chairs[1].name == ""
    assert bench.join("Cat").state.sides == (1,)
    bench.plug(bob)
    assert bob.state.trouble == "every seat is taken, but you can watch"


def test_two_players_cannot_share_a_name():
    bench, ann, _ = lobby("human,remote,remote")
    bench.join(" Bob\u202e ")
    assert [chair.name for chair in ann.state.lobby.chairs[:3]] == ["Ann", "Bob", "Bob 2"]


def test_the_password_is_checked_and_never_sent():
    bench = Bench(password="sésame")
    assert bench.join("Eve").state.connection is Connection.NEEDS_PASSWORD
    assert bench.join("Mal", password="sesame").state.trouble == "the password is wrong"
    ann = bench.join("Ann", password="se\u0301same")
    assert ann.state.connection is Connection.CONNECTED
    assert not any(b"same" in stream for stream in bench.cables[ann].carried)


def test_an_overheard_handshake_opens_no_other_connection():
    bench = Bench(password="secret")
    ann = bench.join("Ann", password="secret")
    overheard = bench.cables[ann].carried[0]
    bench.kill(ann)
    bench.wait()
    eve = bench.raw()
    eve.link.outgoing[:] = overheard
    bench.wait()
    assert eve.parting_words() == "the password is wrong"


def test_guessing_passwords_is_slowed():
    bench = Bench(password="secret")
    guessers = [bench.join(f"{n}", password=f"{n}", settle=False) for n in range(6)]
    bench.wait()
    assert "too many wrong passwords" in guessers[limits.GUESS_BURST].state.trouble
    bench.wait(2)
    assert bench.join("Ann", password="secret").state.connection is Connection.CONNECTED


def test_a_rematch_returns_everyone_to_the_lobby_with_a_new_seed():
    bench, ann, bob = lobby()
    start(bench, bob)
    bob.send(Rematch())
    bench.wait()
    assert bob.replica is not None
    first = bench.match
    bench.play(ann, Resign(0))
    bob.send(Rematch())
    bench.wait()
    assert ann.replica is bob.replica is None
    assert ann.state.lobby.obstacle == "Waiting for everyone to be ready."
    start(bench, bob)
    assert bob.replica.match.hash() == bench.match.hash()
    assert bench.match.record.seed != first.record.seed


@pytest.fixture
def crowd():
    bench = Bench("remote,remote,remote", teams=[0, 0, 1], terms=Terms(watched=1))
    players = [bench.join(name) for name in ("Ann", "Bob", "Cat")]
    return bench, [*players, bench.join("Wes", None)]


@pytest.mark.parametrize(
    ("speaker", "to_team", "hearers"),
    [(0, False, [0, 1, 2, 3]), (0, True, [0, 1]), (3, False, [3])],
    ids=["to all", "to the team", "a spectator"],
)
def test_chat_reaches_only_those_it_is_for(crowd, speaker, to_team, hearers):
    bench, people = crowd
    people[speaker].send(Say("{name}  go\nleft", to_team))
    bench.wait()
    heard = [lines(person)[-1].endswith(": {name} go left") for person in people]
    assert [number for number, did in enumerate(heard) if did] == hearers


def test_a_ping_reaches_the_team_and_those_watching_it(crowd):
    bench, people = crowd
    people[0].send(Ping(0, 772))
    people[2].send(Ping(2, 258))
    people[2].send(Ping(2, 0xFFFF))
    bench.wait()
    assert [list(p.state.pings) for p in people] == [[(0, 772)]] * 2 + [[(2, 258)]] * 2


def test_latency_is_shown_for_each_remote_seat(crowd):
    bench, people = crowd
    bench.wait(3)
    assert people[3].state.latencies == (50, 50, 50, None)


def test_a_late_spectator_catches_up_and_is_told_whose_view_it_gets():
    bench = Bench("random,random", terms=Terms(watched=1))
    bench.wait(1)
    watcher = bench.join("Wes", None)
    assert (watcher.state.sides, watcher.state.lobby.terms.watched) == ((), 1)
    assert watcher.state.lobby.spectators == ("Wes",)
    assert len(bench.finish()) == 1


def test_spectators_can_be_barred_and_are_limited():
    barred = Bench(terms=Terms(spectators=False)).join("Wes", None)
    assert barred.state.trouble == "this game does not admit spectators"
    bench = Bench()
    watchers = [bench.join(f"W{number}", None) for number in range(limits.SPECTATORS + 1)]
    assert [w.state.trouble for w in watchers[-2:]] == [
        "",
        "this game has its limit of 8 spectators",
    ]
