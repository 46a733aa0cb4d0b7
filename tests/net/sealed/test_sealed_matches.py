from random import Random

import pytest
from msgspec.structs import replace

from engine.content.squad import Recruit, Squad
from engine.grid.position import Facing, pack
from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Terms
from engine.play.match import Match
from engine.play.record import Entry
from engine.play.session.saving import Storage
from engine.play.session.sealed import SealedSession
from engine.play.storage.match_files import read_save, write_save
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn, Move, Resign, Wait
from engine.rules.model.status import Ending, Outcome
from engine.rules.serial.snapshot import restore
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, frame, parse, take_frame
from net.sealed.replica import SealedReplica
from net.sealed.transcript import Transcript
from tests.net.bench import Bench, deployment, lines, messages_in
from tests.net.field import SOAK, line_up

SEALED = Terms(sealed=True)
SECRET = Squad("Secret", (Recruit("guard", "Mole"),))


def session_of(guest):
    return SealedSession(guest.sealed.replica.known, lambda: False, Storage(None, None))


def duel(terms=SEALED, **options):
    bench = Bench(terms=terms, **options)
    ann, bob = bench.join("Ann"), bench.join("Bob")
    bench.deploy(ann, bob)
    return bench, ann, bob


def sent_to(bench, guest, kind):
    return [m for m in messages_in(bench.cables[guest].carried[1]) if isinstance(m, kind)]


@pytest.mark.parametrize("rules", ["classic", "standard"])
@pytest.mark.parametrize("rough", range(50 if SOAK else 1))
def test_bots_finish_over_cut_and_split_streams_and_all_confirm_the_record(rules, rough):
    lineup = line_up("remote,remote,easy,remote", [0, 1, 0, 1], rounds=3, rules=rules)
    bench, rng = Bench(lineup=lineup, terms=SEALED, rough=rough), Random(rough)
    guests = [bench.join(bot, bot) for bot in ("normal", "random", "rush")]
    for _ in range(4):
        bench.wait(rng.random())
        bench.cables[rng.choice(guests)].cut()
    assert len(bench.finish()) == 1
    for guest in guests:
        assert guest.follower.finished.record.entries == bench.match.record.entries
        assert any("all that you were shown was true" in line for line in lines(guest))


def test_a_squad_is_kept_from_every_other_guest_until_the_end():
    bench = Bench(terms=SEALED, dedicated=False)
    ann, bob = bench.join("Ann"), bench.join("Bob", squad=SECRET)
    ann.send(msg.Choose(1, 0, None, False))
    bench.wait()
    ann.send(msg.Choose(0, 0, None, True))
    bench.wait()
    bob.send(msg.Choose(1, 1, SECRET, True))
    bench.wait()
    bench.game.start()
    bench.wait()
    assert session_of(bob).seats[1].squad == bob.state.lobby.chairs[1].squad == SECRET
    assert b"Mole" not in bench.cables[ann].carried[1]
    assert bench.game.salt not in bench.cables[ann].carried[1]
    bench.play(bob, Resign(1))
    assert ann.follower.finished.record.seats[1].squad == SECRET


def test_a_turn_that_ends_by_itself_reads_like_one_that_was_ended():
    """Otherwise a team could tell whether the enemy's hidden units had all been used."""
    setup, seats = line_up()
    told = []
    for unseen in 0, 2:
        match = Match.begin(setup, 1, seats)
        for command in deployment(match, 0), deployment(match, 1), EndTurn(0):
            match.play(command)
        for unit in match.view(1).members(1)[: unseen + 1]:
            match.play(Wait(1, unit.id, Facing.NORTH))
        if match.status.side == 1:
            match.play(EndTurn(1))
        told.append((match.record.entries[-1].command, Transcript(match.record, 0, b"").messages))
    assert told[0][0] != told[1][0]
    assert told[0][1] == told[1][1]


def test_coming_back_shows_what_the_team_saw_since_it_last_acted():
    bench, ann, bob = duel()
    bench.play(ann, EndTurn(0))
    bench.kill(ann)
    bench.play(bob, EndTurn(1))
    session = session_of(bench.join("Ann"))
    assert session.status.side == 1
    unread = session.seen_events(0)
    session.pump()
    assert ev.TurnBegan(0, 2) in unread.pull()
    assert session.view(0) == bench.match.view(0)


def test_a_command_that_was_on_its_way_is_played_once():
    bench, ann, bob = duel()
    bench.play(ann, EndTurn(0))
    first = msg.Propose(len(bob.sealed.replica.told) + 1, EndTurn(1))
    bench.play(bob, EndTurn(1))
    bench.play(ann, EndTurn(0))
    bob.send(first)
    bench.wait()
    assert sent_to(bench, bob, msg.Decline) == [msg.Decline(first.seen)]
    assert bench.match.status.side == 1


def test_the_referee_resumes_from_its_own_save(tmp_path):
    bench, ann, bob = duel()
    write_save(tmp_path / "early.fogsave", bench.match)
    bench.play(ann, EndTurn(0))
    write_save(tmp_path / "late.fogsave", bench.match)
    for name, is_older in ("late", False), ("early", True):
        bench.rehost(read_save(tmp_path / f"{name}.fogsave"))
        bench.wait(1)
        assert any("gone back" in line for line in lines(bob)) == is_older
    assert not sent_to(bench, ann, msg.Position)
    bench.play(bob, Resign(1))
    assert len(bench.finish()) == 1


def test_a_spectator_sees_a_team_only_while_all_of_it_agrees():
    bench = Bench("remote,remote,remote", [0, 1, 1], SEALED)
    ann, bob, cy = bench.join("Ann"), bench.join("Bob"), bench.join("Cy")
    wes = bench.join("Wes", None)
    bench.deploy(ann, bob, cy)
    bob.send(msg.Share(True))
    bob.send(msg.Ping(1, 0))
    bench.wait()
    assert not sent_to(bench, wes, msg.Told | msg.Ping)
    cy.send(msg.Share(True))
    bench.wait()
    assert session_of(wes).view(1) == bench.match.view(1)
    bob.send(msg.Share(False))
    bench.wait()
    before = sent_to(bench, wes, msg.Told)
    bench.play(ann, EndTurn(0))
    assert sent_to(bench, wes, msg.Told) == before
    bench.play(ann, Resign(0))
    assert len(bench.finish()) == 1


@pytest.mark.parametrize(("named", "shown"), [(None, None), (1, 1), (0, None)])
def test_a_bot_s_view_is_shown_only_if_the_host_names_its_team(named, shown):
    bench = Bench("remote,easy", terms=replace(SEALED, watched=named))
    bench.join("Ann")
    replica = bench.join("Wes", None).sealed.replica
    assert (replica and replica.known.team) == shown


def test_a_guest_cannot_act_for_another_seat():
    bench, ann, _ = duel()
    ann.send(msg.Propose(999, Resign(1)))
    bench.wait()
    assert "a seat that is not its own" in ann.state.trouble
    assert bench.match.status.playing == (True, True)


def test_a_bot_that_leaves_its_ids_in_order_has_them_shuffled():
    bench, _, _ = duel(lineup=line_up(rules="standard"))
    assert all(entry.command.shuffle for entry in bench.match.record.entries)


def test_a_chosen_seed_is_announced_and_release_1_is_sent_away():
    assert Bench(terms=SEALED).join("Ann").state.lobby.terms.seeded
    assert not Bench(terms=SEALED, seed=None).join("Ann").state.lobby.terms.seeded
    bench = Bench(dedicated=False)
    old = bench.raw("Old")
    bench.game.set_terms(SEALED)
    bench.wait()
    assert "sealed match, which needs a newer Fogline" in old.parting_words()
    assert "this game needs 2" in bench.raw("Older").parting_words()


def move_a_mine(bench, ann):
    """From where the seed put it to where Ann is about to step."""
    saved, unit = bench.match.snapshot(), bench.match.view(0).unit_at(pack(1, 0))
    mines = dict.fromkeys([*list(saved.mines)[1:], pack(2, 0)], -1)
    bench.match._state = restore(bench.match.setup, replace(saved, mines=mines))
    bench.play(ann, Move(0, unit.id, (unit.pos, pack(2, 0))))
    assert ev.MineBurst(pack(2, 0)) in ann.sealed.replica.known.events
    bench.play(ann, Resign(0))


def forge_the_result(bench, ann):
    victory = ev.Ended(Outcome((1,), Ending.SCORE))
    bench.match.record.entries.append(Entry(Resign(1), (victory,), bytes(8)))


def end_it_early(bench, ann):
    bench.play(ann, EndTurn(0))
    victory = ev.Ended(Outcome((1,), Ending.SCORE))
    bench.match.record.entries.append(Entry(EndTurn(1), (victory,), bytes(8)))


def swap_the_seed(bench, ann):
    for transcript in bench.game.referee._transcripts.values():
        transcript._record = replace(bench.match.record, seed=8)
    bench.play(ann, Resign(0))


def resign_for_her(bench, ann):
    bench.game.sequencer.submit(Resign(0))


@pytest.mark.parametrize(
    ("cheat", "verdict"),
    [
        (move_a_mine, "what it showed does not follow from its record"),
        (forge_the_result, "what it showed does not follow from its record"),
        (end_it_early, "its record stops before the match is over"),
        (swap_the_seed, "its secrets are not those that it committed to"),
        (resign_for_her, "it played a command in your name"),
    ],
)
def test_a_referee_that_cheats_is_caught(cheat, verdict):
    bench, ann, _ = duel()
    cheat(bench, ann)
    bench.wait()
    assert (ann.state.connection, ann.state.trouble) == (
        Connection.ENDED,
        f"the host cheated: {verdict}",
    )
    assert not ann.has_finished


def test_a_turn_that_the_clock_ends_is_no_cheating():
    bench, ann, _ = duel(replace(SEALED, clock=5))
    assert len(bench.finish()) == 1
    assert "Ann ran out of time." in lines(ann)


def test_a_damaged_transcript_raises_only_protocol_errors():
    bench = Bench(lineup=line_up("remote,rush", rounds=2, rules="standard"), terms=SEALED)
    ann = bench.join("Ann", "rush")
    bench.finish()
    briefing, *told = sent_to(bench, ann, msg.Told)
    rng, refused = Random(1), 0
    for _ in range(3000 if SOAK else 40):
        at = rng.randrange(len(told))
        damaged = bytearray(frame(told[at]))
        damaged[rng.randrange(2, len(damaged))] = rng.choice([rng.randrange(8), rng.randrange(256)])
        replica = SealedReplica(briefing, SEALED, {}, lambda message: None, False)
        try:
            changed = parse(take_frame(damaged, 1 << 20) or b"")
            for message in *told[:at], changed, *told[at + 1 :]:
                replica.take(message)
        except ProtocolError:
            refused += 1
        else:
            assert replica.known.whole.record.entries == bench.match.record.entries
    assert refused > 20
