"""Pinned counts of the move tree. Whatever moves them has changed the rules."""

from itertools import product

import pytest

from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Move
from engine.rules.model.status import Phase
from engine.rules.queries.checks import refusal
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply
from engine.rules.serial.snapshot import restore
from tests.kit import Game, standard_game

POSITIONS = {
    "brawl": "G r ~ \n 2A 1 %s",
    "mines": "P * . \n . m * \n M . g",
    "air": "K # a \n H ~ . \n -R g 3",
}
STANDARD_POSITIONS = {
    "tricks": "P # %m \n S =! %g!",
    "smoke": "K ~ %a \n . * . \n H ~ r",
}


def position(name):
    if name in POSITIONS:
        return Game(POSITIONS[name])
    game = standard_game(STANDARD_POSITIONS[name], commanders=("hask", "odo"))
    game.charge_power(0)
    game.charge_power(1)
    return game


def count(state, depth):
    if state.status.phase is Phase.OVER:
        return 1
    side = state.status.side
    commands = legal_commands(state.view(state.setup.teams[side]), side)
    if depth == 1:
        return len(commands)
    total = 0
    for command in commands:
        after = state.copy()
        apply(after, command)
        total += count(after, depth - 1)
    return total


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("brawl", [9, 45, 216, 1081]),
        ("mines", [21, 250, 3076, 38610]),
        ("air", [7, 45, 244, 1320]),
        ("tricks", [7, 53, 542]),
        ("smoke", [18, 203, 3224]),
    ],
)
def test_the_size_of_the_move_tree(name, counts):
    match = position(name).match
    state = restore(match.setup, match.snapshot())
    assert [count(state, depth) for depth in range(1, len(counts) + 1)] == counts


@pytest.mark.parametrize("name", POSITIONS | STANDARD_POSITIONS)
def test_the_listed_commands_are_all_that_the_rules_accept(name):
    view = position(name).view()
    grid, listed = view.land.grid, legal_commands(view, 0)
    acts = [Act(0, key, action, pos) for key, action, pos in product(view.units, Action, grid)]
    moves, paths = [], [(key, (unit.pos,)) for key, unit in view.units.items()]
    while paths:
        key, path = paths.pop()
        moves.append(Move(0, key, path))
        paths += [(key, (*path, pos)) for pos in grid.neighbours(path[-1]) if pos not in path]

    def gist(commands):
        return {(c.unit, c.path[-1]) if isinstance(c, Move) else c for c in commands}

    accepted = [command for command in (*acts, *moves) if refusal(view, command) is None]
    assert gist(c for c in listed if isinstance(c, Act | Move)) == gist(accepted)
