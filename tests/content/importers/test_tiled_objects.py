import json
import re

import pytest

from engine.content.importers.import_map import import_map
from engine.content.importers.tiled import read_tiled
from engine.content.maps.layers import height_rows, terrain_rows
from engine.errors import InputError
from engine.grid.position import pack, unpack
from tests.content.importers.tmx import layer, objects, properties, spawn, tmx
from tests.content.samples import CATALOG


@pytest.fixture
def read(write):
    return lambda text: read_tiled(write(text, "maps/a.tmx"), CATALOG, {})


@pytest.fixture
def beacons(read):
    """The cells of one object, on tiles of 32x16 pixels."""

    def cells(place, shape="", orientation="orthogonal", alignment="unspecified"):
        text = tmx(objects(f'<object type="beacon" {place}>{shape}</object>'), 14, 14, orientation)
        gamemap, _ = read(text.replace("<tileset", f'<tileset objectalignment="{alignment}"'))
        return {unpack(pos) for pos in gamemap.beacons}

    return cells


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
@pytest.mark.parametrize(("row", "dy"), [("top", -8), ("", 0), ("bottom", 8)])
@pytest.mark.parametrize(("column", "dx"), [("left", -16), ("", 0), ("right", 16)])
def test_a_picture_drawn_over_a_cell_marks_it(beacons, orientation, row, dy, column, dx):
    x, y = (
        (176 + dx, 88 + dy) if orientation == "orthogonal" else (88 + dy + dx / 2, 88 + dy - dx / 2)
    )
    for slip in (-3, 0, 3):
        place = f'gid="1" x="{x + slip}" y="{y + slip}" width="32" height="16"'
        assert beacons(place, "", orientation, row + column or "center") == {(5, 5)}


@pytest.mark.parametrize(
    "place",
    [
        'x="160" y="97" width="32" height="16"',
        'x="128" y="96" width="96" height="80"',
        'x="160" y="96"',
        'x="192" y="80" width="32" height="16" rotation="180"',
    ],
    ids=["unsnapped", "tall", "sizeless", "upside down"],
)
def test_a_picture_marks_the_cell_that_it_stands_on(beacons, place):
    assert beacons(f'gid="1" {place}') == {(5, 5)}


@pytest.mark.parametrize(("orientation", "unit"), [("orthogonal", 32), ("isometric", 16)])
def test_a_shape_marks_the_cells_whose_middles_are_inside(beacons, orientation, unit):
    square = [(x, y) for x in range(8) for y in range(8)]
    round_ = {(x, y) for x, y in square if (x - 3.5) ** 2 + (y - 3.5) ** 2 <= 16}
    assert beacons(f'width="{8 * unit}" height="128"', "<ellipse/>", orientation) == round_
    corners = [(0, 0), (3, 0), (3, 1), (1, 1), (1, 3), (0, 3)]
    points = " ".join(f"{x * unit},{y * 16}" for x, y in corners)
    marked = beacons(f'x="{unit}" y="16"', f'<polygon points="{points}"/>', orientation)
    assert marked == {(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)}
    assert beacons(f'x="{unit}" y="16" width="2" height="2"', "<ellipse/>", orientation) == {(1, 1)}


def test_a_capsule_loses_its_corners(beacons):
    marked = beacons('width="256" height="128"', "<capsule/>")
    assert {(0, 0), (7, 7), (2, 0), (0, 3)} & marked == {(2, 0), (0, 3)}


def test_a_rectangle_turns_clockwise_about_its_corner(beacons):
    assert beacons('x="64" y="16" width="48" height="32" rotation="90"') == {(1, 1), (1, 2), (1, 3)}


def test_an_object_may_undo_the_turn_of_its_template(write, beacons):
    write('<template><object width="64" height="16" rotation="90"/></template>', "maps/a.tx")
    assert beacons('template="a.tx" x="64" y="16" rotation="0"') == {(2, 1), (3, 1)}


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (objects('<object id="7" name="Beacon"/>'), "'Beacon' with id 7 .* no class; .*'beacon'"),
        (objects('<object id="7" type="beacons"/>'), "id 7 .* is 'beacons'; .*'beacon'"),
        (objects('<object type="mines"/>'), "mean the class 'minefield'"),
        ('<objectgroup name="Spawns"><object/></objectgroup>', "mean the class 'spawn'"),
        (objects('<object type="spawn" x="-999"><polyline/></object>'), "no 'side', .* left out"),
        (objects(spawn("left", 0, 0)), "not 'left', so it was left out"),
        (objects(spawn(4, 0, 0)), "not '4', so it was left out"),
        (objects(spawn(0, -32, 0, 64, 16)), "lost 1 of its tiles"),
        (objects(f'<object type="minefield">{properties(mine=1)}</object>'), "mean 'mines'"),
        (layer("4,0,0,0,0,0"), "tile 4 has the class 'spawn'"),
        (
            f'<group name="Up" offsety="-16">{layer("1,1,1,1,1,1")}</group>',
            "'Up' .* 0,-16 .* ignored",
        ),
    ],
    ids=lambda value: value[-12:].encode().hex(),
)
def test_nothing_is_dropped_in_silence(read, body, said):
    assert re.search(said, read(tmx(body))[1][0])


def test_scenery_passes_without_a_warning(read):
    assert read(tmx(objects('<object name="Rock"/>', '<object type="door"/>')))[1] == []


def test_another_games_spawns_leave_a_playable_map(write):
    rat = '<object name="Rat" type="spawn" x="64" y="64" width="64" height="64"/>'
    gamemap, warnings = import_map(write(tmx(objects(rat), 12, 12), "a.tmx"), CATALOG, {})
    assert (len(gamemap.camps), len(gamemap.beacons), len(warnings)) == (2, 3, 3)


def test_a_spawn_with_no_side_is_side_0_when_only_that_is_missing(read):
    gamemap, (warning,) = read(tmx(objects('<object type="spawn"/>', spawn(1, 32, 16))))
    assert [camp.zone for camp in gamemap.camps] == [(pack(0, 0),), (pack(1, 1),)]
    assert "taken as side 0" in warning


NUMBERED = tmx(
    layer("1,1,1,1,1,1") + objects('<object type="spawn"/>'),
    tiles='<tile id="0" type="Hill"><properties>'
    '<property name="terrain" type="int" propertytype="Terrain" value="2"/></properties></tile>',
)


@pytest.mark.parametrize(("flags", "terrain"), [(False, "forest"), (True, "sand")])
def test_a_project_gives_enums_their_words_and_classes_their_defaults(write, read, flags, terrain):
    values = ["Grass", "Sand", "Forest"]
    types = [
        {"name": "Terrain", "storageType": "int", "values": values, "valuesAsFlags": flags},
        {"name": "Hill", "members": [{"name": "height", "value": 3}]},
        {"name": "spawn", "members": [{"name": "side", "value": 0}]},
    ]
    write(json.dumps({"propertyTypes": types}), "game.tiled-project")
    gamemap, warnings = read(NUMBERED)
    assert (terrain_rows(gamemap)[0][0], height_rows(gamemap)[0][0]) == (terrain, 3)
    assert (gamemap.camps[0].zone, warnings) == ((pack(0, 0),), [])


def test_a_numbered_enum_with_no_project_says_how_to_mend_it(read):
    with pytest.raises(InputError, match=r"enum 'Terrain'.*tiled-project.*save as a string"):
        read(NUMBERED)


def test_a_broken_project_blocks_nothing(write, read):
    write("{", "game.tiled-project")
    assert "passed over" in read(tmx(""))[1][0]
