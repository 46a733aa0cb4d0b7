import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.content.maps.layers import height_rows, terrain_rows
from engine.content.maps.map_reader import read_map
from engine.content.maps.map_writer import write_map
from engine.content.maps.problems import problems
from engine.content.maps.tile_text import parse_area, spell_area
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.position import pack
from tests.content.samples import CATALOG, MAP, RETYPINGS


def test_a_map_reads_as_written(write):
    gamemap = read_map(write(MAP), CATALOG)
    assert gamemap.title == "Pré Salé"
    assert terrain_rows(gamemap)[2] == ["sand", "water", "bridge", "shallows", "sand"]
    assert height_rows(gamemap)[0] == [2, 2, 1, 1, 1]
    assert gamemap.camps[0].zone == (pack(1, 4), pack(2, 4), pack(3, 4))
    assert gamemap.camps[1].head_start == 2
    assert gamemap.camps[1].posts[0].pos == pack(4, 0)
    assert problems(gamemap, CATALOG) == []


@pytest.mark.parametrize("how", RETYPINGS)
def test_a_retyped_map_reads_the_same(write, how):
    assert read_map(write(RETYPINGS[how](MAP)), CATALOG) == read_map(write(MAP), CATALOG)


def test_letter_case_matters_only_in_names(write):
    shouted = MAP.upper().replace("PRÉ SALÉ", "Pré Salé").replace("ALDIS", "Aldis")
    assert read_map(write(shouted), CATALOG) == read_map(write(MAP), CATALOG)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (". r = . .", ". r = .", "line 7: this row has 4 tiles, but others have 5; add 1"),
        (". . = . f", ". . = . f f", "line 6: this row has 6 tiles, but others have 5; remove 1"),
        (": ~ b", ": x b", "line 8: 'x' at x=1 is not among the terrain: . grass"),
        ("0 0 1 0 0", "0 0 9 0 0", "line 16: '9' at x=2"),
        ("1 1 1 1 2\n", "", "line 13: heights is 5x4, but terrain is 5x5"),
        ("beacons", "beacon", "line 2: unknown key 'beacon'; did you mean 'beacons'"),
        ("head_start", "headstart", "line 26: unknown key 'headstart'; did you mean 'head_start'"),
        ('"scout"', '"scuot"', "line 3: unknown class 'scuot'; did you mean 'scout'"),
        ('at = "4,0"', 'at = "5,0"', "line 30: 5,0 is off the map"),
        ('"0,2"', '"0;2"', "line 2: '0;2' is not a tile"),
        ("mines = 1", "mines = 3", "line 35: 3 mines do not fit on 2 tiles"),
        ("mines = 1", 'mines = "few"', "line 35: mines: expected 'int'"),
        ("mines = 1", "", "line 33: missing key 'mines'"),
        ("mines = 1", "mines = 1\nMines = 2", "line 36: 'mines' is given twice"),
        ('zone = ["1,4:3,4"]', 'squad = ["mage"]', "line 22: a side with a squad needs a zone"),
        ("title", "format = 3\ntitle", "line 1: format 3 is from a newer Fogline"),
        ("mines = 1", 'mines = 1\n[[objective]]\ngoal = "hold"', "line 36: .* needs 'tiles'"),
        ("title =", "title", "is not valid TOML.*line 1"),
    ],
)
def test_a_slip_is_reported_with_its_line(write, old, new, said):
    with pytest.raises(InputError, match=f"file.toml.*{said}"):
        read_map(write(MAP.replace(old, new)), CATALOG)


def _field(size):
    return 'terrain = """\n' + ("." * size + "\n") * size + '"""\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (_field(257), "at most 256x256"),
        ("#" * (5 << 20), "limit of 4 MiB"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested more than 16"),
        ("a." * 200_000 + "a = 1", "nested more than 16"),
        ("budget = " + "9" * 9000, "far too long"),
        (_field(256) + 'beacons = ["0,0:255,255", "0,0"]', "at most 65536 tiles"),
        (_field(256) + '[[minefield]]\ntiles = ["0,0:255,255"]\nmines = 1\n' * 3, "in all"),
        ("\x89PNG\0\0", "not a text file"),
        ("", "missing key 'terrain'"),
    ],
    ids=lambda value: value[:16].encode().hex(),
)
def test_limits_are_stated(write, text, said):
    with pytest.raises(InputError, match=said):
        read_map(write(text), CATALOG)


def test_a_title_stays_text(write, tmp_path):
    title = 'a"\\ """ [x] # é 雪'
    gamemap = replace(read_map(write(MAP), CATALOG), title=title)
    write_map(tmp_path / "out.toml", gamemap, CATALOG)
    assert read_map(tmp_path / "out.toml", CATALOG) == gamemap
    assert read_map(write(MAP.replace("Pré ", "a\\u001b[2J\\n")), CATALOG).title == "a [2J Salé"


_EDGES = st.sampled_from([0, 1, 2, 3, 253, 254, 255])


@given(st.sets(st.builds(pack, _EDGES, _EDGES)))
def test_any_tiles_survive_being_spelt(tiles):
    assert parse_area(spell_area(tiles), Grid(256, 256)) == tuple(sorted(tiles))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (', "4,2"', "", "a skirmish needs at least 3 beacons, and this has 2"),
        ('"0,2"', '"1,2"', "a beacon is on water at 1,2"),
        ("0 0 1 0 0", "4 0 1 0 0", "side 0 cannot reach the beacon at 0,2"),
        ("3,1:4,1", "3,0:3,1", "side 1 overlaps a minefield at 3,0"),
        ("1,4:3,4", "1,4", "side 0 cannot field its squad: it has 2 units, and the zone has room"),
        ('"scout"', '"envoy"', "side 0 cannot field its squad: envoy cannot be bought"),
        ("squad =", "budget = 1\nsquad =", "side 0 cannot field its squad: it costs"),
        ('zone = ["1,4:3,4"]', "", "side 0 has no units"),
        ("mines = 1", 'mines = 1\n[[objective]]\ngoal = "reach"\ntiles = ["3,3"]', "side 0 cannot"),
    ],
)
def test_what_stops_play_is_named(write, old, new, problem):
    found = problems(read_map(write(MAP.replace(old, new)), CATALOG), CATALOG)
    assert any(text.startswith(problem) for text in found), found
