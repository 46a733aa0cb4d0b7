from time import monotonic, sleep

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.maps.layers import height_rows, terrain_rows
from engine.content.maps.library import mission_maps, open_map, skirmish_maps, user_maps
from engine.content.maps.map_reader import read_map
from engine.content.maps.map_writer import write_map
from engine.content.maps.symmetry import Symmetry
from engine.grid.position import pack
from engine.rules.model.land import land_of
from engine.ui.editor import balance_screen
from engine.ui.editor.playtest import PlaytestScreen
from engine.ui.editor.stamps import STAMPS
from engine.ui.editor.terrain_edits import blank, resized
from engine.ui.editor.tools import Brush, Tool, Toolset
from engine.ui.results.result_screen import ResultScreen
from tests.content.samples import CATALOG
from tests.ui.editor.mapper import Mapper


def test_a_map_is_built_saved_and_played():
    mapper = Mapper()
    mapper.click("symmetry", "water")
    mapper.paint((0, 6), (6, 6))
    mapper.click("Zone", "Brush 3")
    mapper.paint((5, 11), (7, 11))
    mapper.click("Beacon")
    mapper.paint((2, 3))
    mapper.paint((6, 4))
    assert "side 0 cannot reach the beacon at 2,3" in mapper.problems
    mapper.press("t")
    assert mapper.app.top is mapper.editor
    assert "cannot reach" in mapper.toast

    mapper.click("Terrain", "bridge", "Brush 1")
    mapper.paint((3, 6))
    mapper.click("Mines", "Brush 3")
    mapper.paint((1, 9), (3, 9))
    mapper.click("Unit", "kite")
    mapper.paint((10, 11))
    assert mapper.problems == []
    mapper.press("s", mod=pygame.KMOD_CTRL)
    mapper.type("Två Broar")
    mapper.press("return")

    saved = read_map(user_maps()["två-broar"], CATALOG)
    assert saved.title == "Två Broar"
    assert "".join(name[0] for name in terrain_rows(saved)[6]) == "wwwbwwwwwbwww"
    assert height_rows(saved)[6][2:5] == [0, 1, 0]
    assert [len(camp.zone) for camp in saved.camps] == [11, 11]
    assert [post.pos for post in saved.posts().values()] == [pack(10, 11), pack(2, 1)]
    assert [(len(field.tiles), field.mines) for field in saved.minefields] == [(11, 3)] * 2

    mapper.wait()
    mapper.press("t")
    battle, deadline = mapper.app.top, monotonic() + 600
    assert isinstance(battle, PlaytestScreen)
    while not isinstance(mapper.app.top, ResultScreen):
        assert monotonic() < deadline
        # Space begins the battle and ends a turn; a question about idle units is answered yes.
        mapper.press(*["space"] if mapper.app.top is battle else ["left", "return"])
        mapper.wait()
        # The bot thinks in a process of its own.
        sleep(0.005)
    assert battle.session.table.match.status.outcome.winners == (1,)
    assert {"Title", "Editor"} & {spot.key for spot in mapper.app.ui.spots} == {"Editor"}
    mapper.click("Editor")
    assert mapper.app.screens == [mapper.editor]


def test_one_key_playtests_and_comes_back_and_holding_it_counts_once(home):
    mapper = Mapper(skirmish_maps()["millford"])
    mapper.press("t", "t", "t")
    assert isinstance(mapper.app.top, PlaytestScreen)
    mapper.wait()
    mapper.press("t")
    assert mapper.app.screens == [mapper.editor]
    assert not list(home.glob("saves/*"))


def test_bot_games_are_played_and_reported(monkeypatch):
    monkeypatch.setattr(balance_screen, "GAMES", 2)
    mapper = Mapper(mission_maps()["the-flats"])
    mapper.click("Bot games")
    while len(mapper.app.top.endings) < 2:
        mapper.wait()
    assert all(ending.outcome for ending in mapper.app.top.endings)
    mapper.app.step([], 0.01)
    mapper.click("Close")
    assert mapper.app.top is mapper.editor


def test_every_stroke_is_one_step_to_undo_and_redo():
    mapper = Mapper()
    history = [mapper.map]
    for y in range(13):
        mapper.paint((0, y), (12, y))
        history.append(mapper.map)
    assert {name for row in terrain_rows(mapper.map) for name in row} == {"forest"}
    for expected in history[-2::-1]:
        mapper.press("z", mod=pygame.KMOD_CTRL)
        assert mapper.map == mapper.editor.drawing.land.map == expected
    mapper.press(*"y" * 14, mod=pygame.KMOD_CTRL)
    assert mapper.map == history[-1]


def test_a_drag_raises_each_tile_once():
    mapper = Mapper()
    mapper.press("2", "f")
    mapper.paint((4, 4), (6, 4), (4, 4))
    assert max(map(max, height_rows(mapper.map))) == 2
    assert height_rows(mapper.map)[4][3:8] == [2] * 5


def test_a_fill_stops_at_other_terrain_and_a_right_click_picks_up():
    mapper = Mapper()
    mapper.click("road")
    mapper.paint((4, 0), (4, 12))
    mapper.click("sand", "Brush Fill")
    mapper.paint((1, 1))
    assert terrain_rows(mapper.map)[7][3:6] == ["sand", "road", "grass"]
    mapper.paint((4, 4), button=pygame.BUTTON_RIGHT)
    assert mapper.editor.toolset.terrain == "road"


def test_the_keyboard_alone_can_stamp():
    mapper = Mapper()
    mapper.press("3", "up", "return")
    assert max(map(max, height_rows(mapper.map))) == 3


@pytest.mark.parametrize("side", range(4))
def test_a_quarter_turn_gives_each_side_its_own_corner(side):
    toolset = Toolset(Tool.ZONE, symmetry=Symmetry.QUARTER_TURN, side=side)
    corners = [pack(8, 8), pack(0, 0), pack(0, 8), pack(8, 0)]
    gamemap = toolset.stroke(land_of(blank("a", 9), CATALOG), [corners[side]])
    assert [camp.zone for camp in gamemap.camps] == [(corner,) for corner in corners]


def test_resizing_keeps_the_middle_and_can_be_undone():
    mapper = Mapper(skirmish_maps()["saltpan"])
    before = mapper.map
    mapper.click("settings")
    mapper.retype("size", "300x9")
    mapper.click("Apply")
    assert "up to 256x256" in mapper.toast
    mapper.retype("size", "17x7")
    mapper.click("Apply")
    assert [row[2:15] for row in terrain_rows(mapper.map)] == terrain_rows(before)[3:10]
    assert mapper.map.beacons == (pack(8, 3),)
    mapper.press("z")
    assert mapper.map == before


def test_an_objective_follows_its_unit_and_goes_with_it():
    gamemap = open_map("high-seat", CATALOG)
    captain, other, *_ = (post.pos for post in gamemap.camps[1].posts)

    def erase(pos):
        return Toolset(Tool.ERASE).stroke(land_of(gamemap, CATALOG), [pos])

    assert erase(other).posts()[erase(other).objectives[0].unit].pos == captain
    assert erase(captain).objectives == ()


_KITS = st.builds(
    Toolset,
    tool=st.sampled_from(Tool),
    brush=st.sampled_from(Brush),
    symmetry=st.sampled_from(Symmetry),
    terrain=st.sampled_from([terrain.name for terrain in CATALOG.terrain]),
    stamp=st.sampled_from(STAMPS),
    side=st.integers(0, 3),
)
_SIZES = st.none() | st.tuples(st.integers(1, 14), st.integers(1, 14))


@given(st.lists(st.tuples(_KITS, st.integers(0, 999), _SIZES), max_size=8))
def test_whatever_is_drawn_can_be_saved_and_read_back(tmp_path_factory, steps):
    gamemap, path = open_map("high-seat", CATALOG), tmp_path_factory.mktemp("maps") / "a.toml"
    for toolset, number, size in steps:
        land = land_of(resized(gamemap, *size) if size else gamemap, CATALOG)
        tiles = list(land.grid)
        gamemap = toolset.stroke(land, [tiles[number % len(tiles)]])
    write_map(path, gamemap, CATALOG)
    again = read_map(path, CATALOG)
    for part in ("camps", "beacons", "minefields", "objectives", "heights"):
        assert getattr(again, part) == getattr(gamemap, part)
    assert terrain_rows(again) == terrain_rows(gamemap)
