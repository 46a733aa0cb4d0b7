import shutil

import pytest

from engine.content.maps.library import DEFAULT_MAP, skirmish_maps
from engine.content.maps.map_reader import read_map
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.rules.model.catalog import CLASSIC, STANDARD
from tests.content.samples import ROOT
from tests.ui.editor.mapper import Mapper


def test_ash_is_painted_and_traits_are_kept(tmp_path):
    path = tmp_path / "mine.toml"
    shutil.copy(ROOT / "tests" / "samples" / "map-2.toml", path)
    mapper = Mapper(path)
    before = mapper.map.camps[1].posts[0]
    mapper.click("ash")
    mapper.paint((0, 0))
    mapper.press("7", "f")
    mapper.click("archer")
    mapper.paint((4, 1))
    mapper.press("f5")

    saved = read_map(path, built_in_catalog(STANDARD))
    (after,) = saved.camps[1].posts
    assert saved.legend[saved.terrain[0]] == "ash"
    assert after.facing != before.facing
    assert (saved.camps[0].traits, after.traits) == (("long stride",), ("poacher",))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_playtest_plays_the_rules_being_edited(rules):
    mapper = Mapper(skirmish_maps(rules)[DEFAULT_MAP], built_in_catalog(rules))
    mapper.press("t")
    assert mapper.app.top.session.setup.catalog.rules == rules


def test_opening_a_classic_map_says_what_saving_will_do(tmp_path):
    shutil.copy(skirmish_maps(CLASSIC)[DEFAULT_MAP], tmp_path / "old.toml")
    assert "classic map" in Mapper(tmp_path / "old.toml").toast
