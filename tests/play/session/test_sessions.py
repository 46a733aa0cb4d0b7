import pytest

from engine.play.session.local import LocalSession
from engine.play.session.lockstep import LockstepSession
from engine.play.session.saving import DISK
from engine.play.table import local_table
from engine.rules.model.commands import EndTurn, Resign
from engine.rules.model.refusal import Refusal
from tests.kit import Game
from tests.net.test_lockstep import corrupt, duel


def alone():
    return LocalSession(Game("G . . g", seats=("human", "remote")).match, local_table, DISK)


def session_of(guest, bench):
    return LockstepSession(guest.replica, guest.state, bench.step, DISK)


def test_the_record_is_kept_back_until_the_end():
    session = alone()
    session.send(Resign(0))
    assert (session.is_sending, session.record) == (True, None)
    session.pump()
    assert not session.is_sending
    assert [entry.command for entry in session.record.entries] == [Resign(0)]


def test_a_refusal_answers_a_command_once():
    session = alone()
    session.table.submit(EndTurn(0))
    session.send(EndTurn(0))
    session.pump()
    assert [str(error) for error in session.refusals()] == [Refusal.NOT_YOUR_TURN.value]
    assert (session.is_sending, session.refusals()) == (False, [])


def test_a_command_that_the_end_overtakes_is_not_waited_for():
    session = alone()
    session.send(EndTurn(0))
    session.table.submit(Resign(1))
    assert not session.is_sending


def test_a_mended_position_is_a_new_revision():
    bench, ann, bob = duel()
    session = session_of(bob, bench)
    corrupt(bob)
    bench.play(ann, EndTurn(0))
    assert (session.revision, session.view(1)) == (1, bench.match.view(1))


@pytest.mark.parametrize(("command", "is_played"), [(EndTurn(0), False), (Resign(0), True)])
def test_only_a_resignation_waits_out_a_lost_connection_into_a_later_turn(command, is_played):
    bench, ann, _ = duel()
    session = session_of(ann, bench)
    bench.unplug(ann)
    bench.wait()
    session.send(command)
    for side in (0, 1):
        bench.game.sequencer.submit(EndTurn(side))
    before = len(bench.match.record.entries)
    bench.plug(ann)
    bench.wait(2)
    assert (session.status, session.is_sending) == (bench.match.status, False)
    assert len(bench.match.record.entries) == before + is_played
