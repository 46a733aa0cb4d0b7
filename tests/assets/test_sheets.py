from itertools import product

import pygame
import pytest

from assets.art.figures.classes import CLASSES
from assets.art.figures.unit_frames import portrait
from assets.art.sheets import SOURCES
from engine.render.colour.palette import SHADES, index
from engine.render.scenery.neighbourhood import SIDES
from engine.render.sprites.atlas import Atlas

ATLAS = Atlas()
POSES = {"idle": 4, "walk": 4, "attack": 4, "hit": 2, "death": 4}
ICONS = (
    "strike shove blast heal lay probe wait move sight armour range flag undo beacon crown skull "
    "menu camera zoom danger next play pause back forward map log hint heart dice plus minus "
    "cross tick"
)


def pixels(name: str) -> bytes:
    return pygame.image.tobytes(ATLAS.sprite(name).image, "P")


def side_share(name: str) -> float:
    drawn = [value for value in pixels(name) if value]
    return sum(0 <= value - index("side", 0) < SHADES for value in drawn) / len(drawn)


@pytest.mark.parametrize("sheet", ["ground", "cliffs", "masonry", "markers", "glyphs", "litter"])
def test_the_committed_sheet_is_what_its_source_bakes(sheet: str) -> None:
    for name, picture in SOURCES[sheet]():
        assert (pixels(name), ATLAS.sprite(name).anchor) == (
            picture.pixels.tobytes(),
            picture.anchor,
        ), f"{name} is stale: run python -m assets.art"


@pytest.mark.parametrize("unit", CLASSES)
def test_the_committed_portraits_are_what_their_source_bakes(unit: str) -> None:
    assert pixels(f"rack/portrait/{unit}") == portrait(unit).grid().pixels.tobytes()
    assert pixels(f"rack/bust/{unit}") == portrait(unit, "bust").grid().pixels.tobytes()


@pytest.mark.parametrize("unit", CLASSES)
def test_every_class_moves_in_every_pose_and_facing(unit: str) -> None:
    for (pose, count), facing in product(POSES.items(), SIDES):
        frames = ATLAS.frames(f"unit/{unit}/{pose}/{facing}")
        assert len(frames) == count
        assert len(set(map(pixels, frames))) > 1
    assert ATLAS.sprite(f"portrait/{unit}").image.get_size() == (48, 48)


@pytest.mark.parametrize("unit", CLASSES)
def test_every_class_shows_its_side_from_every_angle(unit: str) -> None:
    assert min(side_share(f"unit/{unit}/idle/{facing}/0") for facing in SIDES) > 0.14


@pytest.mark.parametrize("name", ["beacon/lit/0", "beacon/pad", "mine/0", "flag/0", "goal/0"])
def test_markers_show_their_side(name: str) -> None:
    assert side_share(name) > 0.05


@pytest.mark.parametrize("effect", ["slash", "blast", "heal", "splash", "dust", "bolt"])
def test_effects_have_four_to_six_different_frames(effect: str) -> None:
    assert 4 <= len(set(map(pixels, ATLAS.frames(f"effect/{effect}")))) <= 6


def test_glyphs_have_their_sizes() -> None:
    def sizes(*names: str) -> set[tuple[int, int]]:
        return {ATLAS.sprite(name).image.get_size() for name in names}

    assert sizes(*(f"icon/{name}" for name in ICONS.split())) == {(16, 16)}
    assert sizes(*ATLAS.frames("emblem")) == {(9, 9)}
    assert sizes(*ATLAS.frames("digit")) == {(7, 9)}
