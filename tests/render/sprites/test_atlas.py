import pygame
import pytest

from engine.render.colour.palette import Tint, colours
from engine.render.sprites.atlas import Atlas

ATLAS = Atlas()


def test_frames_come_in_order() -> None:
    assert ATLAS.frames("digit") == tuple(f"digit/{n}" for n in range(10))
    assert ATLAS.frames("no/such/thing") == ()


def test_an_unknown_sprite_is_a_key_error() -> None:
    with pytest.raises(KeyError, match="dragon"):
        ATLAS.sprite("dragon")


def test_a_tinted_copy_keeps_its_transparency_and_leaves_the_original_alone() -> None:
    image = ATLAS.sprite("emblem/0").image
    before = image.get_at((4, 4))
    tinted = image.copy()
    tinted.set_palette(colours(Tint(side=1)))
    screen = pygame.Surface(image.get_size())
    screen.fill((1, 2, 3))
    screen.blit(tinted)
    assert image.get_bitsize() == 8
    assert screen.get_at((0, 0))[:3] == (1, 2, 3)
    assert screen.get_at((4, 4))[:3] == colours(Tint(side=1))[image.get_at_mapped((4, 4))]
    assert image.get_at((4, 4)) == before
