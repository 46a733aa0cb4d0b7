from itertools import combinations, product
from math import dist

import numpy as np
import pytest

from engine.render.colour.palette import (
    BIOMES,
    CYCLES,
    MATERIALS,
    SHADES,
    SIDE_NAMES,
    Hour,
    Light,
    Mode,
    Tint,
    colours,
    cycles,
    index,
    material_colour,
    nearest,
    side_colour,
    terrain_colour,
)
from engine.render.colour.rgb import RGB, brightness
from engine.render.scenery.neighbourhood import LOOKS
from engine.render.sprites.atlas import Atlas

SIDES = (None, *range(len(SIDE_NAMES)))
GROUND = ("grass", "moss", "road", "sand", "paving", "shallows")
RETRO = {Mode.RETRO16: 16, Mode.RETRO8: 8, Mode.RETRO4: 4}
# Full dichromacy in linear RGB, after Machado, Oliveira and Fernandes (2009).
DEFICIENCIES = {
    Mode.PROTAN: ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    Mode.DEUTAN: ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    Mode.TRITAN: ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = np.array(((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)))


def as_seen(colour: RGB, deficiency: Mode) -> tuple[float, float, float]:
    """In CIELAB, where a distance of 2 is just noticeable and 20 is plainly another colour."""
    linear = np.clip(DEFICIENCIES[deficiency] @ (np.array(colour) / 255) ** 2.2, 0, 1)
    x, y, z = np.cbrt(TO_XYZ @ linear)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def gaps(marks: list[RGB], deficiency: Mode) -> tuple[float, float]:
    """The least distance between two marks, and between a mark and any biome's ground."""
    seen = [as_seen(mark, deficiency) for mark in marks]
    ground = [
        as_seen(material_colour(Tint(biome, mode=deficiency), material), deficiency)
        for biome, material in product(BIOMES, GROUND)
    ]
    return (
        min(dist(*pair) for pair in combinations(seen, 2)),
        min(dist(*pair) for pair in product(seen, ground)),
    )


def changed(tint: Tint) -> set[str]:
    """The materials whose colours differ from the default palette's."""
    pairs = enumerate(zip(colours(Tint()), colours(tint), strict=True))
    return {MATERIALS[(n - 1) // SHADES] for n, (before, after) in pairs if before != after}


@pytest.mark.parametrize("mode", Mode)
def test_a_palette_is_256_colours(mode: Mode) -> None:
    for biome, light, hour in product(BIOMES, Light, Hour):
        palette = colours(Tint(biome, 0, light, hour=hour, mode=mode))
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


@pytest.mark.parametrize("hour", Hour)
@pytest.mark.parametrize("mode", [Mode.FULL, *RETRO])
def test_ground_in_sight_stands_out_from_fog(hour: Hour, mode: Mode) -> None:
    for biome, material in product(BIOMES, GROUND):
        seen, fogged = (
            brightness(material_colour(Tint(biome, None, light, 0, hour, mode), material))
            for light in (Light.DAY, Light.FOG)
        )
        assert seen > 1.45 * fogged, (biome, material)


def test_haze_is_halfway_to_fog() -> None:
    seen, haze, fog = (colours(Tint(light=light)) for light in (Light.DAY, Light.HAZE, Light.FOG))
    assert np.allclose(haze, np.mean([seen, fog], axis=0), atol=0.5)


def test_night_dims_all_but_what_glows() -> None:
    assert set(MATERIALS) - changed(Tint(hour=Hour.NIGHT)) == {
        "fire",
        "ember",
        "magic",
        "life",
        "number",
    }


@pytest.mark.parametrize("mode", DEFICIENCIES)
def test_a_colour_blind_player_can_tell_the_sides_apart(mode: Mode) -> None:
    apart, from_ground = gaps([side_colour(side, mode) for side in SIDES[1:]], mode)
    assert apart > 35
    assert from_ground > 18
    assert apart > gaps([side_colour(side) for side in SIDES[1:]], mode)[0]


@pytest.mark.parametrize("mode", DEFICIENCIES)
def test_a_colour_blind_player_can_tell_the_mine_numbers_apart(mode: Mode) -> None:
    numbers = colours(Tint(mode=mode))[index("number", 0) : index("number", SHADES)]
    apart, from_ground = gaps(numbers, mode)
    assert apart > 19
    # A digit has a dark outline to help it, and so needs less than a side does.
    assert from_ground > 11


@pytest.mark.parametrize(("mode", "count"), RETRO.items())
def test_a_retro_mode_keeps_to_its_colours_and_gives_each_side_one(mode: Mode, count: int) -> None:
    used = {
        colour
        for biome, side, light, hour in product(BIOMES, SIDES, Light, Hour)
        for colour in colours(Tint(biome, side, light, 0, hour, mode))[
            1 : 1 + SHADES * len(MATERIALS)
        ]
    }
    assert len(used) == count
    assert {nearest(rgb, mode) for rgb in product(range(0, 256, 51), repeat=3)} <= used
    assert all(nearest(colour, mode) == colour for colour in used)
    assert len({side_colour(side, mode) for side in SIDES[1:]}) == len(SIDE_NAMES)


def test_other_modes_allow_any_colour() -> None:
    assert {nearest((1, 2, 3), mode) for mode in Mode if mode not in RETRO} == {(1, 2, 3)}
