"""Medals and progress: never lost, and never given for less than was asked."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.content.campaign.story import Feat, Level, Medal
from engine.errors import FoglineError, InputError
from engine.play.campaign.medals import earned
from engine.play.campaign.progress import Progress, progress_path
from engine.play.campaign.winning_line import follow
from engine.play.match import Match
from engine.play.storage.match_files import read_save, write_save
from engine.rules.model.events import Cause
from tests.content.campaign.ferry import BY_FORCE, BY_THE_REEDS, FERRY, SAMPLES, ford

ZOE, BRUTE = 0, 128


def feats(match):
    return {medal.feat for medal in earned(match)}


def kept(*matches):
    progress = Progress.read(progress_path("ferry"))
    for match in matches:
        progress.note(match)
    progress.keep()
    return Progress.read(progress.path)


def test_medals_come_only_with_a_win():
    assert feats(ford(BY_FORCE)) == {Feat.FELL, Feat.ROUNDS}
    assert feats(ford(BY_THE_REEDS)) == {Feat.VISIT}
    lost = ford("move 0,0 1,0 2,0\nstrike 2,0 3,0" + "\nend" * 5)
    assert (lost.is_over, feats(lost), kept(lost).wins) == (True, set(), {})


def test_a_visit_that_was_undone_earns_nothing():
    mission = FERRY.mission("ford", Level.NORMAL)
    # Only a flyer in clear air can take back a move to a new tile.
    catalog = mission.setup.catalog
    flyers = replace(
        catalog, classes=tuple(replace(c, flies=True, sight=9) for c in catalog.classes)
    )
    aloft = mission._replace(setup=replace(mission.setup, catalog=flyers))
    assert feats(follow(aloft, f"move 0,0 0,1\nundo\n{BY_FORCE}")) == {Feat.FELL, Feat.ROUNDS}


@pytest.mark.parametrize(
    ("medal", "is_earned"),
    [
        (Medal(Feat.ROUNDS, "", 1), False),
        (Medal(Feat.LOSSES, "", 0), True),
        (Medal(Feat.PROTECT, "", unit=ZOE), True),
        (Medal(Feat.PROTECT, "", unit=BRUTE), False),
        (Medal(Feat.DAMAGE, "", 3, unit=BRUTE), False),
        (Medal(Feat.DAMAGE, "", 4, unit=BRUTE), True),
        (Medal(Feat.FELL, "", 2), False),
        (Medal(Feat.FELL, "", 1, cause=Cause.STRIKE), True),
        (Medal(Feat.FELL, "", 1, cause=Cause.DROWNING), False),
        (Medal(Feat.NO_MINES, ""), True),
        (Medal(Feat.UNSEEN, ""), False),
    ],
)
def test_each_goal_is_judged_by_what_happened(medal, is_earned):
    match = ford(BY_FORCE)
    match.record = replace(match.record, story=replace(match.record.story, medals=(medal,)))
    assert earned(match) == [medal] * is_earned


def test_a_win_opens_the_next_mission():
    assert not kept().is_open(FERRY, "camp")
    progress = kept(ford(BY_FORCE))
    assert (progress.is_open(FERRY, "camp"), progress.next_mission(FERRY)) == (True, "camp")


def test_playing_again_adds_medals_and_keeps_each_at_its_own_level():
    kept(ford(BY_FORCE))
    progress = kept(ford(BY_THE_REEDS, Level.EASY), ford(BY_FORCE, Level.EASY))
    levels = [progress.hardest("ford", feat) for feat in (None, Feat.FELL, Feat.VISIT, Feat.UNSEEN)]
    assert levels == [Level.NORMAL, Level.NORMAL, Level.EASY, None]


def test_two_windows_keep_each_others_wins():
    stale = Progress.read(progress_path("ferry"))
    kept(ford(BY_FORCE))
    stale.note(ford(BY_THE_REEDS))
    stale.keep()
    assert kept().wins == {("ford", Level.NORMAL): {Feat.FELL, Feat.ROUNDS, Feat.VISIT}}


@pytest.mark.parametrize("content", [b"format = 2\n", b"[[won]\n", b'[[won]]\nmission = "ford"\n'])
def test_a_file_that_cannot_be_read_is_never_written_over(content):
    progress = kept(ford(BY_FORCE))
    progress.path.write_bytes(content)
    with pytest.raises(FoglineError, match=r"ferry\.toml"):
        progress.keep()
    assert progress.path.read_bytes() == content


def test_a_win_outlasts_a_file_that_cannot_be_replaced(monkeypatch):
    path, replace = kept().path, Path.replace

    def held(draft, target):
        if target == path:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as scanner:
        scanner.setattr(Path, "replace", held)
        with pytest.raises(FoglineError, match="access is denied"):
            kept(ford(BY_FORCE))
    assert Progress.read(path).hardest("ford") is Level.NORMAL
    assert not Progress.read(progress_path("other")).wins
    assert kept().hardest("ford") is Level.NORMAL
    assert list(path.parent.iterdir()) == [path]


def test_version_1_progress_opens_whole_and_is_written_back_whole(tmp_path):
    progress = Progress.read(SAMPLES / "progress-1.toml")
    zoe = progress.dressed(FERRY).people[0].recruit
    assert (progress.level, zoe.skin, zoe.hair) == (Level.HARD, 3, 1)
    assert [progress.hardest("ford", f) for f in (Feat.FELL, Feat.ROUNDS)] == ["easy", "hard"]
    progress.path = tmp_path / "again.toml"
    progress.keep()
    assert vars(Progress.read(progress.path)) == vars(progress)


def test_a_version_1_save_of_a_mission_holds_its_story_and_triggers():
    match = read_save(SAMPLES / "mission-1.fogsave")
    assert match.record.story == FERRY.mission("ford", Level.NORMAL).story
    assert (match.status.fired, len(match.view(None).units)) == ((0,), 3)


def test_a_save_cannot_name_another_file_for_its_progress(tmp_path):
    record = ford("").record
    forged = replace(record, story=replace(record.story, campaign="../settings"))
    write_save(path := tmp_path / "forged.fogsave", Match.retold(forged, 0))
    with pytest.raises(InputError, match="is damaged"):
        read_save(path)
