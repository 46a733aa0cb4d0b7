"""Odo promises that his minefield needs no guess, and that it punishes one."""

import pytest

from engine.ai.belief.mine_odds import mine_odds
from engine.ai.bot import Bot
from engine.ai.evaluate.walks import Walks
from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.grid.bitboard import RING
from engine.grid.position import distance
from engine.play.campaign.attempt import is_won
from engine.play.campaign.medals import lasting_events
from engine.play.campaign.proof import attempt
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn, Move
from engine.rules.model.unit import Stage, side_of


class Reasoner(Bot):
    """Steps only on tiles that its own view proves clear, and never fights."""

    def doubts(self, view):
        return mine_odds(view)

    def choose(self, view):
        ready = [u for u in view.members(view.team) if u.stage is Stage.READY]
        doubts, door = self.doubts(view), view.setup.map.objectives[0].tiles
        grid = view.land.grid

        def promise(path):
            unread = [pos for pos in path if view.chart.number(pos) is None]
            clues = sum(any(t in doubts for t in grid.around(pos, RING)) for pos in unread)
            left = min(distance(path[-1], pos) for pos in door)
            return not left, clues - left, self.rng.below(100)

        moves = [
            Move(self.side, unit.id, walk.path)
            for unit in ready
            for walk in Walks(view, unit, doubts).stops.values()
            if len(walk.path) > 1 and doubts.keys().isdisjoint(walk.path)
        ]
        return max(moves, key=lambda move: promise(move.path), default=EndTurn(self.side))


class Blunderer(Reasoner):
    def doubts(self, view):
        return {}


def cross(level, bot, seed=0):
    return attempt(read_campaign(BUILT_IN).mission("four-hundred-and-twelve", level), bot, seed)


def mines_trodden(match):
    hurts = (event for event in lasting_events(match) if isinstance(event, ev.Hurt))
    return sum(hurt.cause is ev.Cause.MINE and side_of(hurt.unit) == 0 for hurt in hurts)


@pytest.mark.parametrize("level", Level)
def test_the_field_can_be_crossed_by_deduction_alone(level):
    match = cross(level, Reasoner)
    assert is_won(match)
    assert mines_trodden(match) == 0


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("seed", range(3))
def test_making_straight_for_the_door_loses_to_the_mines(level, seed):
    match = cross(level, Blunderer, seed)
    assert not is_won(match)
    assert mines_trodden(match) == 2


def test_the_briefing_warns_that_a_number_on_a_triangle_may_hide_a_mine():
    story = read_campaign(BUILT_IN).mission("four-hundred-and-twelve", Level.NORMAL).story
    assert any("triangle" in speech.text for speech in story.before)
