import sys

import pytest

import main
from engine.errors import FoglineError, InputError
from engine.play.lan.interface import Found
from net.headless import pick
from net.transport.addresses import DEFAULT_PORT, Address, confinement, parse_address


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("host --headless --seats human,remote", 2, "a human seat needs a window"),
        ("host --headless --seats remote,randum", 2, "did you mean 'random'"),
        ("host --headless --load nowhere.fogsave", 2, "nowhere.fogsave: cannot be read"),
        ("host --headless --port 70000", 2, "--port"),
        ("host --headless --grace inf", 2, "a number of seconds"),
        ("host --headless --spectators 3", 2, "team 3, which nobody is in"),
        ("host --headless --spectators some", 2, "takes all, none or a team number"),
        ("host --headless --bind everywhere", 2, "not an IP address"),
        ("host --headless --replay .", 2, "takes the name of a file"),
        ("join --headless 127.0.0.1", 2, "give --bot NAME or --watch"),
        ("join --headless --bot random --watch", 2, "only one of them"),
        ("join --headless --bot random 127.0.0.1:0", 2, "ports are 1 to 65535"),
    ],
)
def test_bad_arguments_are_named(arguments, status, cause, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["fogline", *arguments.split()])
    with pytest.raises(SystemExit) as ending:
        main.main()
    printed = capsys.readouterr()
    assert (ending.value.code, printed.out) == (status, "")
    assert cause in printed.err


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("den.local", "den.local", DEFAULT_PORT),
        (" 192.0.2.7:5000 ", "192.0.2.7", 5000),
        ("::1", "::1", DEFAULT_PORT),
        ("[::1]", "::1", DEFAULT_PORT),
        ("[fe80::1%eth0]:5000", "fe80::1%eth0", 5000),
    ],
)
def test_addresses_are_read_and_written(text, host, port):
    assert parse_address(text) == (host, port)
    assert parse_address(str(Address(host, port))) == (host, port)


@pytest.mark.parametrize("text", ["", ":80", "a:b", "a:²", "a b", "[::1", "1:2:3", "a..b", "a\0"])
def test_what_is_not_an_address_is_refused(text):
    with pytest.raises(InputError):
        parse_address(text)


def test_the_bind_flag_overrides_the_environment():
    assert confinement(None) == "127.0.0.1"
    assert confinement("[::1]") == "::1"
    assert confinement("0.0.0.0") is None


def game(name, free=1):
    return Found(name, ("127.0.0.1",), 1, b"", "Field", free, not free, False, "")


def test_a_bare_join_takes_the_only_open_game_and_never_guesses(capsys):
    assert pick([game("Full", free=0), game("Open")], watch=False).name == "Open"
    with pytest.raises(FoglineError, match="2 games were found"):
        pick([game("One"), game("Two")], watch=False)
    assert "2. Two at 127.0.0.1:1 (Field, classic rules, 1 free)" in capsys.readouterr().err
    with pytest.raises(FoglineError, match="no games were found"):
        pick([], watch=False)
