"""However large a unit file's numbers, a turn's work has a bound. It is counted, never timed."""

from itertools import product
from pathlib import Path

import pytest

from engine.ai.bots import hard
from engine.ai.evaluate.effort import effort
from engine.ai.registry import find_bot
from engine.content.maps.library import open_map
from engine.content.unit_data import RULE_SETS, built_in_catalog, catalog_with
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.sources import BotSource
from engine.play.table import Table
from engine.rules.model.commands import Act
from engine.rules.model.setup import Setup

LARGEST = Path(__file__).parents[2] / "data" / "largest-units.toml"


def first_turn(name, catalog, fog=True):
    """The bot, and what it commanded."""
    match = Match.begin(
        Setup(open_map("millford", catalog), catalog, (0, 1), fog), 1, [Seat(name)] * 2
    )
    bots = [find_bot(name)(side, 1) for side in (0, 1)]
    table = Table(match, {bot.side: BotSource(bot, match.squad(bot.side)) for bot in bots})
    while match.status.round < 1 or match.status.side == 0:
        table.tick()
    return bots[0], [entry.command for entry in match.record.entries]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_corner_is_cut_for_a_built_in_class_with_any_commander(rules):
    catalog = built_in_catalog(rules)
    traits = {trait.name: trait for trait in catalog.traits}
    assert {effort(stats) for stats in catalog.classes} == {1}
    for stats, commander in product(catalog.classes, catalog.commanders):
        held = map(traits.get, commander.traits + commander.power_traits)
        led = stats
        for trait in (one for one in held if one.affects(stats.name)):
            led = trait.applied(led)
        assert effort(led) == 1, stats.name


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_the_largest_units_fight_for_a_small_part_of_the_limit(name):
    bot, commands = first_turn(name, catalog_with(LARGEST))
    assert bot.memory.work < hard.MOST_WORK // 5
    assert sum(isinstance(command, Act) for command in commands) >= 3


def test_hard_stops_looking_ahead_once_its_work_runs_out(monkeypatch):
    rollouts, roll_out = [], hard.roll_out
    monkeypatch.setattr(hard, "roll_out", lambda *a: rollouts.append(a) or roll_out(*a))
    monkeypatch.setattr(hard, "MOST_WORK", 1)
    first_turn("hard", built_in_catalog("classic"), fog=False)
    assert len(rollouts) == 1
