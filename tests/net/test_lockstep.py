import difflib

import pytest
from msgspec.structs import replace

from engine.play.lan.chat_lines import News
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Presence, Terms
from engine.play.match import Match
from engine.play.storage.match_files import read_save, write_save
from engine.play.storage.verify import verify
from engine.rules.model.commands import Deploy, EndTurn, Flag, Undo
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Phase
from net.guest.desync_report import write_report
from net.host.hosted_game import Policy
from net.protocol import limits
from tests.net.bench import Bench, deployment, lines
from tests.net.field import SOAK, line_up


def duel(**options):
    bench = Bench(**options)
    ann, bob = bench.join("Ann"), bench.join("Bob")
    bench.deploy(ann, bob)
    return bench, ann, bob


def commands(match):
    return [entry.command for entry in match.record.entries]


def corrupt(guest):
    match = guest.replica.match
    key, unit = min(match.snapshot().units.items())
    match._state.units[key] = replace(unit, hp=unit.hp + 1)


@pytest.mark.parametrize("seed", range(500 if SOAK else 8))
def test_matches_over_delayed_split_and_cut_streams_end_in_equal_hashes(seed):
    seats = ["remote,remote", "remote,random,remote", "remote,remote,remote,remote"][seed % 3]
    bench = Bench(seats, rough=seed, seed=seed)
    for number in range(seats.count("remote")):
        bench.join(f"Player {number}", "random", settle=False)
    bench.join("Watcher", None, settle=False)
    chance, cuts = bench.chance, 0
    while not bench.game.sequencer or bench.game.in_play:
        bench.wait(chance.uniform(0.05, 1.2))
        victim, fate, cuts = chance.choice(bench.guests), chance.random(), cuts + 1
        if fate < 0.1:
            bench.kill(victim)
            bench.join(victim.visitor.name, victim.visitor.control, settle=False)
        elif fate < 0.15:
            bench.cables[victim].is_stalled = True
        else:
            bench.cables[victim].cut()
        assert cuts < 2000
    assert len(bench.finish()) == 1
    assert verify(bench.match.record)
    assert all(guest.replica.match.record == bench.match.record for guest in bench.guests)
    assert not any(line.news in (News.MENDED, News.DROPPED) for line in bench.news)


def test_every_peer_tells_its_listeners_of_every_command():
    bench, ann, bob = duel()
    heard = []
    bob.replica.after_command.append(lambda match: heard.append(commands(match)[-1]))
    bench.play(ann, EndTurn(0))
    bench.play(bob, EndTurn(1))
    assert heard == [EndTurn(0), EndTurn(1)]


@pytest.mark.parametrize(
    ("command", "reason"), [(EndTurn(1), Refusal.NOT_YOUR_TURN), (Undo(0), Refusal.UNDO_IS_OFF)]
)
def test_an_illegal_command_is_refused_with_its_reason(command, reason):
    bench, *players = duel()
    player = players[command.side]
    bench.play(player, command)
    assert [error.reason for error in player.replica.sources[command.side].refusals] == [reason]
    assert command not in commands(bench.match)


def test_the_loser_of_a_race_is_told_why():
    bench = Bench("remote,remote,random", teams=[0, 0, 1])
    allies = bench.join("Ann"), bench.join("Bob")
    for side, ally in enumerate(allies):
        ally.replica.sources[side].waiting.append(Flag(side, 772, True))
    bench.wait()
    assert allies[1].replica.sources[1].refusals[0].reason is Refusal.ALREADY_FLAGGED
    assert allies[1].replica.match.view(0).chart.flags == {772: 0}


@pytest.mark.parametrize("steps", range(4))
def test_a_command_is_played_once_wherever_the_connection_is_cut(steps):
    bench = Bench("remote,random")
    ann = bench.join("Ann")
    bench.deploy(ann)
    ann.replica.sources[0].waiting.append(EndTurn(0))
    if steps > 0:
        bench.step()
    if steps > 1:
        bench.cables[ann].run(bench.now)
    if steps > 2:
        bench.host.step(bench.now)
    bench.unplug(ann)
    bench.wait(3)
    bench.plug(ann)
    bench.wait(3)
    assert commands(bench.match).count(EndTurn(0)) == 1
    assert ann.replica.match.hash() == bench.match.hash()
    assert ann.replica.proposal is None
    assert not ann.replica.sources[0].refusals


def test_a_mismatch_is_caught_on_its_command_reported_and_mended():
    bench, ann, bob = duel()
    inbox, before = bob.replica.sources[1], bob.replica.match
    corrupt(bob)
    bench.play(ann, EndTurn(0))
    (desync,) = bob.lockstep.desyncs
    assert (desync.order.number, desync.order.command) == (3, EndTurn(0))
    assert bob.replica.match is not before
    assert bob.replica.match.hash() == bench.match.hash()
    assert bob.replica.sources[1] is inbox
    assert any("Bob fell out of step at command 3" in line for line in lines(ann))

    folder = write_report(desync)
    texts = [(folder / name).read_text().splitlines() for name in ("host.txt", "guest.txt")]
    changes = [line for line in difflib.ndiff(*texts) if line[0] in "+-"]
    hp = bench.match.snapshot().units[0].hp
    assert changes == [f"- state.units[0].hp = {hp}", f"+ state.units[0].hp = {hp + 1}"]
    bench.play(bob, EndTurn(1))
    assert bench.match.status.round == 2


def test_a_guest_whose_rules_refuse_an_order_is_mended_too():
    bench, ann, bob = duel()
    state = bob.replica.match._state
    state.status = replace(state.status, side=1)
    bench.play(ann, EndTurn(0))
    assert len(bob.lockstep.desyncs) == 1
    assert bob.replica.match.record.entries == bench.match.record.entries


def test_a_guest_that_never_stays_in_step_is_dropped():
    bench, ann, bob = duel()
    for number in range(limits.MENDS + 1):
        corrupt(bob)
        bench.play(ann, Flag(0, number, True))
    assert bob.state.connection is Connection.ENDED
    assert "out of step more than 8 times" in bob.state.trouble
    assert ann.state.connection is Connection.CONNECTED


def test_a_restarted_player_gets_the_same_seat_and_a_stranger_does_not():
    bench, ann, bob = duel()
    bench.kill(bob)
    stranger = bench.join("Eve")
    assert stranger.state.trouble == "the match has begun, but you can watch"
    assert ann.state.lobby.chairs[1].presence is Presence.AWAY
    bob = bench.join("Bob")
    assert bob.state.sides == (1,)
    assert bob.replica.match.hash() == bench.match.hash()
    assert [(chair.name, chair.presence) for chair in ann.state.lobby.chairs[:2]] == [
        ("Ann", Presence.HERE),
        ("Bob", Presence.HERE),
    ]


def test_a_silent_connection_is_given_up_and_replaced():
    bench, _, bob = duel()
    dead = bench.cables[bob]
    dead.is_stalled = True
    bench.wait(limits.SILENCE_SECONDS + 1)
    assert bench.cables[bob] is not dead
    assert bob.state.connection is Connection.CONNECTED
    assert len(bench.game.members.by_claim) == 2


def test_an_abandoned_seat_goes_to_a_bot_and_back_to_its_player():
    bench, ann, bob = duel(grace=5)
    bench.unplug(bob)
    bench.play(ann, EndTurn(0))
    bench.wait(3)
    assert bench.match.status.side == 1
    bench.wait(4)
    assert (bench.match.status.round, bench.match.status.side) == (2, 0)
    assert ann.state.lobby.chairs[1].presence is Presence.COVERED
    bench.plug(bob)
    bench.play(ann, EndTurn(0))
    bench.wait(3)
    assert bench.match.status.side == 1
    assert bob.replica.match.hash() == bench.match.hash()


def test_a_seat_in_use_cannot_be_handed_to_a_bot():
    bench, _, _ = duel()
    bench.game.hand_to_bot(0)
    bench.wait(2)
    assert len(commands(bench.match)) == 2


def test_a_time_out_is_an_ordinary_command():
    bench, ann, bob = duel(terms=Terms(clock=10))
    bench.wait(5)
    assert 4 < bob.state.seconds_left < 5.1
    bench.wait(6)
    assert commands(bob.replica.match)[-1] == EndTurn(0)
    assert "Ann ran out of time." in lines(ann)
    assert bob.state.seconds_left > 8


def test_the_clock_deploys_for_those_who_do_not():
    bench = Bench(terms=Terms(clock=3))
    ann, _ = bench.join("Ann"), bench.join("Bob")
    bench.play(ann, deployment(bench.match, 0))
    bench.wait(3)
    assert isinstance(commands(bench.match)[1], Deploy)
    assert bench.match.status.phase is Phase.BATTLE


def test_the_clock_stands_still_for_a_lost_connection():
    bench, ann, bob = duel(terms=Terms(clock=5))
    bench.unplug(ann)
    bench.wait(30)
    assert bench.match.status.side == 0
    assert bob.state.seconds_left is None


def test_pace_slows_the_bots_of_host_and_guest():
    bench = Bench("remote,random", pace=1)
    bench.join("Ann", "random", pace=1)
    bench.wait(10)
    assert 7 <= len(commands(bench.match)) <= 12


def test_any_player_can_host_an_older_autosave_and_the_others_rejoin(tmp_path):
    bench = Bench("remote,remote,random", password="secret")
    ann, bob = (bench.join(name, "random", password="secret") for name in ("Ann", "Bob"))
    write_save(tmp_path / "auto.fogsave", bob.replica.match)
    bench.wait(1)
    saved = read_save(tmp_path / "auto.fogsave")
    assert len(saved.record.entries) < ann.replica.played
    bench.kill(bob)
    bench.policy = Policy("With no password given")
    bench.rehost(saved)
    assert bench.join("Eve", None).state.connection is Connection.NEEDS_PASSWORD
    bench.guests.pop()
    assert bench.join("Bob", "random").state.sides == (1,)
    assert len(bench.finish()) == 1
    assert verify(ann.replica.match.record)


def test_a_save_from_one_machine_can_be_hosted_and_runs_no_code_that_it_names():
    setup, seats = line_up("human,evil.py:Bot")
    bench = Bench()
    bench.rehost(Match.begin(setup, 3, seats))
    assert [bench.join(name, "random").state.sides for name in ("Ann", "Bob")] == [(0,), (1,)]
    assert len(bench.finish()) == 1


def test_a_guest_waits_for_its_own_game_and_not_another_at_the_same_address():
    bench, ann, _ = duel()
    setup, seats = line_up()
    bench.rehost(Match.begin(setup, 3, seats))
    bench.wait()
    assert ann.state.connection is Connection.RECONNECTING
    assert not bench.game.members.by_claim
