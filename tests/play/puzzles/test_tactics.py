"""The search is held to a plain one that tries every command."""

import os

import pytest

from engine.play.puzzles.proof import prove
from engine.play.puzzles.tactics.motifs import Motif
from engine.play.puzzles.tactics.search import (
    SolutionSearch,
    TooLargeError,
    command_key,
    has_lost_a_unit,
    is_rout,
    position_key,
)
from engine.rules.model.commands import Act, Move
from engine.rules.model.unit import Stage
from engine.rules.queries.options import Moves, legal_commands
from engine.rules.referee import apply
from engine.rules.rng import Rng
from tests.play.puzzles.boards import TACTIC, opening, tactic

SOAK = os.environ.get("FOGLINE_SOAK") == "1"


def every_solution(state, known):
    if has_lost_a_unit(state) or (state.status.side and not is_rout(state)):
        return set()
    if is_rout(state):
        return {frozenset()}
    if (key := position_key(state)) not in known:
        view, found = state.view(0), set()
        commands = [c for c in legal_commands(view, 0) if isinstance(c, Move | Act)]
        for unit in view.members(0):
            if unit.stage is Stage.READY and view.stats(unit).charge:
                moves = Moves(view, unit)
                stops = view.land.grid.positions(moves.stops)
                commands += [Move(0, unit.id, path) for pos in stops for path in moves.charges(pos)]
        for command in commands:
            apply(after := state.copy(), command)
            found |= {rest | {command_key(command)} for rest in every_solution(after, known)}
        known[key] = {one for one in found if not any(other < one for other in found)}
    return known[key]


def cramped_tactic(seed):
    rng = Rng(seed)
    friends = ["G", *rng.shuffled("GRAMPK")[: 1 + seed % 2]]
    foes = [rng.choice("gra") + rng.choice("^>v<") for _ in range(1 + rng.below(2))]
    ground = [rng.choice([".", ".", ".", "%", "=", ".2", "~", "#"]) for _ in range(7 - len(foes))]
    cells = rng.shuffled([*friends, *foes, *ground, "~", "."])[:12]
    cells += ["#"] * (12 - len(cells))
    picture = "\n".join(" ".join(cells[row : row + 4]) for row in (0, 4, 8))
    return tactic(picture, *(3 + rng.below(6) for _ in foes))


@pytest.mark.parametrize("seed", range(300 if SOAK else 5))
def test_putting_moves_off_loses_no_solution(seed):
    state = opening(cramped_tactic(seed))
    found = {frozenset(map(command_key, line)) for line in SolutionSearch().solutions(state)}
    assert found == every_solution(state, {})


def test_orders_of_the_same_commands_are_one_solution():
    proof = prove(tactic("S r^ ~ A", 7))
    assert (proof.solutions, proof.commands, proof.is_greedy) == (1, 2, True)
    assert not proof.is_sound


def test_another_tile_to_strike_from_is_another_solution():
    assert prove(tactic("S . ~\n. r^ ~", 3)).solutions == 2
    assert prove(tactic("S . ~\n~ r^ ~", 3)).solutions == 1


def test_a_friend_may_have_to_step_aside_and_act_last():
    proof = prove(tactic("~ G A r< . ~\n~ ~ . ~ ~ ~", 7))
    assert [(type(command), command.unit) for command in proof.line[:2]] == [(Move, 1), (Move, 0)]


def test_a_line_that_loses_a_unit_is_no_solution():
    assert prove(tactic("S r^ S", 6, own=(9, 1))).solutions == 1
    assert prove(tactic("S r^ S", 6, own=(1, 1))).solutions == 0


def test_the_sample_has_one_solution_that_greed_misses():
    proof = prove(TACTIC)
    assert (proof.is_sound, proof.commands, proof.motifs) == (True, 4, (Motif.HERD,))


def test_a_search_stops_at_its_limit():
    with pytest.raises(TooLargeError, match="cannot be proved in 20 commands"):
        SolutionSearch(limit=20).solutions(opening(TACTIC))
