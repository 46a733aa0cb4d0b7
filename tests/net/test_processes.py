import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress

import pytest

from engine.play.storage.match_files import read_replay, read_save
from engine.play.storage.verify import verify
from tests.net.programs import MAIN, PATIENCE
from tests.net.proxy import Proxy

ANY_PORT = "--port", 0


def local(port):
    return f"127.0.0.1:{port}"


def test_host_and_guest_agree_and_the_replay_verifies_without_pygame(fogline, tmp_path):
    traced = {"PYTHONPROFILEIMPORTTIME": "1"}
    replay = tmp_path / "match.fogreplay"
    host = fogline.host(*ANY_PORT, "--seats", "normal,remote", "--replay", replay, **traced)
    guest = fogline.join(local(host.port()), **traced)
    game = host.document()
    assert guest.document() == game
    assert (game["seed"], game["seats"]) == (5, ["normal", "random"])
    assert verify(read_replay(replay).record)
    assert read_replay(replay).hash().hex() == game["hash"]
    assert "zeroconf" in host.errors
    assert "pygame" not in host.errors + guest.errors


def test_a_match_ends_through_a_proxy_that_dribbles_and_cuts(fogline):
    host = fogline.host(*ANY_PORT, "--seats", "remote,random", rounds=20)
    with closing(Proxy(host.port(), seed=1)) as proxy:
        # Confined elsewhere, it cannot find the host by mDNS and go round the proxy.
        guest = fogline.join(proxy.address, "--bind", "::1")
        assert guest.document() == host.document()
    assert proxy.cuts > 5


def test_a_killed_guest_and_then_a_killed_host_are_restarted(fogline):
    host = fogline.host(*ANY_PORT, "--password", "pw", rounds=12, home="host")
    guest = local(host.port()), "--password", "pw", "--pace", 0.05
    # They share a folder and a name, as two windows on one account do.
    ann, bob = fogline.join(*guest), fogline.join(*guest)
    bob.autosave(commands=6)
    bob.kill()
    stalled_at = len(read_save(host.autosave()).record.entries)
    bob = fogline.join(*guest)
    saved = ann.autosave(commands=stalled_at + 8)
    host.kill()
    ann.says("Reconnecting")
    # Another player's save, on another port: they have to find it for themselves.
    host = fogline.run("host", "--headless", "--json", *ANY_PORT, "--load", saved, home="other")
    assert ann.document() == bob.document() == host.document()
    assert "A bot is playing" not in host.errors


def test_strays_do_a_match_no_harm_and_an_abandoned_seat_goes_to_a_bot(fogline):
    host = fogline.host(*ANY_PORT, "--grace", 0.5, rounds=8)
    ann, bob = fogline.join(local(host.port())), fogline.join(local(host.port()), "--pace", 600)
    bob.autosave()
    with ExitStack() as sockets:

        def connect():
            address = "127.0.0.1", host.port()
            return sockets.enter_context(socket.create_connection(address, PATIENCE))

        for _ in range(40):
            connect()
        for junk in b"GET / HTTP/1.1\r\nHost: fogline\r\n\r\n", b"\xff" * 4 + bytes(200_000):
            stray = connect()
            with suppress(ConnectionError):
                stray.sendall(junk)
                while stray.recv(4096):
                    pass
        assert "lost the connection" not in host.errors
        bob.kill()
        assert ann.document() == host.document()
    assert "A bot is playing for" in host.errors


def test_a_users_bot_that_fails_resigns_and_says_why(fogline, tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text("from engine.ai.bot import Bot\nclass Mine(Bot):\n choose = lambda s, v: 1 / 0")
    host = fogline.host(*ANY_PORT, "--seats", "remote,random")
    guest = fogline.run("join", local(host.port()), "--headless", "--json", "--bot", f"{bot}:Mine")
    assert guest.document()["reason"] == host.document()["reason"] == "resign"
    assert "ZeroDivisionError" in guest.errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_refusals_and_ctrl_c_are_told_plainly(fogline):
    # A test run that was started in the background ignores Ctrl-C, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    host = fogline.host(*ANY_PORT, "--password", "pw")
    rival = fogline.host("--port", host.port())
    guesser = fogline.join(local(host.port()), "--password", "no")
    guest = fogline.join(local(host.port()), "--password", "pw", "--name", "\x1b[31mAnn")
    assert (rival.status(), guesser.status()) == (1, 1)
    assert f"port {host.port()} is in use" in rival.errors
    assert guesser.errors == "fogline: the password is wrong\n"
    host.says(r"\n\[31mAnn joined")
    host.process.send_signal(signal.SIGINT)
    assert (host.status(), guest.status()) == (130, 1)
    assert guest.errors.endswith("fogline: the host closed the game\n")
    latecomer = fogline.join(local(host.port()))
    assert latecomer.status() == 1
    assert "connection refused" in latecomer.errors


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, MAIN, "map", "list"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_sealed_match_outlasts_its_host_and_leaves_no_save_with_a_guest(fogline):
    host = fogline.host("--sealed", "--port", 0, "--seats", "remote,easy", home="host")
    port = host.port()
    guest = fogline.join(f"127.0.0.1:{port}", "--pace", 0.02, "--share-view")
    save = host.autosave(commands=6)
    host.kill()
    assert not list(guest.home.rglob("*.fogsave"))
    host = fogline.run("host", "--headless", "--json", "--load", save, "--port", port, home="host")
    assert guest.document()["hash"] == host.document()["hash"]
    assert "all that you were shown was true" in guest.errors
