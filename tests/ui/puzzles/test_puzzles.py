"""Puzzles, played by input events alone."""

from datetime import date

import pygame
import pytest

from engine.content.puzzles.library import shipped
from engine.content.puzzles.puzzle import Kind
from engine.play.jobs import InlineJob
from engine.play.puzzles.progress import Solved
from engine.play.puzzles.proof import prove
from engine.rules.model.commands import Flag, Wait
from engine.rules.queries.deduction import suspects
from engine.ui.input.bindings import Intent
from engine.ui.puzzles import list_screen
from engine.ui.puzzles.attempt import Attempt
from engine.ui.puzzles.puzzle_screen import PuzzleScreen
from engine.ui.puzzles.verdict_screen import VerdictScreen
from engine.ui.shell.platform import DESKTOP
from tests.play.puzzles.boards import FIELD, TACTIC, opening
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen

INLINE = DESKTOP._replace(run_job=InlineJob)


def at(puzzle, kind=MousePlayer, source="sample"):
    player = kind(lambda app: PuzzleScreen(app, Attempt(app, puzzle, source)), INLINE)
    player.settle()
    return player


def verdict(player):
    player.until(lambda: isinstance(player.top, VerdictScreen))
    return player.top.heading


def solve_tactic(player):
    for command in prove(player.battle.attempt.puzzle).line:
        player.carry_out(command)
        player.settle()
    return verdict(player)


def step_to(player, pos):
    is_doubtful = player.match.view(0).land.grid.has(suspects(player.match.view(0)), pos)
    for _ in range(1 + is_doubtful):
        player.choose(pos)
    player.settle()


def hint(player):
    player.press("Hint")
    player.until(lambda: not player.battle.controls.wants_hint)
    return player.battle.controls.advice.text


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_a_tactic_is_solved(kind):
    assert solve_tactic(at(TACTIC, kind)) == "Solved"
    assert Solved.read().unaided == {"sample"}


@pytest.mark.parametrize("kind", [MousePlayer, PadPlayer])
def test_a_minefield_is_crossed(kind):
    player = at(FIELD, kind)
    for command in prove(FIELD).line:
        if not isinstance(command, Flag):
            step_to(player, command.path[-1])
        elif kind is MousePlayer:
            player.choose(command.pos, pygame.BUTTON_RIGHT)
            player.settle()
        else:
            player.point(command.pos)
            player.do(Intent.FLAG)
            player.settle()
    assert (verdict(player), Solved.read().unaided) == ("Solved", {"sample"})
    assert player.match.view(0).chart.flags


def test_a_doubtful_step_takes_two_clicks_and_a_mine_can_be_taken_back():
    player, mine = at(FIELD), max(opening(FIELD).mines, key=lambda pos: pos & 0xFF)
    player.choose(mine)
    player.settle()
    assert player.battle.session.given == []
    player.choose(mine)
    assert verdict(player) == "Not quite"
    player.press("Take back")
    assert (player.top.session.ended, player.top.attempt.is_helped) == (None, True)


def test_one_button_reads_every_clear_tile_and_the_board_keeps_still():
    player = at(FIELD)
    frame = player.battle.display.board.camera.frame
    player.press("Read the dotted tiles")
    for _ in range(12):
        player.settle()
    player.press("Read the dotted tiles")
    assert player.toast == "Every clear tile has been read."
    assert len(player.match.view(0).chart.numbers) > 3
    assert (player.battle.session.ended, player.battle.display.board.camera.frame) == (None, frame)


def test_hints_go_from_the_idea_to_the_order_and_count_as_help():
    player = at(TACTIC)
    assert "one tile further on" in hint(player)
    for _ in range(2):
        assert "goes next" in hint(player)
        assert "laid out" in hint(player)
        player.choose(player.orders.plan.target)
        player.settle()
    assert (verdict(player), Solved.read().helped) == ("Solved", {"sample"})


def test_a_wasted_turn_fails_and_is_taken_back_an_order_at_a_time():
    player = at(TACTIC)
    for unit in player.orders.view.members(0):
        player.carry_out(Wait(0, unit.id, unit.facing))
        player.settle()
    assert verdict(player) == "Not quite"
    player.press("Take back")
    player.settle()
    hint(player)
    assert "not the way" in hint(player)
    player.press("Take back")
    player.settle()
    assert solve_tactic(player) == "Solved"


@pytest.mark.parametrize("puzzle", [TACTIC, FIELD], ids=lambda puzzle: puzzle.kind)
def test_a_shown_solution_wins_and_counts_for_nothing(puzzle):
    player = at(puzzle, source=date.today())
    player.press("Show the solution", "Show it")
    assert verdict(player) == "That is the way"
    if puzzle is TACTIC:
        player.press("Start again")
        player.settle()
        assert solve_tactic(player) == "Solved"
    assert Solved.read() == Solved()


def test_from_the_title_through_one_puzzle_to_the_next():
    player, (first, second, *_) = MousePlayer(platform=INLINE), shipped(Kind.TACTIC)
    player.press("Challenges", "Puzzles", first.stem)
    player.settle()
    assert not on_screen(player).cut_short
    solve_tactic(player)
    player.press("Next puzzle")
    player.settle()
    assert "Tactic 2" in on_screen(player).text
    player.press("Menu", "Guide")
    player.back()
    player.press("Menu", "Leave")
    player.wait()
    assert f"1 / {len(shipped(Kind.TACTIC))}" in on_screen(player).text
    assert second.stem in player.widgets()


def test_the_daily_puzzle_is_made_and_adds_to_the_streak(monkeypatch):
    monkeypatch.setattr(list_screen, "daily", lambda day: (Kind.TACTIC, 0))
    Solved(days={date.fromordinal(date.today().toordinal() - 1)}).keep()
    player = MousePlayer(list_screen.PuzzleListScreen, INLINE)
    player.press("daily")
    player.until(lambda: isinstance(player.top, PuzzleScreen))
    player.settle()
    solve_tactic(player)
    assert player.top.note == "Days in a row: 2."
