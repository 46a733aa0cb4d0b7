from itertools import combinations
from math import dist

import pytest

from engine.render.atlas import Atlas
from engine.render.palette import (
    BIOMES,
    CYCLES,
    MATERIALS,
    SHADES,
    SIDE_NAMES,
    Light,
    Tint,
    colours,
    cycles,
    material_colour,
    side_colour,
    terrain_colour,
)
from engine.render.scenery import LOOKS

SIDES = (None, *range(len(SIDE_NAMES)))


def changed(tint: Tint) -> set[str]:
    """The materials whose colours differ from the default palette's."""
    pairs = enumerate(zip(colours(Tint()), colours(tint), strict=True))
    return {MATERIALS[(n - 1) // SHADES] for n, (before, after) in pairs if before != after}


@pytest.mark.parametrize("biome", BIOMES)
@pytest.mark.parametrize("light", Light)
def test_a_palette_is_256_colours(biome: str, light: Light) -> None:
    palette = colours(Tint(biome, 0, light))
    assert len(palette) == 256
    assert all(0 <= channel <= 255 for colour in palette for channel in colour)


def test_a_side_changes_only_its_own_ramp() -> None:
    assert changed(Tint(side=1)) == {"side"}


@pytest.mark.parametrize("biome", BIOMES[1:])
def test_a_biome_changes_the_land_and_not_the_people(biome: str) -> None:
    assert "grass" in changed(Tint(biome))
    assert not changed(Tint(biome)) & {"skin", "hair", "side", "steel"}


def test_the_cycle_moves_only_water_and_fire_and_comes_round() -> None:
    assert changed(Tint(cycle=1)) == {"glint", "ripple", "surf", "ember"}
    assert not changed(Tint(cycle=CYCLES))


@pytest.mark.parametrize("light", [Light.DAY, Light.FOG, Light.SPENT])
def test_sides_can_be_told_apart(light: Light) -> None:
    shown = [material_colour(Tint(side=side, light=light), "side") for side in SIDES]
    assert min(dist(*pair) for pair in combinations(shown, 2)) > 40
    assert len({side_colour(side) for side in SIDES}) == len(SIDES)


@pytest.mark.parametrize("biome", BIOMES)
def test_terrain_is_distinct_on_the_minimap_and_darker_in_fog(biome: str) -> None:
    day, fog = (
        [terrain_colour(Tint(biome, light=light), look) for look in LOOKS]
        for light in (Light.DAY, Light.FOG)
    )
    assert min(dist(*pair) for pair in combinations(day, 2)) > 20
    assert len(set(fog)) == len(LOOKS)
    assert all(sum(dim) < sum(lit) for dim, lit in zip(fog, day, strict=True))


def test_only_sprites_with_cycling_pixels_cycle() -> None:
    atlas = Atlas()
    assert cycles(atlas.sprite("top/water/0").image)
    assert not cycles(atlas.sprite("top/grass/0").image)
