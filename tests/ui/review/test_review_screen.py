import pytest

from engine.play.history.matches import MatchHistory
from engine.play.jobs import InlineJob
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.input.bindings import Intent
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell.platform import DESKTOP
from tests.play.review.matches import steps_of, thrown_match
from tests.ui.players import MousePlayer, PadPlayer
from tests.ui.reading import on_screen


def reviewing(kind):
    """The work has been done already, and only its steps are handed out."""
    platform = DESKTOP._replace(
        run_job=lambda _: InlineJob(lambda: steps_of("standard")[::-20][::-1])
    )
    player = kind(lambda app: ReplayScreen(app, thrown_match("standard")), platform)
    for _ in range(5 if kind is PadPlayer else 0):
        player.do(Intent.RIGHT)
    player.press("Review")
    screen = player.top
    player.until(lambda: screen.review and screen.review.progress == 1)
    player.wait()
    return player, screen


@pytest.mark.parametrize("kind", [MousePlayer, PadPlayer])
def test_the_better_turn_is_played_out_and_taken_over(kind):
    player, screen = reviewing(kind)
    point, reading = screen.review.turning_points[0], on_screen(player)
    assert (screen.point, screen.commands, screen.team) == (point, point.command, 0)
    assert ("What the fog hid" in reading.text, reading.cut_short) == (True, [])
    player.press("better")
    player.until(lambda: not screen.playing)
    assert screen.commands == point.command + len(point.better)
    player.press("fog")
    assert screen.team is None
    player.press("turning point 1", "Play from here", "Play")
    assert type(player.top) is BattleScreen
    assert [seat.control for seat in player.battle.session.seats] == ["human", "normal"]
    assert len(player.match.record.entries) == point.command
    assert MatchHistory.read().studied == {player.match.record.seed}


def test_the_curve_is_a_timeline():
    player, screen = reviewing(PadPlayer)
    player.press("curve")
    visited = []
    for way in Intent.LEFT, Intent.LEFT, Intent.LEFT, Intent.RIGHT:
        player.do(way)
        visited.append(screen.commands)
    assert (visited, screen.point) == ([1, 0, 0, 1], None)
