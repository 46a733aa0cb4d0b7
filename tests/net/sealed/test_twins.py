"""A sealed guest's messages and files must be the same in matches that differ only in secrets."""

from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from engine.play.lan.lobby import Terms
from engine.play.session.saving import DISK
from engine.play.storage.writer import WRITER
from engine.rules.model.commands import EndTurn, Move
from net.guest.client import Visitor
from net.guest.room import NetRoom
from net.guest.token_store import TokenStore
from net.protocol import messages as msg
from net.protocol.framing import frame
from net.protocol.tokens import claim_of
from tests.net.bench import Bench, messages_in, token_of
from tests.net.field import SOAK
from tests.net.sealed.twin_matches import twin_matches


def experience(setup, seats, script, number, home, sealed=True):
    """Every byte that Ann is sent and every file that she has, less what is random."""
    rng, bench = (
        Random(number),
        Bench(lineup=(setup, seats), terms=Terms(clock=3000, sealed=sealed), seed=script.seed),
    )
    route, tokens = (
        SimpleNamespace(pump=lambda now: bench.step(), close=lambda: None),
        TokenStore("Ann"),
    )
    with closing(NetRoom(Visitor("Ann"), tokens, lambda guest: route, None)) as room:
        bench.guests.append(ann := room.guest)
        bench.wait()
        bob = bench.raw(rules=2)
        bob.link.send(msg.Hello("Bob", "remote", token_of("Bob"), None, script.squad, None))
        bench.wait()
        session, cables = room.take_session(DISK), [bench.cables[ann]]
        for command in script.commands:
            if command.side == 1:
                bench.game.sequencer.submit(command)
                bob.link.send(msg.Say(repr(command)[:100], to_team=True))
                bob.link.send(msg.Ping(1, setup.map.beacons[0]))
                bench.wait(0.15)
                continue
            if rng.random() < 0.2:
                _pry(ann, rng)
            elif rng.random() < 0.05:
                bench.unplug(ann)
                bench.plug(ann)
                cables.append(bench.cables[ann])
            session.send(command)
            bench.until(lambda: session.pump() or not session.is_sending)
        bench.wait()
        assert [entry.command for entry in bench.match.record.entries] == script.commands
        WRITER.finish()
        token = tokens.token_for(ann.game, "human").secret
    sent = [message for cable in cables for message in messages_in(cable.carried[1])]
    random = [token, claim_of(token), *(m.commitment for m in sent if isinstance(m, msg.Briefing))]
    wire = [frame(m) for m in sent if not isinstance(m, msg.Beat | msg.Challenge)]
    files = {p.relative_to(home): p.read_bytes() for p in home.rglob("*") if p.is_file()}
    return _blanked(b"".join(wire), random), {p: _blanked(d, random) for p, d in files.items()}


def _pry(guest, rng):
    """What a lockstep host would answer with the match, or with a clue to its length."""
    guest.send(msg.Ack(rng.randrange(40), bytes(8)))
    guest.send(msg.Fetch())
    guest.send(msg.Propose(0, EndTurn(0)))
    guest.send(msg.Propose(rng.randrange(400), Move(0, 128 + rng.randrange(8), (0, 1))))


def _blanked(data, secrets):
    for secret in secrets:
        data = data.replace(secret, bytes(len(secret)))
    return data


def experiences(number, rules, folder, monkeypatch, **options):
    setup, seats, *scripts = twin_matches(number, rules)
    assert all(ours != theirs for ours, theirs in zip(*scripts, strict=True))
    for name, script in zip("ab", scripts, strict=True):
        monkeypatch.setenv("FOGLINE_HOME", str(folder / name))
        yield experience(setup, seats, script, number, folder / name, **options)


@pytest.mark.parametrize("rules", ["classic", "standard"])
@pytest.mark.parametrize("number", range(500 if SOAK else 2))
def test_twin_matches_give_the_same_messages_and_files(number, rules, tmp_path, monkeypatch):
    ours, theirs = experiences(number, rules, tmp_path, monkeypatch)
    assert ours == theirs
    assert [path.suffix for path in ours[1]] == [".token"]


def test_in_lockstep_both_would_differ(tmp_path, monkeypatch):
    monkeypatch.setattr(f"{__name__}._pry", lambda guest, rng: None)
    ours, theirs = experiences(0, "classic", tmp_path, monkeypatch, sealed=False)
    assert ours[0] != theirs[0]
    assert ours[1] != theirs[1]
