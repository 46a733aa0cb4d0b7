"""The drills, played through the real rules."""

import os
from itertools import product

import pytest
from msgspec.structs import replace

from engine.ai.bots.garrison import Garrison
from engine.content.campaign.folder import DRILLS, read_campaign
from engine.content.campaign.story import Level
from engine.grid.position import pack
from engine.play.campaign.proof import prove
from engine.play.campaign.winning_line import follow, line_of, read_lines
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply, start

ALL = read_campaign(DRILLS)


@pytest.mark.parametrize("name", ALL.missions)
def test_a_drill_is_won_by_its_line_and_lost_by_idling(name):
    proof, mission = prove(ALL, name), ALL.mission(name, Level.NORMAL)
    assert (proof.won, proof.problems) == (True, ())
    match = follow(mission, read_lines(mission.folder)[1][Level.NORMAL])
    assert follow(mission, line_of(match)).record.entries == match.record.entries


NEAR_MISSES = {
    "blocking the road unwatched": (
        "ambush",
        "move 7,5 7,4 7,3 6,3; wait 6,3 east; end; move 5,0 5,1 5,2 4,2 4,3; strike 4,3 5,3;"
        "shove 6,3 5,3",
    ),
    "walking round in plain view": (
        "ambush",
        "move 7,5 6,5 6,4; wait 6,4 north; end; move 6,4 5,4 5,3; strike 5,3 6,3;"
        "move 5,0 5,1 5,2 6,2; strike 6,2 6,3",
    ),
    "a blow for a shove": (
        "tricks",
        "fire 2,1 7,1; demolish 4,7 6,7; move 2,5 3,5 4,5 5,5 6,5 7,5 7,4; lift 7,4 3,3;"
        "strike 7,3 8,3",
    ),
}


@pytest.mark.parametrize("slip", NEAR_MISSES)
def test_the_next_best_thing_loses(slip):
    name, line = NEAR_MISSES[slip]
    match = follow(ALL.mission(name, Level.NORMAL), line.replace(";", "\n"))
    assert match.status.outcome.winners == (1,)


def test_without_the_power_no_tile_of_the_bank_has_an_enemy_in_range():
    view = follow(ALL.mission("power", Level.NORMAL), "").view(0)
    land, foes = view.land, view.enemies(0)
    bank = [pos for pos in land.grid.positions(land.walkable) if land.height(pos) == 1]
    shots = product(view.members(0), bank, foes)
    assert not any(land.in_range(view.stats(unit), pos, foe.pos) for unit, pos, foe in shots)


def can_be_won(name, is_barred):
    """By any orders that bring about no barred event. With no fog, facing does not matter.

    Decoys are left out: one can neither take a beacon nor strike, and each place for it would
    multiply the search.
    """
    mission, tried = ALL.mission(name, Level.NORMAL), set()

    def wins(state):
        if outcome := state.status.outcome:
            return 0 in outcome.winners
        units = ((unit.pos, unit.hp, unit.stage) for unit in state.units.values())
        if (key := (state.status, *units, *state.mines)) in tried:
            return False
        tried.add(key)
        for command in legal_commands(state.view(0), 0):
            if isinstance(command, Act) and command.action is Action.DECOY:
                continue
            after = state.copy()
            events = apply(after, command)
            while after.status.awaited() == [1]:
                events += apply(after, Garrison(1, 0).choose(after.view(1)))
            if not any(map(is_barred, events)) and wins(after):
                return True
        return False

    return wins(start(replace(mission.setup, undo=False), mission.seed)[0])


@pytest.mark.skipif(not os.environ.get("FOGLINE_SOAK"), reason="a search of every line")
@pytest.mark.parametrize(
    ("name", "is_barred", "wins"),
    [
        ("blaze", lambda e: isinstance(e, ev.BlazeNamed) and e.pos == pack(8, 4), False),
        ("blaze", lambda e: isinstance(e, ev.BeaconTaken) and e.pos == pack(3, 6), False),
        ("blaze", lambda e: False, True),
        ("mines", lambda e: isinstance(e, ev.MineBurst) and e.wide, False),
    ],
)
def test_no_line_wins_without_the_thing_taught(name, is_barred, wins):
    assert can_be_won(name, is_barred) is wins
