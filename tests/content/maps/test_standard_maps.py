import pytest

from engine.content.maps.layers import BIOMES
from engine.content.maps.library import DEFAULT_MAP, open_map, skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.rules.model.catalog import CLASSIC, STANDARD
from tests.content.standard_checks import CATALOG, assert_suits_standard

MAPS = skirmish_maps(STANDARD)


@pytest.mark.parametrize("name", MAPS)
def test_a_standard_map_suits_its_rules(name):
    assert_suits_standard(open_map(name, CATALOG))


def test_the_maps_cover_every_biome():
    assert {open_map(name, CATALOG).biome for name in MAPS} == set(BIOMES)


def test_a_name_finds_the_map_of_its_own_rules_first_and_then_a_classic_one():
    classic = built_in_catalog(CLASSIC)
    assert open_map(DEFAULT_MAP, CATALOG).beacons != open_map(DEFAULT_MAP, classic).beacons
    assert open_map("postern", CATALOG) == open_map("postern", classic)
