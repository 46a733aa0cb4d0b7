"""Marks stay apart where they overlap, and mist leaves the edge of sight where it is."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from engine.grid.position import pack
from engine.render.board.camera import Camera
from engine.render.board.mist import PHASES
from engine.render.board.projection import place_of
from engine.render.lasting_marks import BURNS_NEXT, WATCHED
from engine.render.scene import BEATS_A_SECOND, Scene
from engine.render.scene_builder import DEDUCED, SUSPECT
from engine.ui.battle.orders.highlights import DANGER, RANGE, REACH
from tests.render.board.test_picking import painted, roads

MARKS = {
    "move": RANGE,
    "doubt": SUSPECT,
    "deduced": DEDUCED,
    "attack": REACH,
    "danger": DANGER,
    "watched": WATCHED,
    "fire": BURNS_NEXT,
}


@pytest.mark.parametrize(("one", "other"), list(permutations(MARKS, 2)))
def test_a_mark_shows_under_or_over_any_other_whichever_came_first(one, other):
    land = roads([[0]])
    camera, tile = Camera(land, (80, 80), zoom=1), land.grid.everywhere

    def marked(*names):
        return painted(camera, Scene(land, tile, washes=[(tile, MARKS[name]) for name in names]))

    assert (marked(one, other) == marked(other, one)).all()
    assert (marked(one, other) != marked(other)).sum() > 40


def test_the_mist_moves_and_never_reaches_the_middle_of_a_tile_in_sight():
    land = roads([[0] * 5] * 5)
    grid, camera = land.grid, Camera(land, (280, 200), zoom=1)
    lit = grid.spread(grid.bit(pack(2, 2)), 1)
    clear = Scene(land, lit)
    misty = [
        painted(camera, replace(clear, mist=grid.everywhere & ~lit, clock=beat / BEATS_A_SECOND))
        for beat in range(0, 36, 3)
    ]
    assert len({frame.tobytes() for frame in misty}) == PHASES > 1
    touched = np.any([frame != painted(camera, clear) for frame in misty], axis=0)
    for pos in grid.positions(lit):
        x, y = camera.window_point(place_of(land, pos))
        assert not touched[x - 5 : x + 5, y - 3 : y + 1].any()
