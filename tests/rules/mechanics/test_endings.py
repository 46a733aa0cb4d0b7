"""Several endings at once. Release 1 wrote the replay that lies beside each map."""

import pytest
from msgspec.structs import replace

from engine.content.maps.map_reader import read_map
from engine.grid.position import pack
from engine.play.match import Match
from engine.play.storage.match_files import read_replay
from engine.play.storage.verify import MismatchError, verify
from engine.play.timeline import timeline
from engine.rules.model import events as ev
from engine.rules.model.commands import Resign, UsePower
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.status import Ending, Outcome
from tests.kit import DATA, Game, modded

DRAW = Outcome((), Ending.DRAW)
THEN_AND_NOW = {
    "escort-and-defeat": (Outcome((0,), Ending.LEADER), Outcome((1,), Ending.LEADER)),
    "both-leaders": (Outcome((1,), Ending.LEADER), DRAW),
    "both-survive": (Outcome((0,), Ending.SURVIVE), DRAW),
    "two-goals": (Outcome((0,), Ending.SURVIVE),) * 2,
}


def old_record(name):
    return read_replay(DATA / "endings" / f"{name}.fogreplay").record


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("name", THEN_AND_NOW)
def test_the_winners_do_not_depend_on_the_order_of_the_objectives(name, order):
    old = old_record(name)
    gamemap = read_map(DATA / "endings" / f"{name}.toml", old.setup.catalog)
    gamemap = replace(gamemap, objectives=gamemap.objectives[::order])
    match = Match.begin(replace(old.setup, map=gamemap), old.seed, old.seats)
    for entry in old.entries:
        match.play(entry.command)
    assert match.status.outcome.winners == THEN_AND_NOW[name][1].winners
    assert verify(match.record) is True


@pytest.mark.parametrize("name", THEN_AND_NOW)
def test_an_ending_of_release_1_still_plays_and_verifies_by_its_hashes(name):
    old = old_record(name)
    assert timeline(old, 0)[-1].view.status.outcome == THEN_AND_NOW[name][0]
    assert verify(old) is False
    old.entries[-1] = replace(old.entries[-1], hash=bytes(8))
    with pytest.raises(MismatchError):
        verify(old)


def test_an_ending_that_no_release_gave_does_not_verify():
    old = old_record("both-survive")
    first = old.entries[0]
    forged = replace(
        old, entries=[replace(first, events=(ev.Ended(Outcome((0,), Ending.SURVIVE)),))]
    )
    forged.entries[0] = replace(forged.entries[0], hash=Match.retold(forged, 1).hash())
    with pytest.raises(MismatchError):
        verify(forged)


@pytest.mark.parametrize(
    ("picture", "outcome"), [("M . m # g", Outcome((1,), Ending.ROUT)), ("M . m", DRAW)]
)
def test_a_side_routed_by_the_blow_that_fells_the_enemy_leader_does_not_win(
    picture, outcome, tmp_path
):
    terms = {"catalog": modded(tmp_path, "[class.mage]\nhp = 1"), "commanders": ("odo", None)}
    game = Game(picture, objectives=(Objective(Goal.DEFEAT, 0, unit=128),), **terms)
    game.charge_power()
    game.play(UsePower(0, pack(1, 0)))
    assert game.status.outcome == outcome


def test_a_goal_is_still_its_teams_once_the_side_that_had_it_is_out():
    aim = Objective(Goal.REACH, 0, (pack(5, 0),))
    game = Game("G # g # a' .", teams=[0, 1, 0], objectives=(aim,))
    game.play(Resign(0))
    game.end_turn()
    game.move("a'", "e")
    assert game.status.outcome == Outcome((0, 2), Ending.REACH)


def test_a_goal_met_in_the_last_round_beats_the_clock():
    game = Game("G # g", objectives=(Objective(Goal.SURVIVE, 0, rounds=1),), round_limit=1)
    game.end_turn(2)
    assert game.status.outcome == Outcome((0,), Ending.SURVIVE)
