from itertools import product

import pygame
import pytest

from engine.render.colour.palette import MATERIALS, SHADES
from engine.render.sprites.atlas import Atlas, Sprite
from engine.render.sprites.wardrobe import CHOICES, HAIRS, SKINS, Looks, Wardrobe

ATLAS = Atlas()
WARDROBE = Wardrobe(ATLAS)
CLASSES = [name.removeprefix("portrait/") for name in ATLAS.names() if name.startswith("portrait/")]


def drawn(sprite: Sprite) -> frozenset[tuple[int, int, int]]:
    """Each opaque pixel's place from the anchor, and its value."""
    width, (left, top) = sprite.image.get_width(), sprite.anchor
    values = enumerate(pygame.image.tobytes(sprite.image, "P"))
    return frozenset((n % width - left, n // width - top, value) for n, value in values if value)


def materials(pixels: frozenset[tuple[int, int, int]]) -> set[str]:
    return {MATERIALS[(value - 1) // SHADES] for _, _, value in pixels}


def test_the_default_looks_are_the_atlas_sprite_and_numbers_wrap_round() -> None:
    name = "portrait/mage"
    assert WARDROBE.sprite(name, Looks()) is ATLAS.sprite(name)
    beyond = Looks(**{part: len(options) + 1 for part, options in CHOICES.items()})
    assert WARDROBE.sprite(name, beyond) is WARDROBE.sprite(name, Looks(1, 1, 1, 1))


@pytest.mark.parametrize("unit", CLASSES)
@pytest.mark.parametrize("part", Looks._fields)
def test_every_option_shows_on_the_portrait_and_the_sprite(unit: str, part: str) -> None:
    options = range(1, len(CHOICES[part]))
    for name in (f"portrait/{unit}", f"unit/{unit}/idle/east/0"):
        shown = {drawn(WARDROBE.sprite(name, Looks(**{part: n}))) for n in options}
        assert len(shown) == len(options), name


@pytest.mark.parametrize("unit", CLASSES)
def test_dye_changes_skin_and_hair_and_nothing_else(unit: str) -> None:
    name = f"unit/{unit}/walk/south/1"
    changed = drawn(WARDROBE.sprite(name, Looks(skin=5, hair=6))) ^ drawn(ATLAS.sprite(name))
    assert "rose_hair" in materials(changed) <= {*SKINS.values(), *HAIRS.values()}


def test_every_frame_of_every_class_can_be_dressed() -> None:
    for name in ATLAS.names():
        if name.startswith("unit/"):
            image = WARDROBE.sprite(name, Looks(1, 2, 3, 1)).image
            assert (image.get_bitsize(), image.get_colorkey()) == (8, (255, 0, 255, 255))
            assert image.get_bounding_rect() == image.get_rect()


def test_a_portrait_keeps_its_frame() -> None:
    sprite = WARDROBE.sprite("portrait/envoy", Looks(headgear=1))
    assert (sprite.image.get_size(), sprite.anchor) == ((48, 48), (0, 0))


@pytest.mark.parametrize("unit", CLASSES)
def test_headgear_leaves_most_of_the_class_in_view(unit: str) -> None:
    for facing, headgear in product(("east", "north"), range(len(CHOICES["headgear"]))):
        name = f"unit/{unit}/idle/{facing}/0"
        own = drawn(ATLAS.sprite(name))
        assert len(own & drawn(WARDROBE.sprite(name, Looks(headgear=headgear)))) > 0.45 * len(own)


def test_an_eyepatch_is_hidden_from_behind() -> None:
    name, looks = "unit/guard/idle/north/0", Looks(accessory=CHOICES["accessory"].index("Eyepatch"))
    assert drawn(WARDROBE.sprite(name, looks)) == drawn(ATLAS.sprite(name))


def test_a_hood_hides_part_of_a_scarf() -> None:
    def scarf_under(headgear: str) -> int:
        without = Looks(headgear=CHOICES["headgear"].index(headgear))
        wearing = without._replace(accessory=CHOICES["accessory"].index("Scarf"))
        name = "unit/guard/idle/north/0"
        return len(drawn(WARDROBE.sprite(name, wearing)) - drawn(WARDROBE.sprite(name, without)))

    assert 0 < scarf_under("Hood") < scarf_under("Bare")
