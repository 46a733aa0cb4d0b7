import random

import pygame
import pytest

from engine.content.maps.library import mission_maps, open_map, skirmish_maps
from engine.content.maps.map_reader import read_map
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import pack
from engine.rules.model.catalog import CLASSIC
from engine.ui.editor.area_edits import Area, cleared, pasted, shifted
from engine.ui.editor.editor_screen import EditorScreen
from engine.ui.editor.tools import Tool
from engine.ui.input.bindings import Intent
from tests.ui.editor.mapper import Mapper
from tests.ui.players import KeyboardPlayer, PadPlayer


def terrain(gamemap, x, y):
    return gamemap.legend[gamemap.terrain[pack(x, y)]]


def with_a_wood_and_a_beacon_selected():
    mapper = Mapper()
    mapper.paint((4, 4))
    mapper.click("Beacon")
    mapper.paint((5, 5))
    mapper.click("Select")
    mapper.paint((4, 4), (5, 5))
    return mapper


def test_a_drag_moves_the_ground_and_what_stands_on_it_as_one_step():
    mapper = with_a_wood_and_a_beacon_selected()
    before = mapper.map
    mapper.paint((4, 4), (5, 4), (7, 6))
    assert (terrain(mapper.map, 4, 4), terrain(mapper.map, 7, 6)) == ("grass", "forest")
    assert mapper.map.beacons == (pack(8, 7),)
    mapper.press("z", mod=pygame.KMOD_CTRL)
    assert mapper.map == before


def test_a_move_stops_at_the_edge_and_loses_nothing():
    mapper = with_a_wood_and_a_beacon_selected()
    mapper.paint((4, 4), (12, 6))
    assert mapper.map.beacons == (pack(12, 7),)


def test_a_copy_is_pasted_as_often_as_wanted_and_a_cut_leaves_grass():
    mapper = with_a_wood_and_a_beacon_selected()
    mapper.press("x", mod=pygame.KMOD_CTRL)
    assert (mapper.map.beacons, terrain(mapper.map, 4, 4)) == ((), "grass")
    for tile in ((8, 8), (5, 8)):
        mapper.click("Terrain")
        mapper.press("v", mod=pygame.KMOD_CTRL)
        mapper.paint(tile)
    assert mapper.map.beacons == (pack(5, 8), pack(8, 8))
    assert terrain(mapper.map, 7, 7) == terrain(mapper.map, 4, 7) == "forest"


def test_each_refusal_says_why():
    mapper = Mapper()
    mapper.press("v", mod=pygame.KMOD_CTRL)
    assert mapper.toast == "Copy or cut something first."
    mapper.click("Select", "Copy")
    assert mapper.toast == "Select some tiles first."


@pytest.mark.parametrize("kind", [KeyboardPlayer, PadPlayer])
def test_keys_and_the_pad_select_move_copy_paste_and_let_go(kind, monkeypatch):
    monkeypatch.setattr(kind, "board", property(lambda self: self.top.drawing.board), False)
    mapper = kind(EditorScreen)
    editor, draft = mapper.top, mapper.top.file_actions.draft
    mapper.do(Intent.UP)
    mapper.choose(pack(4, 4))
    while editor.toolset.tool is not Tool.SELECT:
        mapper.do(Intent.DANGER)
    for x, y in ((3, 3), (4, 4), (4, 4), (6, 4)):
        mapper.choose(pack(x, y))
    assert [terrain(draft.map, x, 4) for x in (4, 6)] == ["grass", "forest"]
    mapper.do(Intent.NEXT_UNIT)
    mapper.do(Intent.FLAG)
    mapper.point(pack(9, 9))
    assert terrain(editor.drawing.land.map, 9, 9) == "forest"
    mapper.back()
    assert (mapper.top, editor.drawing.land.map) == (editor, draft.map)
    mapper.do(Intent.FLAG)
    mapper.choose(pack(8, 8))
    assert [terrain(draft.map, n, n) for n in (8, 9)] == ["forest", "grass"]


@pytest.mark.parametrize("name", [*skirmish_maps("classic"), *mission_maps()])
def test_any_move_cut_or_paste_gives_a_map_that_saves_and_opens_whole(name, tmp_path):
    catalog, rng = built_in_catalog(CLASSIC), random.Random(name)
    original = open_map(name, catalog)

    def tile():
        return pack(rng.randrange(original.width), rng.randrange(original.height))

    for _ in range(2):
        area = Area.between(tile(), tile())
        target = area.carried(tile(), tile(), original)
        edits = [shifted(original, area, target), cleared(original, area)]
        edits.append(pasted(original, original, area, target))
        for edited in edits:
            write_map(tmp_path / "map.toml", edited, catalog)
            opened = read_map(tmp_path / "map.toml", catalog)
            assert sorted(opened.landmarks()) == sorted(edited.landmarks())
            assert opened.heights == edited.heights
