"""`serve`, `online`, `admin` and `join`, as real programs; TLS; and the database's format."""

import shutil
import signal
import sqlite3
import ssl
import sys
from contextlib import closing
from pathlib import Path

import pytest
import trustme
from typer.testing import CliRunner

from engine.errors import FoglineError, InputError
from engine.play.lan.interface import Connection
from engine.play.online import Standing
from engine.rules.model.commands import Resign
from main import commands
from net.online import dialling
from net.server.running import _occupying
from net.server.store import FILE_NAME, Store
from tests.net.server.serving import ThreadServer

SAMPLE = Path(__file__).parents[2] / "samples" / "server-1.sqlite"
own_authority = pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads SSL_CERT_FILE")


def run(*arguments):
    return CliRunner().invoke(commands(), [*map(str, arguments)], catch_exceptions=False)


@own_authority
def test_a_bot_plays_the_servers_own_over_tls_and_the_server_stops_cleanly(fogline, tmp_path):
    authority, files = trustme.CA(), [tmp_path / name for name in ("cert", "key", "ca")]
    issued = authority.issue_cert("127.0.0.1")
    pems = issued.cert_chain_pems[0], issued.private_key_pem, authority.cert_pem
    for pem, path in zip(pems, files, strict=True):
        pem.write_to_path(path)
    server = fogline.run("serve", "--port", 0, "--cert", files[0], "--key", files[1], home="server")
    url, trust = f"wss://127.0.0.1:{server.port()}", {"SSL_CERT_FILE": str(files[2])}
    flags = "--seats", "remote,rush", "--length", "short", "--json"
    invite = fogline.run("online", "new", url, *flags, **trust).document()["invite"]
    assert fogline.join(invite, **trust).document()["rules"] == "standard"
    (listed,) = fogline.run("online", "games", url, "--json", **trust).document()
    assert (listed["invite"], listed["your_turn"], listed["over"]) == (invite, False, True)
    server.process.send_signal(signal.SIGTERM)
    assert server.status() == 0
    assert {path.name for path in (server.home / "server").iterdir()} == {FILE_NAME, "lock"}


@own_authority
@pytest.mark.parametrize(
    ("name", "is_trusted", "cause"),
    [("127.0.0.1", False, "local issuer"), ("other.example", True, "mismatch")],
)
def test_a_wrong_certificate_is_refused(name, is_trusted, cause, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(tls)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca"))
    monkeypatch.setattr(dialling, "_trust", dialling._trust.__wrapped__)
    with ThreadServer(tmp_path / "server", tls) as server:
        with pytest.raises(FoglineError, match=f"certificate of 127.0.0.1 was refused: .*{cause}"):
            server.create()
        room = server.enter("Ann", bytes(8))
        assert (room.state.connection, room.state.lobby) == (Connection.ENDED, None)
        assert cause in room.state.trouble


def test_a_backup_taken_while_running_can_be_served(server, tmp_path):
    game, _, _ = server.duel()
    (tmp_path / "copy").mkdir()
    run("admin", "backup", tmp_path / "copy" / FILE_NAME, "--data", server.folder)
    with pytest.raises(InputError, match="File exists"):
        run("admin", "backup", tmp_path / "copy" / FILE_NAME, "--data", server.folder)
    with ThreadServer(tmp_path / "copy") as restored:
        session = restored.session(restored.enter("Bob", game))
        restored.play(session, Resign(1))
        assert restored.until(lambda: not session.pump() and session.record)


def test_bans_are_listed_and_lifted(server):
    data = "--data", server.folder
    for who in "00112233445566AA", "2001:db8::7":
        run("admin", "ban", who, *data)
    assert run("admin", "bans", *data).output.split() == ["00112233445566aa", "2001:db8::/64"]
    run("admin", "unban", "2001:db8::/64", *data)
    assert run("admin", "bans", *data).output.split() == ["00112233445566aa"]
    with pytest.raises(InputError, match="neither an IP address nor a player"):
        run("admin", "ban", "Ann", *data)


def test_the_first_format_opens_whole(tmp_path):
    (tmp_path / "server").mkdir()
    shutil.copy(SAMPLE, tmp_path / "server" / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / "server" / FILE_NAME)) as db, db:
        db.execute("UPDATE matches SET changed = changed + 1e10")  # Or they would have expired.
    with ThreadServer(tmp_path / "server") as server:
        listing = server.listing("Ann")
        playing, waiting, won = listing.mine
        assert [m.standing for m in listing.mine] == [
            Standing.TO_MOVE,
            Standing.WAITING,
            Standing.WON,
        ]
        assert [(p.name, p.wins) for p in listing.ratings] == [("Ann", 1), ("Bob", 0)]
        assert server.front.hub.bans == {"192.0.2.7"}
        assert server.enter("Cy", waiting.game).state.sides == (1,)
        room = server.enter("Ann", playing.game)
        assert "Bob: Good luck" in map(str, room.state.lines)
        server.play(server.session(room), Resign(0))
        for finished in room, server.enter("Ann", won.game):
            server.until(lambda room=finished: room.finished)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "from a newer Fogline"),
        ("PRAGMA application_id = 5", "some other program"),
        (None, "not a database"),
    ],
)
def test_a_database_that_cannot_be_read_is_named_and_left_alone(change, cause, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path / FILE_NAME))
    if change:
        with closing(sqlite3.connect(path)) as db:
            db.execute(change)
    else:
        path.write_text("notes " * 100)
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_two_servers_cannot_share_a_folder(tmp_path):
    with _occupying(tmp_path), pytest.raises(FoglineError, match="another server is using it"):
        _occupying(tmp_path).__enter__()
