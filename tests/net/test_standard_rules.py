"""The standard rules between peers, and the peers that cannot play them."""

import pytest
from msgspec.structs import replace

from engine.content.unit_data import built_in_catalog
from engine.grid.position import pack
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Board, Terms
from engine.play.storage.match_files import read_save, write_save
from engine.rules.model.commands import EndTurn
from engine.rules.model.status import EffectKind, TileEffect
from engine.rules.serial.codec import encode
from net.discovery.advert import Advert, read_advert
from net.headless import describe
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, parse
from net.protocol.validation import vet_match
from tests.net.bench import Bench, lines
from tests.net.field import field, line_up
from tests.release.running import Peers

STANDARD = built_in_catalog("standard")
NAMES = [commander.name for commander in STANDARD.commanders]
OFF_THE_MAP = pack(200, 200)


def standard_bench(**options):
    return Bench(lineup=line_up(rules="standard"), **options)


def test_real_processes_play_a_standard_match_to_equal_hashes(tmp_path):
    with Peers(tmp_path) as peers:
        flags = "--rules", "standard", "--length", "short", "--budget", 20, "--seed", 3
        host = peers.host(*flags, "--seats", "easy,remote", "--commanders", f"random,{NAMES[1]}")
        guest = peers.join(host, "Ann")
        result = host.result()
        assert guest.result()["hash"] == result["hash"]
        assert 'does not set rules = "standard"' in guest.errors()
    assert (result["rules"], result["commanders"][1]) == ("standard", NAMES[1])
    assert result["commanders"][0] in NAMES
    assert result["reason"] != "resign"


def test_a_standard_match_survives_a_restart_and_a_new_host(tmp_path):
    bench = standard_bench()
    ann, bob = bench.join("Ann", "random"), bench.join("Bob", "random")
    bench.until(lambda: bench.match.status.round == 2)
    bench.kill(bob)
    bench.join("Bob", "random")
    write_save(tmp_path / "save", ann.replica.match)
    for guest in list(bench.guests):
        bench.kill(guest)
    bench.rehost(read_save(tmp_path / "save"))
    bench.join("Ann", "random"), bench.join("Bob", "random")
    assert not bench.match.is_over
    assert len(bench.finish()) == 1
    assert all(bench.match.setup.commanders)
    assert not any("does not follow" in line for guest in bench.guests for line in lines(guest))


def test_the_clock_deploys_and_plays_a_whole_standard_match_for_the_idle():
    bench = standard_bench(terms=Terms(clock=1))
    bench.join("Ann"), bench.join("Bob")
    assert len(bench.finish()) == 1
    first, second, *rest = (entry.command for entry in bench.match.record.entries)
    assert first.shuffle != second.shuffle
    assert {type(command) for command in rest} == {EndTurn}


def test_a_change_of_rules_keeps_todays_guests_and_sends_release_1_away_with_the_reason():
    bench = Bench(dedicated=False)
    ann, old = bench.join("Ann"), bench.raw("Old", rules=1)
    bench.game.set_board(Board(field(), STANDARD))
    bench.wait()
    assert "standard rules that need a newer Fogline" in old.parting_words()
    assert [preview.board.catalog.rules for preview in old.heard(msg.BoardPreview)] == ["classic"]
    assert (ann.state.connection, ann.state.board.catalog) == (Connection.CONNECTED, STANDARD)
    assert "Old was dropped: its Fogline is too old" in lines(ann)[-1]
    assert "this game needs 2" in bench.raw("Old", rules=1).parting_words()


def test_a_guest_whose_handshake_is_overtaken_by_the_change_calls_again():
    bench = Bench(dedicated=False)
    ann = bench.join("Ann", settle=False)
    bench.step()
    bench.game.set_board(Board(field(), STANDARD))
    bench.wait()
    assert ann.state.board.catalog == STANDARD


def test_a_guest_chooses_its_commander_and_loses_it_under_classic():
    bench = standard_bench(dedicated=False)
    ann = bench.join("Ann")
    for wish in NAMES[2], "napoleon":
        ann.send(msg.Choose(0, 0, None, True, wish))
        bench.wait()
        assert ann.state.lobby.chairs[0].commander == NAMES[2]
    bench.game.set_board(Board(field(), built_in_catalog("classic")))
    bench.wait()
    assert ann.state.lobby.chairs[0].commander == "random"
    assert bench.raw("Old").heard(msg.Roster)


def test_the_advert_names_the_rule_set_and_one_of_release_1_is_classic():
    told = Advert("Den", b"testgame", "Field", 1, False, False, "standard", 2).properties()
    found = read_advert(told, ("127.0.0.1",), 1)
    assert (told["rules"], found.mismatch) == ("2", "")
    assert "standard rules" in describe(found)
    del told["rule_set"]
    assert read_advert(told | {"rules": "1"}, ("127.0.0.1",), 1).rule_set == "classic"


@pytest.fixture(scope="module")
def honest():
    bench = standard_bench()
    bench.join("Ann", "random"), bench.join("Bob", "random")
    bench.until(lambda: bench.match.status.round == 2)
    return parse(encode(bench.game.sequencer.position())), next(iter(bench.game.members)).roster


@pytest.mark.parametrize(
    ("part", "lie"),
    [
        ("status", {"blaze": pack(0, 1)}),
        ("status", {"next_blaze": OFF_THE_MAP}),
        ("status", {"blaze_namer": 3}),
        ("status", {"powers": (3,)}),
        ("status", {"patches": ((OFF_THE_MAP, "ash"),)}),
        ("status", {"patches": ((0, "lava"),)}),
        ("status", {"effects": (TileEffect(EffectKind.SMOKE, 0, (OFF_THE_MAP,), 1, 1),)}),
        ("status", {"effects": (TileEffect(EffectKind.FIRE, 3, (0,), 1, 1),)}),
        ("snapshot", {"charges": {3: 1}}),
        ("snapshot", {"charges": {0: -1}}),
        ("unit", {"origin": OFF_THE_MAP}),
        ("unit", {"recruit": -500}),
        ("unit", {"uses": -1}),
        ("unit", {"decoy_ids": (400,)}),
    ],
)
def test_a_guest_refuses_new_state_that_does_not_fit(honest, part, lie):
    position, roster = honest
    saved = position.snapshot
    assert vet_match(position.record, saved, roster).hash() == position.record.entries[-1].hash
    if part == "unit":
        key = min(saved.units)
        lie = {"units": saved.units | {key: replace(saved.units[key], **lie)}}
    elif part == "status":
        lie = {"status": replace(saved.status, **lie)}
    with pytest.raises(ProtocolError, match="does not fit its map"):
        vet_match(position.record, replace(saved, **lie), roster)
