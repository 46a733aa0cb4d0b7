import typing
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.play.storage.match_files import read_replay, read_save
from engine.play.storage.verify import MismatchError, verify
from engine.play.table import local_table
from engine.play.timeline import timeline
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn
from tests.kit import Game
from tests.play.recorded import played

TESTS = Path(__file__).parents[2]
GOLDEN = sorted((TESTS / "golden").glob("*.fogreplay"))


@pytest.fixture(scope="module")
def record():
    return played().record


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_the_rules_still_give_each_golden_replay(path):
    """Released rules never change. For those not yet released, `python -m tests.golden.make`."""
    assert verify(read_replay(path).record) is True


def test_the_golden_replays_hold_every_kind_of_event_and_harm():
    records = [read_replay(path).record for path in GOLDEN]
    events = [
        e for r in records for part in (r.opening, *(n.events for n in r.entries)) for e in part
    ]
    assert set(map(type, events)) == set(typing.get_args(ev.Event))
    assert {event.cause for event in events if isinstance(event, ev.Hurt)} == set(ev.Cause)


def test_the_version_1_samples_open_whole():
    replay = read_replay(TESTS / "samples" / "replay-1.fogreplay")
    verify(replay.record)
    assert timeline(replay.record, 0)[-1].view.status.outcome == replay.status.outcome is not None
    saved = read_save(TESTS / "samples" / "save-1.fogsave")
    assert saved.record.seats[0].squad.recruits[0].name == "Zoë"
    local_table(saved).run()
    assert saved.is_over


def with_entry(record, number, **changes):
    entries = list(record.entries)
    entries[number - 1] = replace(entries[number - 1], **changes)
    return replace(record, entries=entries)


def test_verifying_names_the_first_command_that_is_not_as_recorded(record):
    assert verify(record) is True
    with pytest.raises(MismatchError, match="command 20 does not give"):
        verify(with_entry(record, 20, hash=bytes(8)))
    with pytest.raises(MismatchError, match="command 2 is refused"):
        verify(with_entry(record, 2, command=EndTurn(0)))
    with pytest.raises(MismatchError, match="its seed does not give"):
        verify(replace(record, seed=record.seed + 1))


def test_a_replay_from_older_rules_is_checked_against_its_hashes(record):
    older = replace(with_entry(record, 2, command=EndTurn(0)), rules=0)
    assert verify(older) is False
    with pytest.raises(MismatchError, match="command 2 has events"):
        verify(with_entry(older, 2, events=()))


def test_a_teams_timeline_has_no_trace_of_what_it_did_not_see():
    busy, idle = Game("G # g . . ."), Game("G # g . . .")
    for game in (busy, idle):
        game.end_turn()
    busy.move("g", "eee")
    for game in (busy, idle):
        game.end_turn()
    seen = [[moment[1:] for moment in timeline(g.match.record, 0)] for g in (busy, idle)]
    assert seen[0] == seen[1]
    assert len(timeline(busy.match.record, None)) == len(seen[0]) + 1
