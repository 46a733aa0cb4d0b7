from contextlib import suppress
from random import Random
from statistics import median
from typing import get_args

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.grid.position import pack
from engine.play.lan.lobby import Terms
from engine.play.record import Entry
from engine.rules.model.commands import Move, Resign
from engine.rules.serial.codec import encode
from net.protocol import limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, frame, parse, take_frame
from net.protocol.link import Link, Role
from tests.net.bench import Bench, messages_in
from tests.net.field import SOAK


@pytest.fixture(scope="module")
def streams():
    """What a guest and its host sent each other in a whole match."""
    bench = Bench()
    guest = bench.join("Ann", "normal")
    bench.join("Bob", "random")
    bench.finish()
    return bench.cables[guest].carried


@pytest.fixture(scope="module")
def samples(streams):
    """One message of every kind."""
    rare = [msg.Bye(msg.Parting.FINAL, "no"), msg.Choose(1, 2, None, True), msg.Rematch()]
    rare += [msg.Decline(3), msg.Say("hi", False), msg.Ping(1, 772)]
    rare += [msg.Fetch(), msg.History([Entry(Resign(0), (), bytes(8))], True)]
    rare += [msg.Opening(m.record) for m in messages_in(streams[1]) if isinstance(m, msg.Position)]
    sealed = Bench("remote,easy", terms=Terms(sealed=True))
    guest = sealed.join("Ann", "random")
    sealed.finish()
    rare += [msg.Share(True), msg.Welcome("ws://a", ()), msg.Moved(bytes(8))]
    rare += [*messages_in(sealed.cables[guest].carried[1])]
    found = {type(m): m for m in [*rare, *messages_in(streams[0]), *messages_in(streams[1])]}
    assert set(found) == set(get_args(msg.Message))
    return list(found.values())


def test_the_bytes_of_a_move_are_pinned():
    order = msg.Order(5, Move(0, 2, (pack(3, 4), pack(3, 5))), bytes(range(8)))
    assert frame(order).hex(" ") == (
        "18 94 0b 05 94 01 00 02 92 cd 03 04 cd 03 05 c4 08 00 01 02 03 04 05 06 07"
    )
    assert msgpack.unpackb(frame(order)[1:])[2] == [1, 0, 2, [772, 773]]


def test_the_first_word_of_every_version_is_pinned():
    assert frame(msg.Version("fogline", 1, 2)) == b"\x0c\x94\x00\xa7fogline\x01\x02"


def test_the_median_command_with_its_answer_fits_64_bytes(streams):
    acks = {m.number: m for m in messages_in(streams[0]) if isinstance(m, msg.Ack)}
    orders = [m for m in messages_in(streams[1]) if isinstance(m, msg.Order)]
    assert median(len(frame(order) + frame(acks[order.number])) for order in orders) <= 64


def test_every_message_survives_the_wire(samples):
    assert messages_in(b"".join(map(frame, samples))) == samples


def test_a_stream_reads_the_same_byte_by_byte(streams):
    link, heard = Link(Role.HOST, 0), []
    for byte in streams[1]:
        link.feed(bytes([byte]), 0)
        heard += iter(link.receive, None)
    assert heard == messages_in(streams[1])


@pytest.mark.parametrize("header", [b"\x81\x80\x04", b"\xff\xff\xff\xff", b"\x80\x80\x80\x80"])
def test_a_long_frame_is_refused_from_its_header(header):
    with pytest.raises(ProtocolError, match="over the limit of 65536 bytes"):
        take_frame(bytearray(header), limits.GUEST_FRAME_BYTES)


def test_a_frame_at_the_limit_is_awaited():
    assert take_frame(bytearray(b"\x80\x80\x04"), limits.GUEST_FRAME_BYTES) is None


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"\x91" * 17 + b"\x00", "nested beyond the limit of 16"),
        (b"\x81\x00" * 30_000, "nested beyond the limit of 16"),
        (b"\xdd\xff\xff\xff\xff", "malformed"),
        (b"", "malformed"),
        (encode(msg.Say("\x1b[2J", False)), "control codes"),
        (encode(msg.Say("x" * 201, False)), "malformed"),
        (encode(msg.Propose(0, Resign(4))), "malformed"),
        (encode(msg.Rematch()) + b"\x00", "malformed"),
    ],
    ids=["arrays", "maps", "false length", "empty", "escape", "long", "no such side", "trailing"],
)
def test_a_bad_body_is_refused_with_its_cause(body, cause):
    with pytest.raises(ProtocolError, match=cause):
        parse(body)


def test_a_message_out_of_its_place_is_refused():
    link = Link(Role.GUEST, 0)
    link.feed(frame(msg.version()) + frame(msg.Propose(0, Resign(0))), 0)
    assert link.receive() == msg.version()
    with pytest.raises(ProtocolError, match="Propose out of place"):
        link.receive()


def test_damaged_messages_raise_only_the_protocols_error(samples):
    chance, bodies, refused = Random(1), [encode(sample) for sample in samples], 0
    trials = 300_000 if SOAK else 4000
    for _ in range(trials):
        body = bytearray(chance.choice(bodies))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(body) + 1)
            body[at : at + chance.randint(0, 2)] = chance.randbytes(chance.randint(0, 2))
        try:
            parse(bytes(body))
        except ProtocolError:
            refused += 1
    assert trials / 2 < refused < trials


_ATOMS = (
    st.none()
    | st.booleans()
    | st.integers(-(1 << 63), (1 << 64) - 1)
    | st.floats()
    | st.text(max_size=8)
    | st.binary(max_size=17)
    | st.builds(msgpack.ExtType, st.integers(0, 2), st.binary(max_size=12))
    | st.builds(msgpack.Timestamp, st.integers(0, 1 << 40))
)
_VALUES = st.recursive(_ATOMS, lambda v: st.lists(v) | st.dictionaries(_ATOMS, v), max_leaves=8)


@given(st.integers(0, 21), st.lists(_VALUES, max_size=6))
def test_any_msgpack_raises_only_the_protocols_error(tag, fields):
    with suppress(ProtocolError):
        parse(msgpack.packb([tag, *fields]))
