"""Clients that misbehave, beside a match that must go on."""

import asyncio
import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from random import Random

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from engine.content.maps.layers import bare_map
from engine.errors import FoglineError, InputError
from engine.play.lan.interface import Connection
from engine.play.match import Match
from engine.rules.model.commands import EndTurn, Flag, Resign
from engine.rules.model.gamemap import Minefield
from engine.rules.serial.codec import encode
from net.protocol import directory
from net.protocol import limits as link_limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, frame, parse
from net.protocol.tokens import claim_of
from net.server import bot_pool, hub, limits
from net.server.callers import Caller
from net.server.directory import draw_up
from net.server.store import Store
from tests.net.bench import token_of
from tests.net.field import SOAK, field
from tests.net.server.serving import credentials, plan

FAR = "192.0.2.7"
"""Only ever written in a header, as a proxy would."""


@pytest.fixture
def bystanders(server):
    """Their match is under way before the test, and takes two more turns after it."""
    _, rooms, sessions = server.duel(("Yan", "Zoe"))
    yield
    for side, session in enumerate(sessions):
        server.until(lambda s=session, side=side: not s.pump() and s.status.side == side)
        server.play(session, EndTurn(side))
    assert not any("lost the connection" in str(line) for line in rooms[0].state.lines)


def call(server, game=None, name="Mal", address=None, **options):
    headers = {"Authorization": credentials(name).header()}
    headers |= {"X-Forwarded-For": address} if address else {}
    path = f"/m/{game.hex()}" if game else "/"
    return connect(
        server.url + path, additional_headers=headers, proxy=None, close_timeout=0.1, **options
    )


def greeting():
    return frame(msg.version()) + frame(msg.Hello("", "remote", bytes(16), None, None, None))


def refusal(server, **options):
    with pytest.raises(InvalidStatus) as caught, call(server, **options):
        pass
    return caught.value.response.status_code, caught.value.response.body.decode()


def test_health_says_what_is_in_memory(server):
    def health():
        with closing(HTTPConnection("127.0.0.1", server.port)) as http:
            http.request("GET", "/health")
            return json.load(http.getresponse())

    _, rooms, _ = server.duel()
    assert health()["live_matches"] == 1
    for room in rooms:
        room.close()
    server.until(lambda: (health()["live_matches"], health()["connections"]) == (0, 0))


def test_a_flood_of_messages_drops_only_its_sender(server, bystanders):
    with call(server, server.create()) as flooder:
        flooder.send(greeting() + frame(msg.Say("spam", False)) * 3000)
        assert b"more than 20 messages a second" in b"".join(flooder)


def test_a_flood_of_pings_is_read_no_faster_than_the_limit(server, bystanders, monkeypatch):
    read, process = [], Caller.process_event
    monkeypatch.setattr(Caller, "process_event", lambda *a: read.append(a[0]) or process(*a))
    with call(server, server.create()) as flooder:
        flooder.socket.sendall(b"\x89\x80\0\0\0\0" * 20_000)
        (caller,) = (c for c in server.front._crowd.callers if c.player and c.player.name == "Mal")
        server.until(lambda: caller._rest)
        assert limits.FRAME_BURST // 2 < read.count(caller) < 2000


def test_a_reader_that_stalls_is_dropped(server, bystanders, monkeypatch, caplog):
    monkeypatch.setattr(limits, "UNREAD_SECONDS", 0.1)
    monkeypatch.setattr(link_limits, "MESSAGE_BURST", 10**6)
    monkeypatch.setattr(limits, "FRAME_BURST", 10**6)
    game, line = server.create(), socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", server.port))
    with call(server, game, sock=line, max_queue=1) as slow, suppress(ConnectionClosed):
        (caller,) = (c for c in server.front._crowd.callers if c.player and c.player.name == "Mal")
        caller.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        slow.send(greeting())
        server.until(
            lambda: slow.send(frame(msg.Say("x" * 200, True)) * 100) or "not read" in caplog.text
        )
    server.until(lambda: game not in server.front.hub.live)
    assert "dropped 'Mal'" in caplog.text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"map": replace(bare_map("Wide", [["grass"] * 65] * 9), camps=field().camps)}, "65 tiles"),
        ({"map": bare_map("Huge", [["grass"] * 256] * 256)}, "limit is 32 KiB"),
        ({"map": replace(field(), minefields=(Minefield((3,) * 401, 1),))}, "limit is 400"),
        ({"map": field(rounds=101)}, "101 rounds"),
        ({"map": replace(field(), beacons=())}, "at least 3 beacons"),
        ({"map": "../missions/postern"}, "unknown map"),
        ({"seats": "remote,bots.py:Mine"}, "unknown seat"),
        ({"seats": "easy,easy"}, "at least one remote seat"),
        ({"teams": (1, 1)}, "at least two teams"),
        ({"rules": "house"}, "unknown rule set"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_match_that_cannot_be_served_is_refused_with_the_cause(server, changes, cause):
    with pytest.raises(InputError, match=cause):
        server.create(**changes)


def test_an_oversized_request_is_cut_off_unread(server, bystanders):
    with call(server) as sender, pytest.raises(ConnectionClosed, match="message too big"):  # noqa: PT012
        sender.send(encode(directory.Create(plan(map=bare_map("Huge", [["grass"] * 256] * 256)))))
        sender.recv()


def test_connections_are_limited_by_player_by_address_and_in_all(server, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_A_PLAYER", 2)
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 3)
    monkeypatch.setattr(limits, "CONNECTIONS", 6)
    with ExitStack() as held:
        for name, address in ("A", None), ("A", FAR), ("B", FAR), ("C", f"127.0.0.1, {FAR}"):
            held.enter_context(call(server, name=name, address=address))
        assert refusal(server, name="A")[1].startswith("you have the limit of 2 connections")
        assert refusal(server, name="D", address=FAR)[0] == 429
        for name in "EF":
            held.enter_context(call(server, name=name, address="192.0.2.8"))
        with pytest.raises(FoglineError):
            server.listing("G")
    server.until(lambda: not server.front._crowd.counts)


def test_matches_are_limited_by_player_by_address_and_by_storage(server, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_MATCHES_A_PLAYER", 2)
    monkeypatch.setattr(limits, "UNFINISHED_MATCHES_A_PLAYER", 1)
    first, second = server.create(), server.create()
    with pytest.raises(FoglineError, match="limit of 2 matches that have not begun"):
        server.create()
    server.enter("Bob", first)
    assert "limit of 1 unfinished matches" in server.enter("Bob", second).state.trouble
    assert server.enter("Bob", first).state.sides == (0,)
    answers = []
    for number in range(limits.CREATION_BURST + 1):
        with call(server, name=f"P{number}", address=FAR) as maker:
            maker.send(encode(directory.Create(plan())))
            answers.append(parse(maker.recv(), directory.Response))
    assert isinstance(answers[-2], directory.Created)
    assert "too many matches were made from your address" in answers[-1].reason
    monkeypatch.setattr(limits, "STORAGE_BYTES", 1000)
    server.until(lambda: server.front.hub._is_full)
    with pytest.raises(FoglineError, match="storage is full"):
        server.create("Cy")


def test_flags_are_limited_for_each_side(server, monkeypatch):
    monkeypatch.setattr(limits, "FLAGS_A_SIDE", 1)
    _, _, (ann, bob) = server.duel()
    server.play(ann, Flag(0, 4, True))
    server.play(bob, Flag(1, 4, True))
    ann.send(Flag(0, 5, True))
    server.until(ann.refusals)


def test_a_bot_that_thinks_too_long_has_its_turn_ended(server, monkeypatch):
    monkeypatch.setattr(limits, "BOT_TURN_SECONDS", -1)
    monkeypatch.setattr(bot_pool, "_new_pool", ThreadPoolExecutor)
    server.stop()
    server.start()
    room = server.enter("Ann", server.create(seats="remote,rush"))
    server.deploy(ann := server.session(room))
    server.until(lambda: not ann.pump() and ann.status.round)
    server.play(ann, EndTurn(0))
    server.until(lambda: not ann.pump() and ann.status.round == 2)
    server.play(ann, Resign(0))
    commands = [entry.command for entry in server.until(lambda: room.finished).record.entries]
    assert (len(commands), commands[-2]) == (6, EndTurn(1))


def test_a_ban_drops_a_player_and_keeps_them_and_an_address_out(server):
    room = server.enter("Ann", server.create())
    with closing(Store(server.folder)) as store:
        store.ban(claim_of(token_of("Ann")).hex()[:16])
        store.ban(FAR)
    server.until(lambda: room.state.connection is Connection.ENDED)
    assert room.state.trouble == "you are banned from this server"
    assert refusal(server, address=FAR)[0] == 403
    assert server.listing("Bob").mine == ()


@pytest.mark.parametrize(
    ("part", "name", "error"),
    [(Match, "play", KeyError("a bug")), (Store, "append", sqlite3.OperationalError("disk full"))],
)
def test_a_fault_is_never_acknowledged_and_touches_no_other_match(
    server, bystanders, monkeypatch, caplog, part, name, error
):
    monkeypatch.setattr(hub, "_REST_SECONDS", 0)
    game, rooms, (ann, _) = server.duel()
    with monkeypatch.context() as broken:
        broken.setattr(part, name, lambda *_: (_ for _ in ()).throw(error))
        ann.send(EndTurn(0))
        server.until(lambda: rooms[0].state.connection is Connection.RECONNECTING)
    ann.pump()
    assert (ann.is_sending, ann.status.side) == (True, 0)
    assert f"match {game.hex()} failed" in caplog.text
    server.until(lambda: not ann.pump() and ann.status.side == 1)


def test_one_failed_job_does_not_undo_those_that_shared_its_commit(server):
    database = server.front.hub.database

    async def together():
        jobs = lambda s: s.ban("a"), lambda s: (s.ban("b"), 1 / 0), lambda s: s.ban("c")
        await asyncio.gather(*map(database.run, jobs), return_exceptions=True)
        return await database.run(Store.bans)

    assert asyncio.run_coroutine_threadsafe(together(), server._loop).result() == {"a", "c"}


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, noise = rng.randrange(len(data)), rng.choice([rng.randbytes(1), b"\0", b"\1", b"\x90"])
        data[at : at + rng.choice([0, 1, 1, 1, 1, 2])] = noise
    return bytes(data)


def test_damaged_requests_and_credentials_raise_only_the_errors_that_are_answered():
    rng, made = Random(1), 0
    requests = [encode(directory.Create(one)) for one in (plan(), plan(map="millford", budget=30))]
    header = credentials("Ann").header().encode()
    for _ in range(200_000 if SOAK else 1500):
        with suppress(ProtocolError):
            directory.read_credentials(damaged(header, rng).decode("latin-1"))
        with suppress(ProtocolError, InputError):
            inquiry = parse(damaged(rng.choice(requests), rng), directory.Inquiry)
            made += isinstance(inquiry, directory.Create) and bool(draw_up(inquiry.plan, "Ann"))
    assert made > 20


def test_damaged_streams_cause_no_fault(server, bystanders, caplog):
    rng, game = Random(2), server.create(seats="remote,remote,remote")
    talk = msg.Choose(0, 0, None, True), msg.Share(True), msg.Propose(9, EndTurn(0)), msg.Rematch()
    stream = greeting() + b"".join(map(frame, [*talk, msg.Ack(1, bytes(8)), msg.Ping(0, 0)]))
    for number in range(3000 if SOAK else 30):
        server.until(lambda: True)
        with call(server, game, f"P{number % 8}") as caller, suppress(ConnectionClosed):
            caller.send(damaged(stream, rng))
            caller.recv()
        with socket.create_connection(("127.0.0.1", server.port)) as stranger:
            stranger.sendall(damaged(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n", rng))
    server.until(lambda: game not in server.front.hub.live)
    assert not [record for record in caplog.records if record.name == "fogline" and record.exc_info]
