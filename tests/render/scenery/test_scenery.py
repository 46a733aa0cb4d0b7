import random
from functools import cache
from itertools import product

import pygame
import pytest

from engine.render.colour.palette import BIOMES, SHADES, index
from engine.render.scenery.neighbourhood import LOOKS, TileAt, border, footprint
from engine.render.scenery.tile_sprites import Dressing, dress
from engine.render.sprites.atlas import Atlas

ATLAS = Atlas()
DIAMOND = {
    (dx, dy)
    for dx in range(-24, 24)
    for dy in range(-12, 12)
    if abs(2 * dx + 1) + 2 * abs(2 * dy + 1) < 48
}


@cache
def outline(south_steps: int, east_steps: int) -> set[tuple[int, int]]:
    """The diamond, and that many height steps of each cliff."""
    pixels = set(DIAMOND)
    for dx in range(-24, 24):
        brow = next(dy for dy in range(13) if (dx, dy) not in DIAMOND)
        pixels |= {(dx, brow + n) for n in range(8 * (south_steps if dx < 0 else east_steps))}
    return pixels


@cache
def opaque(name: str) -> list[tuple[int, int]]:
    sprite = ATLAS.sprite(name)
    width, (left, top) = sprite.image.get_width(), sprite.anchor
    values = pygame.image.tobytes(sprite.image, "P")
    return [(n % width - left, n // width - top) for n, value in enumerate(values) if value]


def covered(dressing: Dressing) -> set[tuple[int, int]]:
    return {(x + p.dx, y + p.dy) for p in dressing.ground for x, y in opaque(p.sprite)}


def board(tiles: dict[tuple[int, int], tuple[str, int]]) -> TileAt:
    return lambda x, y: tiles.get((x, y))


def props(dressing: Dressing) -> set[str]:
    return {piece.sprite for piece in dressing.props}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("height", [0, 7])
def test_a_lone_tile_is_a_column_down_to_the_floor(look: str, height: int) -> None:
    dressing = dress(0, 0, board({(0, 0): (look, height)}))
    assert covered(dressing) == outline(height + 2, height + 2)


@pytest.mark.parametrize("highest", [0, 1, 7])
def test_ground_covers_exactly_what_can_be_seen(highest: int) -> None:
    rng = random.Random(highest)
    tiles = {
        (x, y): (rng.choice(LOOKS), rng.randint(0, highest)) for x in range(18) for y in range(18)
    }
    for (x, y), (_, height) in tiles.items():
        south, east = (tiles.get(at, ("", -2))[1] for at in ((x, y + 1), (x + 1, y)))
        dressing = dress(x, y, board(tiles))
        assert covered(dressing) == outline(max(0, height - south), max(0, height - east))
        assert all(opaque(name) for name in props(dressing))


def test_an_unknown_look_is_grass() -> None:
    assert dress(3, 4, lambda x, y: ("lava", 1)) == dress(3, 4, lambda x, y: ("grass", 1))


def test_a_plain_needs_few_distinct_grounds() -> None:
    grounds = {dress(x, y, lambda x, y: ("grass", 0)).ground for x in range(30) for y in range(30)}
    assert 1 < len(grounds) <= 12


def test_borders_reduce_to_the_47_that_differ() -> None:
    assert len({border(mask) for mask in range(256)}) == 47
    assert len({footprint(mask) for mask in range(256)}) == 47


@pytest.mark.parametrize("width", [1, 2])
def test_a_bridge_has_rails_along_its_open_sides(width: int) -> None:
    def river(x: int, y: int) -> tuple[str, int]:
        return ("grass" if x != 0 else "bridge" if 0 <= y < width else "water"), 0

    def rails(tile_at: TileAt, tiles: list[tuple[int, int]]) -> list[str]:
        return sorted(name for x, y in tiles for name in props(dress(x, y, tile_at)))

    assert rails(river, [(0, n) for n in range(width)]) == ["rail/north", "rail/south"]
    turned = rails(lambda x, y: river(y, x), [(n, 0) for n in range(width)])
    assert turned == ["rail/east", "rail/west"]


def test_a_wall_reaches_out_only_towards_other_walls() -> None:
    def reach(neighbour: str) -> int:
        (wall,) = props(dress(0, 0, board({(0, 0): ("wall", 0), (1, 0): (neighbour, 0)})))
        return max(x for x, _ in opaque(wall))

    assert reach("wall") > reach("grass")


def test_each_biome_has_its_own_trees_and_litter() -> None:
    def growth(look: str, biome: str) -> frozenset[str]:
        names = {
            name for x in range(200) for name in props(dress(x, 0, lambda x, y: (look, 0), biome))
        }
        assert all(map(opaque, names))
        return frozenset(names)

    for look in ("forest", "grass"):
        assert len({growth(look, biome) for biome in BIOMES}) == len(BIOMES)


@pytest.mark.parametrize("look", ["house", "wall"])
def test_any_footprint_has_a_building_that_is_not_too_tall(look: str) -> None:
    rng = random.Random(0)
    tiles = {at: (look, 0) for at in product(range(30), repeat=2) if rng.random() < 0.75}
    names = {name for at in tiles for name in props(dress(*at, board(tiles)))}
    assert len(names) > 40
    for name in names:
        # The back corner of a tile is itself 12 pixels up the screen.
        assert min(y for _, y in opaque(name)) >= -32 - 12, name


@pytest.mark.parametrize("look", ["house", "wall"])
def test_a_square_of_four_has_a_roof_over_its_middle(look: str) -> None:
    tiles = dict.fromkeys(product(range(2), repeat=2), (look, 0))
    screen = {}
    for x, y in tiles:
        (name,) = props(dress(x, y, board(tiles)))
        image, (left, top) = ATLAS.sprite(name).image, ATLAS.sprite(name).anchor
        for dx, dy in opaque(name):
            at = (24 * (x - y) + dx, 12 * (x + y - 1) + dy)
            screen[at] = image.get_at_mapped((left + dx, top + dy))
    middle = [screen[at] for at in product(range(-8, 8), range(-22, -12))]
    # The rest may be a chimney.
    assert sum(0 <= value - index("roof", 0) < SHADES for value in middle) > 0.7 * len(middle)


def test_a_city_block_is_split_into_several_houses() -> None:
    tiles = dict.fromkeys(product(range(6), repeat=2), ("house", 0))
    roofs = {name.split("/")[1] for at in tiles for name in props(dress(*at, board(tiles)))}
    assert roofs == {"tile", "slate"}


def test_ruins_leave_the_middle_of_their_tile_clear() -> None:
    number = set(product(range(-3, 4), range(-2, 5)))
    for name in ATLAS.frames("ruin"):
        assert not number & set(opaque(name)), name
