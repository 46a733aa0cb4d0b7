import pytest
from msgspec.structs import replace

from engine.content.maps.layers import BIOMES
from engine.content.maps.library import DEFAULT_MAP, open_map, skirmish_maps
from engine.content.maps.map_reader import read_map
from engine.content.maps.map_writer import map_text, write_map
from engine.content.maps.terms import with_usual_terms
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.rules.model.catalog import CLASSIC, STANDARD
from tests.content.samples import ROOT
from tests.content.standard_checks import CATALOG, assert_suits_standard

MAPS = skirmish_maps(STANDARD)
SAMPLE = ROOT / "tests" / "samples" / "map-2.toml"


@pytest.mark.parametrize("name", MAPS)
def test_a_standard_map_suits_its_rules(name):
    assert_suits_standard(open_map(name, CATALOG))


def test_the_maps_cover_every_biome_and_number_of_sides():
    maps = [open_map(name, CATALOG) for name in MAPS]
    assert {gamemap.biome for gamemap in maps} == set(BIOMES)
    assert {len(gamemap.camps) for gamemap in maps} == {2, 3, 4}


def test_a_name_finds_the_map_of_its_own_rules_first_and_then_a_classic_one():
    classic = built_in_catalog(CLASSIC)
    assert open_map(DEFAULT_MAP, CATALOG).beacons != open_map(DEFAULT_MAP, classic).beacons
    assert open_map("postern", CATALOG) == open_map("postern", classic)


def test_a_classic_map_needs_as_many_rounds_of_every_beacon_under_the_blaze(tmp_path):
    classic, path = built_in_catalog(CLASSIC), tmp_path / "old.toml"
    old = open_map(DEFAULT_MAP, classic)
    old = replace(old, camps=(old.camps[0], replace(old.camps[1], head_start=6)))
    write_map(path, old, classic)
    assert read_map(path, classic) == old

    # Three beacons score 1 + 1, and 3 in every other round.
    new = read_map(path, CATALOG)
    assert (old.target_score, new.target_score) == (18, 21)
    assert [camp.head_start for camp in new.camps] == [0, 7]
    write_map(path, new, CATALOG)
    assert read_map(path, CATALOG) == new


@pytest.mark.parametrize("name", [DEFAULT_MAP, "whitestair", "threewater", "fourwinds"])
def test_a_new_map_gets_the_target_of_a_tuned_one_of_its_kind(name):
    tuned = open_map(name, CATALOG)
    blank = replace(tuned, target_score=1)
    assert with_usual_terms(blank, CATALOG).target_score == tuned.target_score


def test_traits_are_read_and_written(tmp_path):
    gamemap = read_map(SAMPLE, CATALOG)
    ours, theirs = gamemap.camps
    assert (ours.traits, theirs.posts[0].traits) == (("long stride",), ("poacher",))
    write_map(tmp_path / "copy.toml", gamemap, CATALOG)
    assert read_map(tmp_path / "copy.toml", CATALOG) == gamemap


@pytest.mark.parametrize(
    ("rules", "words"), [(STANDARD, "did you mean 'poacher'"), (CLASSIC, "rules have no traits")]
)
def test_an_unknown_trait_is_refused(rules, words, tmp_path):
    text = map_text(read_map(SAMPLE, CATALOG), CATALOG)
    (tmp_path / "typo.toml").write_text(text.replace("poacher", "pocher").replace(" a ", " . "))
    with pytest.raises(InputError, match=words):
        read_map(tmp_path / "typo.toml", built_in_catalog(rules))
