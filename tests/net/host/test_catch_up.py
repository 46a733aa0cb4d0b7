"""Matches that are too long for one frame."""

import pytest
from msgspec.structs import replace

from engine.play.lan.chat_lines import News
from engine.play.match import Match
from net.host import catch_up
from net.protocol import limits
from net.protocol.messages import Fetch
from tests.net.bench import Bench, lines
from tests.net.field import long_match


def test_players_join_a_match_that_passes_the_frame_limit():
    bench, record = Bench(), long_match().record
    bench.rehost(Match.retold(record, len(record.entries)))
    ann, bob = bench.join("Ann", "random"), bench.join("Bob", "random")
    assert len(bench.finish()) == 1
    assert ann.replica.match.record.entries == bench.match.record.entries
    assert not [line for line in lines(ann) + lines(bob) if "does not follow" in line]
    assert News.MENDED not in {line.news for line in bench.news}


@pytest.fixture
def small_parts(monkeypatch):
    monkeypatch.setattr(limits, "HOST_FRAME_BYTES", 1000)
    monkeypatch.setattr(catch_up, "_HISTORY_ENTRIES", 3)


def test_a_latecomer_catches_up_while_play_goes_on_and_its_line_is_cut(small_parts):
    bench = Bench()
    bench.join("Ann", "random", pace=0.1), bench.join("Bob", "random", pace=0.1)
    bench.until(lambda: bench.game.sequencer.played > 20)
    cat = bench.join("Cat", None, settle=False)
    bench.until(lambda: any(member.fetched for member in bench.game.members))
    bench.cables[cat].cut()
    bench.until(lambda: cat.replica)
    assert not bench.match.is_over
    assert len(bench.finish()) == 1
    assert cat.replica.match.record.entries == bench.match.record.entries


def test_a_guest_is_warned_of_a_history_that_the_rules_do_not_give(small_parts):
    bench = Bench()
    bench.deploy(bench.join("Ann"), bench.join("Bob"))
    entries = bench.match.record.entries
    entries[0] = replace(entries[0], hash=bytes(8))
    cat = bench.join("Cat", None)
    assert cat.replica.match.hash() == bench.match.hash()
    assert any("does not follow" in line for line in lines(cat))


def test_a_player_who_missed_more_than_a_backlog_fetches_the_match(small_parts, monkeypatch):
    bench = Bench(grace=0)
    ann, _ = bench.join("Ann", "random"), bench.join("Bob", "random")
    bench.unplug(ann)
    bench.until(lambda: bench.match.is_over)
    monkeypatch.setattr(limits, "BACKLOG_BYTES", limits.GUEST_FRAME_BYTES + 100)
    bench.plug(ann)
    assert len(bench.finish()) == 1
    assert sum("in parts" in line for line in lines(ann)) == 2


def test_the_host_says_why_a_guest_gave_up_on_it():
    bench = Bench()
    bench.raw("Ann").link.close("the host sent a map that cannot be played")
    bench.wait()
    assert str(bench.news[-1]).startswith("Ann was dropped: it reports that the host sent a map")


def test_fetching_what_is_not_due_counts_against_the_rate_limit():
    bench = Bench()
    bench.join("Ann")
    mal = bench.raw("Mal")
    for _ in range(2 * limits.MESSAGE_BURST):
        mal.link.send(Fetch())
    bench.wait()
    assert "messages a second" in mal.parting_words()
