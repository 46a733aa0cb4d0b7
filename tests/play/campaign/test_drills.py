"""The drills, played through the real rules."""

import os

import pytest
from msgspec.structs import replace

from engine.ai.bots.garrison import Garrison
from engine.content.campaign.folder import DRILLS, read_campaign
from engine.content.campaign.story import Level
from engine.grid.position import Facing, pack
from engine.play.campaign.proof import prove
from engine.play.campaign.winning_line import follow, line_of, read_lines
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.combat import is_from_behind
from engine.rules.model import commands as cmd
from engine.rules.model import events as ev
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply, start

ALL = read_campaign(DRILLS)


@pytest.mark.parametrize("name", ALL.missions)
def test_a_drill_is_won_by_its_line_and_lost_by_idling(name):
    proof, mission = prove(ALL, name), ALL.mission(name, Level.NORMAL)
    assert (proof.won, proof.problems) == (True, ())
    match = follow(mission, read_lines(mission.folder)[1][Level.NORMAL])
    assert follow(mission, line_of(match)).record.entries == match.record.entries


def can_be_won(name, is_barred):
    """By any orders that bring about no barred event. Facing is tried only where it can tell."""
    mission, tried = ALL.mission(name, Level.NORMAL), set()

    def wins(state):
        if outcome := state.status.outcome:
            return 0 in outcome.winners
        if (key := (state.status, *map(essentials, state.units.values()), *state.mines)) in tried:
            return False
        tried.add(key)
        for command in choices(state):
            after = state.copy()
            events = apply(after, command)
            while after.status.awaited() == [1]:
                events += apply(after, Garrison(1, 0).choose(after.view(1)))
            if not any(is_barred(state, event) for event in events) and wins(after):
                return True
        return False

    def essentials(unit):
        return unit if mission.setup.fog else (unit.id, unit.pos, unit.hp, unit.stage)

    return wins(start(replace(mission.setup, undo=False), mission.seed)[0])


def choices(state):
    for command in legal_commands(state.view(0), 0):
        if isinstance(command, cmd.Wait) and state.setup.fog:
            yield from (replace(command, facing=way) for way in Facing)
        elif not (isinstance(command, cmd.Act) and ABILITIES[command.action].uses):
            yield command


def is_from_the_back(state, event):
    if not isinstance(event, ev.Acted) or not (victim := state.unit_at(event.target)):
        return False
    return is_from_behind(state.land, state.units[event.unit], victim)


LEFT_OUT = {
    "naming": ("blaze", lambda _, e: isinstance(e, ev.BlazeNamed) and e.pos == pack(8, 5)),
    "taking": ("blaze", lambda _, e: isinstance(e, ev.BeaconTaken) and e.pos == pack(3, 6)),
    "detonating": ("mines", lambda _, e: isinstance(e, ev.MineBurst) and e.wide),
    "an ambush": ("ambush", lambda _, e: isinstance(e, ev.Ambushed)),
    "the back": ("ambush", is_from_the_back),
}


@pytest.mark.skipif(not os.environ.get("FOGLINE_SOAK"), reason="a search of every line")
@pytest.mark.parametrize("deed", LEFT_OUT)
def test_no_line_wins_without_the_thing_taught(deed):
    assert not can_be_won(*LEFT_OUT[deed])


def test_that_search_does_find_a_win():
    assert can_be_won("blaze", lambda *_: False)
