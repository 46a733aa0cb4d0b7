"""Each peer holds the other to the protocol, and the match goes on without whoever breaks it."""

from random import Random

import msgpack
import pytest
from msgspec.structs import replace

from engine.play.lan.chat_lines import News
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Board, Presence
from engine.play.record import Seat
from engine.rules import RULES_VERSION
from engine.rules.model.commands import EndTurn, Flag, Resign
from engine.rules.serial.codec import encode
from net.guest.client import Guest, Visitor
from net.guest.token_store import SeatToken
from net.protocol import limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, frame, parse
from tests.net.bench import Bench, lines, token_of
from tests.net.field import SOAK, field


@pytest.mark.parametrize(
    ("offence", "reason"),
    [
        (frame(msg.Propose(0, Resign(0))), "a seat that is not its own"),
        (frame(msg.Ping(0, 772)), "a seat that is not its own"),
        (frame(msg.Order(1, Resign(0), bytes(8))), "Order out of place"),
        (b"\xff\xff\xff\x7f", "over the limit of 65536 bytes"),
        (b"\x20" + b"\x91" * 32, "nested beyond the limit"),
        (frame(msg.Say("spam", False)) * 300, "more than 20 messages a second"),
        (frame(msg.Propose(0, EndTurn(1))) * 300, "more than 20 messages a second"),
        (frame(msg.Ack(999, bytes(8))) * 300, "more than 20 messages a second"),
        (
            b"".join(frame(msg.Propose(0, Flag(1, 772, n % 2 == 0))) for n in range(300)),
            "more than 20 messages a second",
        ),
    ],
    ids=["resign", "ping", "order", "size", "nesting", "chat", "illegal", "acks", "flags"],
)
def test_an_offender_is_dropped_with_a_reason_and_the_match_goes_on(offence, reason):
    bench = Bench(grace=1)
    ann, mal = bench.join("Ann", "random"), bench.raw("Mal")
    mal.link.outgoing += offence
    bench.wait()
    assert reason in mal.parting_words()
    assert any(line.startswith("Mal was dropped") and reason in line for line in lines(ann))
    assert len(bench.finish()) == 1
    assert bench.match.status.outcome.reason != "resign"


def test_a_spectator_cannot_play():
    bench = Bench("random,remote")
    bench.join("Ann")
    watcher = bench.raw("Wes", control=None)
    watcher.link.send(msg.Propose(0, Resign(1)))
    bench.wait()
    assert "a seat that is not its own" in watcher.parting_words()
    assert bench.game.in_play


def test_the_hash_of_a_token_does_not_open_its_seat():
    bench = Bench()
    ann, _ = bench.join("Ann"), bench.join("Bob")
    eve = bench.raw()
    eve.link.send(msg.Hello("Bob", "human", ann.replica.match.hosting.claims[1], None, None, None))
    bench.wait()
    assert "the match has begun" in eve.parting_words()
    assert token_of("Bob") not in bench.cables[ann].carried[1]


def test_a_slow_reader_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_BYTES", 1 << 20)
    bench = Bench()
    ann, bob = bench.join("Ann"), bench.join("Bob")
    bench.cables[bob].is_stalled = True
    backlog = bench.cables[bob].ends[1].outgoing
    backlog += bytes(limits.BACKLOG_BYTES)
    bench.offline.add(bob)
    bench.wait(1.5)
    assert "Bob was dropped: it left over 1 MiB unread." in lines(ann)
    assert not backlog


def test_a_handshake_has_a_deadline_however_it_dribbles():
    bench = Bench()
    idler = bench.raw()
    idler.link.outgoing += b"\x7f"
    for _ in range(limits.HANDSHAKE_SECONDS + 1):
        idler.link.outgoing += b"\x00"
        bench.wait(1)
    assert idler.parting_words() == "the handshake took over 10 seconds"


def test_idle_connections_cannot_keep_a_player_out():
    bench = Bench()
    idlers = [bench.raw() for _ in range(3 * limits.HANDSHAKES)]
    assert bench.join("Ann").state.connection is Connection.CONNECTED
    assert sum(not idler.link.is_closed for idler in idlers) < limits.HANDSHAKES
    assert "16 were connecting at once" in idlers[0].parting_words()


@pytest.mark.parametrize(
    ("version", "words"),
    [
        (msg.Version("fogline", 99, RULES_VERSION), "protocol version 99, and this is version"),
        (msg.Version("fogline", msg.PROTOCOL_VERSION, 98), "rules version 98, and this is version"),
    ],
)
def test_both_ends_are_told_of_different_versions(version, words):
    bench = Bench()
    ann, caller = bench.join("Ann"), bench.raw()
    caller.link.outgoing[:] = frame(version) + b"\x01\xc1"
    bench.wait()
    assert words in caller.parting_words()
    assert words in lines(ann)[-1]
    assert words in told(frame(version)).state.trouble


def test_a_guest_cannot_name_code_for_the_host_or_its_saves():
    bench = Bench()
    ann, _ = bench.join("Ann"), bench.raw("Mal", control="os:system")
    assert bench.match.record.seats[1].control == "remote"
    assert ann.state.lobby.chairs[1].presence is Presence.HERE


def told(stream):
    """A guest that has heard this from its host."""
    guest = Guest(Visitor("Ann"), lambda game, control: SeatToken(token_of("Ann")))
    guest.connect(0).feed(stream, 0)
    guest.step(0)
    return guest


@pytest.fixture(scope="module")
def honest():
    """How a host greets a returning player in mid-match, and its next orders."""
    bench = Bench()
    bench.join("Ann", "random"), bench.join("Bob", "random")
    bench.wait(0.5)
    sequencer = bench.game.sequencer
    position, played = parse(encode(sequencer.position())), sequencer.played
    roster = next(iter(bench.game.members)).roster
    bench.finish()
    greeting = [msg.version(), msg.Challenge(b"testgame", bytes(16), bytes(16)), roster]
    return greeting, position, [sequencer.order(played + n) for n in range(1, 12)]


def with_unit(position, **changes):
    key, unit = min(position.snapshot.units.items())
    units = position.snapshot.units | {key: replace(unit, **changes)}
    return replace(position, snapshot=replace(position.snapshot, units=units))


@pytest.mark.parametrize(
    ("lie", "complaint"),
    [
        (lambda p, o: [o[0]], "sent a command before the match"),
        (lambda p, o: [p, o[1]], "was due"),
        (lambda p, o: [with_unit(p, kind="dragon")], "a position that does not fit its map"),
        (lambda p, o: [with_unit(p, pos=0xFFFF)], "a position that does not fit its map"),
        (
            lambda p, o: [
                msg.BoardPreview(Board(replace(field(), beacons=()), p.record.setup.catalog))
            ],
            "a map that cannot be played",
        ),
    ],
)
def test_a_guest_leaves_a_host_that_sends_nonsense(honest, lie, complaint):
    greeting, position, orders = honest
    guest = told(b"".join(map(frame, [*greeting, *lie(position, orders)])))
    assert guest.state.connection is Connection.ENDED
    assert complaint in guest.state.trouble


def test_a_guest_is_warned_of_a_position_that_its_history_does_not_give(honest):
    greeting, position, _ = honest
    for sent, notes in (position, []), (with_unit(position, hp=77), [News.NOTE]):
        guest = told(b"".join(map(frame, [*greeting, sent])))
        assert [line.news for line in guest.state.lines] == notes


def test_a_host_cannot_name_code_for_a_guest_or_its_saves(honest):
    greeting, position, _ = honest
    record = replace(position.record, seats=(Seat("evil.py:Bot"), Seat("os:system")))
    guest = told(b"".join(map(frame, [*greeting, replace(position, record=record)])))
    assert [seat.control for seat in guest.replica.match.record.seats] == ["human", "remote"]


def test_another_kind_of_server_is_named_as_such():
    trouble = told(b"HTTP/1.1 400 Bad Request\r\n").state.trouble
    assert trouble == "the host does not speak Fogline's protocol"


def leaves(value):
    """Each place in decoded msgpack that holds a number or a word."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict | list):
            yield from leaves(part)
        elif isinstance(part, int | str):
            yield value, key


def test_well_formed_lies_never_crash_a_guest(honest):
    greeting, position, orders = honest
    chance, outcomes = Random(2), set()
    script = [*greeting, position, *orders]
    for _ in range(10_000 if SOAK else 150):
        target = chance.choice([2, 3, 3, 3, 3, 4])
        plain = msgpack.unpackb(encode(script[target]), strict_map_key=False)
        holder, key = chance.choice(list(leaves(plain)))
        numbers = [-1, 0, 1, 3, 4, 200, 772, 0xFFFF, 1 << 40]
        holder[key] = chance.choice(["", "x", "guard"] if isinstance(holder[key], str) else numbers)
        try:
            lie = parse(msgpack.packb(plain))
        except ProtocolError:
            continue
        guest = told(b"".join(map(frame, [*script[:target], lie, *script[target + 1 :]])))
        outcomes.add(guest.state.connection)
    assert outcomes == {Connection.CONNECTED, Connection.ENDED}
