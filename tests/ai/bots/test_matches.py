"""Whole matches. A refused command raises, so every one of these also checks legality."""

import pytest
from msgspec.structs import replace

from engine.ai.registry import BOTS
from engine.content.generator import generate
from engine.content.maps.library import mission_maps, open_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import pack
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.storage.match_files import read_save, write_save
from engine.play.table import Table
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Move
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.setup import Setup
from engine.rules.model.status import Ending
from tests.ai.boards import board, changed, play_out, play_turn, source

QUICK = [name for name in BOTS if name != "hard"]
EXIT = (pack(13, 0),)


def begin(gamemap, teams=(0, 1), seed=0, fog=True):
    return Match.begin(
        Setup(gamemap, built_in_catalog(CLASSIC), teams, fog), seed, [Seat("b")] * len(teams)
    )


def generated(seed, sides=2, size=14):
    return generate(size, size, seed, sides, built_in_catalog(CLASSIC))


@pytest.mark.parametrize("name", ["rush", "easy", "normal"])
def test_it_beats_random_from_either_seat(name):
    assert play_out(begin(generated(1)), name, "random").winners == (0,)
    assert play_out(begin(generated(2)), "random", name).winners == (1,)


def test_a_camper_on_one_beacon_is_beaten_with_the_other_two():
    match = board("GA*.........*........sr R..................*.ga", fog=True)
    assert play_out(match, "camp", "normal").winners == (1,)
    assert match.status.holders[1:] == (1, 1)


@pytest.mark.parametrize("teams", [(0, 1, 2), (0, 1, 0, 1), (0, 1, 2, 3)])
def test_any_number_of_sides_and_teams(teams):
    match = begin(generated(3, len(teams), 16), teams)
    assert play_out(match, *["normal", "rush", "easy", "camp"][: len(teams)]).winners


def test_hard_plays_a_whole_match_with_allies():
    gamemap = generated(4, sides=4)
    camps = tuple(replace(camp, squad=camp.squad[:2]) for camp in gamemap.camps)
    match = begin(replace(gamemap, camps=camps, round_limit=3), (0, 1, 0, 1))
    assert play_out(match, "hard", "random", "normal", "random").winners == (0, 2)


@pytest.mark.parametrize("name", mission_maps())
def test_every_mission_is_played_to_an_end(name):
    gamemap = open_map(name, built_in_catalog(CLASSIC))
    teams = tuple(range(len(gamemap.camps)))
    assert play_out(begin(gamemap, teams), *["normal"] * len(teams))


@pytest.mark.parametrize(
    ("aim", "ending"),
    [
        (Objective(Goal.ROUT, 0), Ending.ROUT),
        (Objective(Goal.REACH, 0, EXIT), Ending.REACH),
        (Objective(Goal.ESCORT, 0, EXIT, unit=0), Ending.ESCORT),
        (Objective(Goal.HOLD, 0, EXIT, rounds=2), Ending.HOLD),
        (Objective(Goal.SURVIVE, 0, rounds=3), Ending.SURVIVE),
        (Objective(Goal.DEFEAT, 0, unit=128), Ending.LEADER),
    ],
    ids=lambda value: value.goal if isinstance(value, Objective) else "",
)
def test_it_wins_each_kind_of_objective(aim, ending):
    text = "E...#......... GA..#.######## R.....######## ......######## ............ee"
    outcome = play_out(board(text, fog=True, objectives=(aim,)), "normal", "camp")
    assert (outcome.winners, outcome.reason) == ((0,), ending)


@pytest.mark.parametrize(
    "aim",
    [
        Objective(Goal.ESCORT, 0, EXIT, unit=0),
        Objective(Goal.REACH, 0, EXIT),
        Objective(Goal.HOLD, 0, (pack(4, 1),), rounds=6),
        Objective(Goal.SURVIVE, 0, rounds=10),
    ],
    ids=lambda aim: aim.goal,
)
def test_it_denies_each_kind_of_objective(aim):
    match = board("E..........ra. ...........ga.", fog=True, objectives=(aim,))
    assert play_out(match, "normal", "normal").winners == (1,)


def test_it_goes_the_long_way_round_a_wall_and_ignores_a_beacon_it_cannot_reach():
    match = board("G#*~*~e .#.~~~~ .#.~~~~ .#.~~~~ .#.~~~~ ...~~~~", target_score=3)
    assert play_out(match, "normal", "normal").winners == (0,)
    assert match.status.holders == (0, None)


def test_with_nothing_in_reach_it_stands_still():
    match = board("G..~~~~e* ...~~~~.. ...~~~~..", round_limit=4)
    play_out(match, "normal", "camp")
    assert not [
        e for e in match.record.entries if isinstance(e.command, Move) and not e.command.side
    ]


@pytest.mark.parametrize("name", BOTS)
def test_it_takes_over_in_mid_turn_from_a_save(name, tmp_path):
    match = begin(generated(5))
    table = Table(match, {side: source(match, "normal", side) for side in (0, 1)})
    while match.status.round < 4 or not isinstance(match.record.entries[-1].command, Move):
        assert table.tick()
    write_save(tmp_path / "save", match)
    loaded = read_save(tmp_path / "save")
    assert play_turn(loaded, name)
    assert loaded.is_over or loaded.status.side != match.status.side


@pytest.mark.parametrize("name", BOTS)
def test_what_the_fog_hides_cannot_sway_it(name):
    text = "GA.....g...........#.. ..S................#.a"
    one = board(text, fog=True)
    other = changed(board(text, fog=True), 129, pos=pack(20, 0), hp=1)
    assert play_turn(one, name) == play_turn(other, name)


@pytest.mark.parametrize("name", QUICK)
def test_a_seed_repeats_its_game_and_another_varies_it(name):
    def course(seed):
        match = begin(replace(generated(6), round_limit=3))
        play_out(match, name, name, seed=seed)
        return match.hash()

    assert course(0) == course(0) != course(7)
