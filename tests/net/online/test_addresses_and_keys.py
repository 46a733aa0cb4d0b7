import sys

import pytest

from engine.errors import InputError
from net.cli import locate_and_warn
from net.online import player_files
from net.online.invites import is_exposed, locate

GAME = bytes.fromhex("0123456789abcdef")


@pytest.mark.parametrize(
    ("typed", "server", "game"),
    [
        ("ws://127.0.0.1:5000/m/0123456789abcdef", "ws://127.0.0.1:5000", GAME),
        (" <WSS://Play.Example/m/0123456789ABCDEF/>\r\n", "wss://play.example", GAME),
        ("https://play.example/fog/m/0123456789abcdef.", "wss://play.example/fog", GAME),
        ("play.example", "wss://play.example", None),
        ("den.local", "ws://den.local:47821", None),
        ("[::1]:9/", "ws://[::1]:9", None),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, server, game):
    assert locate(typed) == (server, game)


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://a.example", "ws://a:0", "ws://a:99999", "ws://a b", "ws://me@a", "ws://a/m/0123"],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError, match=r"not a server's address|not whole"):
        locate(typed)


def test_only_plain_connections_beyond_the_local_network_are_warned_of(capsys):
    quiet = "wss://play.example", "ws://192.168.1.9", "ws://[fd00::1]", "ws://den", "ws://localhost"
    assert not any(map(is_exposed, quiet))
    assert all(map(is_exposed, ["ws://play.example", "ws://11.0.0.1", "ws://184549377"]))
    locate_and_warn("ws://play.example")
    assert "is not encrypted" in capsys.readouterr().err


def test_a_key_makes_the_same_player_elsewhere_and_each_server_gets_another_secret(
    home, tmp_path, monkeypatch
):
    here, key = player_files.secret_for("wss://a.example"), (home / "online/key.txt").read_text()
    if sys.platform != "win32":  # There the profile's folder keeps it private, not a mode.
        assert (home / "online/key.txt").stat().st_mode & 0o077 == 0
    assert here != player_files.secret_for("wss://b.example")
    monkeypatch.setenv("FOGLINE_HOME", str(tmp_path / "laptop"))
    assert here != player_files.secret_for("wss://a.example")
    player_files.adopt_key(key.upper().replace("-", " "))
    assert here == player_files.secret_for("wss://a.example")
    assert len(list((tmp_path / "laptop/online").iterdir())) == 2


def test_a_bad_key_never_replaces_one_and_a_damaged_one_is_never_replaced(home):
    key = player_files.read_key()
    with pytest.raises(InputError, match="is not a key"):
        player_files.adopt_key("hunter2")
    assert player_files.read_key() == key
    (home / "online/key.txt").write_text("0123")
    with pytest.raises(InputError, match=r"key\.txt: is not a key"):
        player_files.read_key()
