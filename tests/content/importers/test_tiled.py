import gzip
import json
import struct
import zlib
from base64 import b64encode

import pytest
import zstandard

from engine.content.importers.import_map import import_map
from engine.content.importers.tiled import read_tiled
from engine.content.maps.layers import height_rows, terrain_rows
from engine.content.maps.problems import marches
from engine.errors import InputError
from engine.folders import ASSETS
from engine.grid.position import pack
from engine.rules.model.land import land_of
from tests.content.importers.tmx import TILES, layer, objects, spawn, tmx
from tests.content.samples import CATALOG, DATA, needs_data

FLIPPED = 0xF0000000
IDS = [1, 2 | FLIPPED, 3, 0, 9, 1]
ROWS = [["forest", "water", "grass"], ["grass", "grass", "forest"]]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(ids, compression):
    return b64encode(PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


@pytest.fixture
def read(write):
    return lambda text, named=None: read_tiled(write(text, "a.tmx"), CATALOG, named or {})


@pytest.mark.parametrize(
    "ground",
    [
        layer("".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in IDS), ""),
        layer(",\n".join(map(str, IDS))),
        *(layer(f"\n {packed(IDS, how)}\n", "base64", how) for how in PACKERS),
    ],
    ids=["xml", "csv", "base64", "zlib", "gzip", "zstd"],
)
def test_every_xml_encoding(read, ground):
    gamemap, warnings = read(tmx(ground))
    assert terrain_rows(gamemap) == ROWS
    assert height_rows(gamemap) == [[2, 0, 5], [0, 0, 2]]
    assert [warning.rpartition(": ")[2] for warning in warnings] == ["9"]


@pytest.mark.parametrize("how", [None, *PACKERS])
def test_every_json_encoding_with_an_external_xml_tileset(write, read, how):
    write(f"<tileset>{TILES}</tileset>", "sets/a.tsx")
    ground = {"width": 3, "height": 2, "data": IDS}
    if how is not None:
        ground |= {"encoding": "base64", "compression": how, "data": packed(IDS, how)}
    document = {
        "orientation": "isometric",
        "width": 3,
        "height": 2,
        "tilewidth": 2,
        "tileheight": 1,
    }
    document |= {"tilesets": [{"firstgid": 1, "source": "sets/a.tsx"}]}
    document |= {"layers": [{"type": "group", "layers": [ground]}]}
    assert terrain_rows(read(json.dumps(document))[0]) == ROWS


def test_the_top_tile_that_says_something_wins(read):
    gamemap, _ = read(tmx(layer("1,1,1,1,1,1") + f"<group>{layer('2,3,9,0,0,0')}</group>"))
    assert terrain_rows(gamemap)[0] == ["water", "forest", "forest"]
    assert height_rows(gamemap)[0] == [2, 5, 2]


def test_the_tile_flag_names_only_ids_with_no_terrain(read):
    gamemap, warnings = read(tmx(layer("1,9,0,0,0,0")), {1: "sand", 9: "wall", 7: "road"})
    assert terrain_rows(gamemap)[0] == ["forest", "wall", "grass"]
    assert [warning[:20] for warning in warnings] == [
        "--tile 1 did nothing",
        "--tile 7 did nothing",
    ]


def test_an_infinite_map_is_cropped_and_its_objects_move_with_it(read):
    chunks = (
        '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>'
        '<chunk x="-2" y="0" width="2" height="1">2,0</chunk>'
    )
    gamemap, _ = read(
        tmx(layer(chunks) + objects('<object type="beacon" x="-40" y="-3"/>'), infinite=1)
    )
    assert terrain_rows(gamemap) == [["forest", "grass"], ["grass", "water"]]
    assert gamemap.beacons == (pack(1, 0),)


@pytest.mark.parametrize(
    ("orientation", "point", "box", "tile"),
    [
        ("orthogonal", (2, 2), [(1, 0), (2, 0)], (2, 3)),
        ("isometric", (4, 2), [(2, 0), (3, 0), (4, 0), (5, 0)], (3, 3)),
    ],
)
def test_objects_land_on_their_cells(read, orientation, point, box, tile):
    marks = objects(
        '<object type="Beacon" x="70" y="40"><point/></object>',
        spawn(0, 32, 0, 64, 16),
        '<object gid="4" x="64" y="64" width="32" height="48"/>',
    )
    gamemap, _ = read(tmx(marks, 8, 8, orientation))
    assert gamemap.beacons == (pack(*point),)
    assert [camp.zone for camp in gamemap.camps] == [tuple(pack(*c) for c in box), (pack(*tile),)]


def test_an_object_inherits_from_its_template(write, read):
    write(f"<template>{spawn(1, 0, 0, 64, 16)}</template>", "zone.tx")
    gamemap, _ = read(tmx(objects('<object template="zone.tx" x="32" y="16"/>')))
    assert gamemap.camps[1].zone == (pack(1, 1), pack(2, 1))


@pytest.mark.parametrize(
    "marks",
    [
        [spawn(0, 0, 0, 64, 32), spawn(1, 448, 224, 64, 32)],
        [
            f'<object type="beacon" x="{x * 32}" y="{y * 16}"/>'
            for x, y in ((4, 8), (8, 8), (12, 8))
        ],
    ],
    ids=["spawns", "beacons"],
)
def test_what_is_marked_is_kept_and_the_rest_is_placed_fairly(write, marks):
    path = write(tmx(objects(*marks), 16, 16), "a.tmx")
    marked, _ = read_tiled(path, CATALOG, {})
    gamemap, warnings = import_map(path, CATALOG, {})
    assert [text.rpartition(", so ")[2] for text in warnings] == [
        "3 beacons were placed" if marked.camps else "two zones were placed"
    ]
    assert gamemap.camps == marked.camps or gamemap.beacons == marked.beacons
    land = land_of(gamemap, CATALOG)
    assert all(abs(ours - theirs) <= 1 for ours, theirs in zip(*marches(land), strict=True))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (tmx("<layer/>" * 4097), "limit of 4096 layers"),
        (tmx("", 257), "is 257x2"),
        (tmx(layer("1,1")), "layer 'Ground': it holds 2 tiles, not 3x2"),
        (tmx(layer("1,1,1,x,1,1")), "'x' is not a tile id"),
        (tmx(layer("1,1,1,1", size=(4, 1))), "larger than the map"),
        (tmx(layer("AAAA", "base64", "zlib")), "zlib data is damaged"),
        (tmx(layer("AAAA", "base64", "lzma")), "'lzma' is not zlib, gzip or zstd"),
        (tmx(layer(packed([0] * 99999, "zstd"), "base64", "zstd")), "expands past"),
        (tmx(layer(packed([0] * 99999, "gzip"), "base64", "gzip")), "expands past"),
        (tmx(layer("AAAA", "base64", size=(9999, 9999))), "limit of 2097152 cells"),
        (tmx("<group>" * 3000 + "</group>" * 3000), "nested more than 32"),
        ('{"layers":' + "[" * 99999, "nested more than 32"),
        ('<!DOCTYPE map [<!ENTITY a "aa">]>' + tmx(""), "declares XML entities"),
        (tmx('<tileset firstgid="9" source="gone.tsx"/>'), "its tileset 'gone.tsx' is missing"),
        (tmx(layer("1,1,1,1,1,1"), tiles=TILES.replace("Forest", "forrest")), "mean 'forest'"),
        (tmx(layer("3,3,3,3,3,3"), tiles=TILES.replace('"5"', '"8"')), "'height' from 0 to 7"),
        ('<!DOCTYPE map [<!ATTLIST a b CDATA "c">]>' + tmx(""), "declares XML"),
        (tmx(f'<tileset source="{"a" * 5000}"/>'), "is missing"),
        (tmx(objects("<object/>" * 16_385)), "limit of 16384 objects"),
        (tmx(objects('<object type="beacon" rotation="inf"/>')), "is not a Tiled map"),
        (tmx(objects(spawn(0, 900, 0))), "is off the map"),
        (tmx(objects(spawn(0, 0, 0, 1e8, 1e8))), "more than 65536 tiles"),
        (tmx(objects(spawn(0, "nan", 0))), "is not a Tiled map"),
        (
            tmx(objects('<object type="beacon"><polyline points="0,0"/></object>')),
            "close it into a polygon",
        ),
        (tmx("", infinite=1), "nothing on it"),
        (tmx("")[:-3], "is not a Tiled map.*line 1"),
        ("[]", "is not a Tiled map"),
    ],
    ids=lambda value: value[-12:].encode().hex(),
)
def test_a_bad_file_is_refused_with_its_cause(read, text, said):
    with pytest.raises(InputError, match=f"a.tmx.*{said}"):
        read(text)


def test_the_starter_map_imports_ready_to_play():
    gamemap, warnings = import_map(ASSETS / "tiled" / "starter.tmx", CATALOG, {})
    assert warnings == []
    assert gamemap.beacons == (pack(1, 6), pack(5, 6), pack(10, 6))
    assert [(len(field.tiles), field.mines) for field in gamemap.minefields] == [(15, 3)]
    assert set(gamemap.legend) == {terrain.name for terrain in CATALOG.terrain}


@needs_data
def test_every_public_map_imports_or_is_refused_by_name():
    refused = []
    paths = [*DATA.glob("tiled/**/*.tmx"), *DATA.glob("tiled/**/map.json")]
    for path in paths:
        try:
            gamemap, _ = import_map(path, CATALOG, {})
        except InputError as error:
            refused.append(str(error).split("'")[-2])
        else:
            assert bool(gamemap.camps) == (gamemap.width * gamemap.height > 4), path
    assert sorted(refused) == ["hexagonal", "staggered"]
    assert len(paths) >= 18


@needs_data
def test_public_maps_agree_across_encodings():
    terrains = [terrain.name for terrain in CATALOG.terrain]
    named = {tile: terrains[tile % len(terrains)] for tile in range(1, 99)}

    def rows(name):
        return terrain_rows(read_tiled(DATA / "tiled" / name, CATALOG, named)[0])

    csv = rows("rs-tiled/tiled_csv.tmx")
    assert (
        csv == rows("rs-tiled/tiled_base64_zlib.tmx") == rows("rs-tiled/tiled_base64_zstandard.tmx")
    )
    assert csv != rows("rs-tiled/tiled_xml.tmx")
    counted = [[named[1 + 8 * y + x] for x in range(8)] for y in range(6)]
    for path in DATA.glob("tiled/pytiled_parser/layer_tests/*/map.*"):
        assert rows(path) == counted, path
