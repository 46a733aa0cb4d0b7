"""A campaign's folder, as its author types it."""

import json

import pytest

from engine.content.campaign.folder import installed_campaigns, read_campaign
from engine.content.campaign.story import Exercise, Feat, Level, Speech
from engine.errors import InputError
from engine.play.campaign.proof import prove
from engine.play.storage.match_files import write_replay
from tests.cli.test_play import fogline
from tests.content.campaign.ferry import BY_THE_REEDS, FERRY, copied, ford

MISSION, LINES, INDEX = "ford/mission.toml", "ford/lines.toml", "campaign.toml"


def line_of(path, text):
    return 1 + path.read_text(encoding="utf-8").partition(text)[0].count("\n")


def test_a_version_1_campaign_opens_whole_and_its_lines_still_win():
    story = FERRY.mission("ford", Level.NORMAL).story
    assert (FERRY.missions, FERRY.classes, len(FERRY.ending)) == (["ford", "camp"], ("guard",), 2)
    assert story.before == (Speech("Zoë", "Stand aside."), Speech("Brute", "No."))
    assert [medal.feat for medal in story.medals] == [Feat.FELL, Feat.ROUNDS, Feat.VISIT]
    assert [lesson.deed for lesson in story.lessons] == [Exercise.SELECT, "strike"]
    assert [prove(FERRY, name).problems for name in FERRY.missions] == [(), ()]


def test_each_level_changes_the_enemy_the_clock_and_the_triggers():
    setups = [FERRY.mission("ford", level).setup for level in Level]
    assert [len(setup.map.camps[1].posts) for setup in setups] == [1, 2, 3]
    assert [setup.map.camps[1].posts[0].hp for setup in setups] == [3, 4, 4]
    assert [setup.map.round_limit for setup in setups] == [8, 6, 6]
    assert [len(setup.triggers) for setup in setups] == [1, 1, 2]


def test_classes_are_for_hire_once_their_mission_is_won():
    assert (FERRY.for_hire([]), FERRY.for_hire(["ford"])) == ({"guard"}, {"guard", "archer"})


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (MISSION, "Brute: No.", "Brut: No.", "brute"),
        (MISSION, "Brute: No.", "No colon here", "a line of dialogue is"),
        (MISSION, 'when = "down"', 'when = "dwon"', "down"),
        (MISSION, 'target = "Brute"', 'target = "Nobody"', "unknown unit"),
        (MISSION, 'hour = "night"', 'huor = "night"', "hour"),
        (MISSION, 'tiles = ["0,1"]', 'tiles = ["9,9"]', "9,9"),
        (MISSION, 'without = ["5,3"]', 'without = ["1,1"]', "no unit at 1,1"),
        (MISSION, 'at = "5,0"', 'at = "5,2"', "cannot stand on water"),
        (MISSION, 'do = "strike"', 'do = "plan"', "cannot be last"),
        (MISSION, '["archer"]', '["captain"]', "unknown class"),
        (INDEX, '["camp"]', '["../ford"]', "is not a name"),
        (INDEX, '["camp"]', '["cmap"]', "no mission folder"),
        (INDEX, '"ferry"', '"../settings"', "is not a name"),
        (INDEX, "id = ", 'rules = "standrad"\nid = ', "unknown rule set"),
        (MISSION, "unlocks =", 'commander = "odo"\nunlocks =', 'needs rules = "standard"'),
        (INDEX, 'stops = ["1,1"]', "stops = []", "one stop for each"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, file, old, new, cause):
    folder = copied(tmp_path / "mine", file, old, new)
    with pytest.raises(InputError) as raised:
        prove(read_campaign(folder), "ford")
    assert str(raised.value).startswith(f"{folder / file}, line {line_of(folder / file, new)}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("mission", "file", "old", "new", "cause"),
    [
        ("ford", LINES, "strike 2,0 3,0", "strike 2,0 5,3", "line 5: 'strike 2,0 5,3'"),
        ("ford", LINES, "move 2,0 2,1 2,2 2,3", "", "stops before the mission is over"),
        ("ford", LINES, "normal =", "easy =", "has no line for 'normal'"),
        ("camp", "camp/lines.toml", "guard 0,0", "guard 0,0 scout 0,1", "is not unlocked yet"),
        ("camp", "camp/map.toml", '"rout"', '"survive"\nrounds = 2', "doing nothing wins"),
    ],
)
def test_the_check_finds_what_is_wrong(tmp_path, mission, file, old, new, cause):
    proof = prove(read_campaign(copied(tmp_path / "mine", file, old, new)), mission)
    assert any(cause in problem for problem in proof.problems), proof.problems


def test_files_from_another_editor_read_the_same(tmp_path):
    folder = copied(tmp_path / "mine")
    for path in folder.rglob("*.toml"):
        text = path.read_text(encoding="utf-8").replace("\n", " \r\n").replace("when", "WHEN")
        path.write_bytes(text.encode("utf-8-sig"))
    theirs, clean = (one.mission("ford", Level.HARD) for one in (read_campaign(folder), FERRY))
    assert theirs[1:] == clean[1:]
    assert prove(read_campaign(folder), "ford").won


def test_a_copy_that_kept_its_id_cannot_share_the_progress(home):
    copied(home / "campaigns" / "a")
    copied(home / "campaigns" / "b")
    campaigns, (fault,) = installed_campaigns()
    assert [campaign.id for campaign in campaigns] == ["fogline", "ferry"]
    assert "line 2: The Ferry has the id 'ferry' already" in fault


def test_check_fails_for_a_broken_line_and_solve_mends_it(tmp_path):
    folder = copied(tmp_path / "mine", "camp/lines.toml", "strike 2,0 3,0", "")
    broken = fogline("campaign", "check", folder, "--json")
    assert (broken.returncode, [row["won"] for row in json.loads(broken.stdout)]) == (
        1,
        [True, False],
    )
    assert fogline("campaign", "solve", folder, "--missions", "camp").returncode == 0
    assert prove(read_campaign(folder), "camp").levels == tuple(Level)


def test_an_authors_own_win_becomes_a_line(tmp_path):
    folder = copied(tmp_path / "mine")
    write_replay(replay := tmp_path / "win.fogreplay", ford(BY_THE_REEDS, Level.EASY))
    assert fogline("campaign", "solve", folder, "--replay", replay).returncode == 0
    assert Feat.VISIT in prove(read_campaign(folder), "ford").medals


def test_solve_never_trades_away_a_medal(tmp_path):
    folder = copied(
        tmp_path / "mine", LINES, "normal =", f'easy = """\n{BY_THE_REEDS}\n"""\nnormal ='
    )
    assert fogline("campaign", "solve", folder, "--missions", "ford", "--tries", 0).returncode == 0
    assert set(prove(read_campaign(folder), "ford").medals) == {Feat.FELL, Feat.ROUNDS, Feat.VISIT}


def test_trial_counts_wins_by_level():
    done = fogline("campaign", "trial", FERRY.folder, "--missions", "camp", "--games", 2, "--json")
    wins = {"easy": 2, "normal": 2, "hard": 2}
    assert json.loads(done.stdout) == [{"name": "camp", "games": 2, "wins": wins}]
