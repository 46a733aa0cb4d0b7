import re

import pytest
from msgspec.structs import fields

from engine.content import unit_data
from engine.content.maps.map_reader import read_map
from engine.content.squad import Recruit, Squad, read_squad, write_squad
from engine.content.unit_data import catalog_with, read_catalog
from engine.errors import InputError
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model.catalog import Action, Tuning
from tests.content.samples import CATALOG, MAP, RETYPINGS, ROOT
from tests.kit import STANDARD_FILES

MANUAL = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
UNITS, SQUAD = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def _class(catalog, name):
    return next(kind for kind in catalog.classes if kind.name == name)


def test_the_manual_has_every_key():
    tables = (
        unit_data.ClassTable,
        unit_data.TerrainTable,
        unit_data.TraitTable,
        unit_data.CommanderTable,
        Tuning,
        Recruit,
    )
    keys = {field.encode_name for table in tables for field in fields(table)}
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()


def test_a_file_adds_to_the_standard_data(write):
    catalog = catalog_with(write(UNITS))
    marsh = [terrain.name for terrain in catalog.terrain].index("marsh")
    assert _class(catalog, "warden").actions == (Action.STRIKE, Action.SHOVE, Action.PROBE)
    assert [_class(catalog, name).costs[marsh] for name in ("warden", "guard", "kite")] == [1, 3, 1]
    assert _class(catalog, "archer").hp == 10
    assert _class(catalog, "archer").reach == _class(CATALOG, "archer").reach


def test_a_new_class_plays_a_match_on_new_terrain(write):
    catalog = catalog_with(write(UNITS))
    gamemap = read_map(write(MAP.replace("b - :", "b m :")), catalog)
    seats = [Seat("random", squad=read_squad(write(SQUAD), catalog)), Seat("random")]
    match = Match.begin(make_setup(gamemap, catalog, seats), 1, seats)
    local_table(match).run()
    assert match.is_over
    assert "warden" in [spot.kind for spot in match.record.entries[0].command.placements]


@pytest.mark.parametrize("how", RETYPINGS)
def test_retyped_files_read_the_same(write, how):
    catalog, retype = catalog_with(write(UNITS)), RETYPINGS[how]
    assert catalog_with(write(retype(UNITS))) == catalog
    assert read_squad(write(retype(SQUAD)), catalog) == read_squad(write(SQUAD), catalog)


def test_letter_case_does_not_matter(write):
    text = '[class.guard]\nactions = ["heal"]\nflies = true\ncosts = { forest = 3 }\n'
    assert catalog_with(write(text.upper())) == catalog_with(write(text)) != CATALOG


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[class.guard]\narmor = 2", "line 2: unknown key 'armor'; did you mean 'armour'"),
        ("[class.guard]\n\nhp = 0", "line 3: hp: expected 'int' >= 1"),
        ("[class.guard]\ncosts = { forrest = 1 }", "line 2: .* did you mean 'forest'"),
        ('[class.guard]\nactions = ["shovel"]', "line 2: .* did you mean 'shove'"),
        ("[class.guard]\nrange = [3, 1]", "line 2: range is"),
        ("[class.gaurd]\nhp = 3", "line 1: missing key 'move'"),
        ('[terrain.fen]\nsymbol = "F"', "line 2: 'f' already stands for forest"),
        ("[classes.guard]\nhp = 3", "line 1: unknown key 'classes'; did you mean 'class'"),
        ('[class.guard]\nlook = "ryder"', "line 2: unknown look 'ryder'; did you mean 'rider'"),
        ("", "has no classes"),
        ("[tuning]\nmine_damge = 3", "line 2: .* did you mean 'mine_damage'"),
        ('[class."\\u001b"]', "is not a name"),
    ],
)
def test_a_slip_is_reported_with_its_line(write, text, said):
    with pytest.raises(InputError, match=f"file.toml.*{said}"):
        catalog_with(write(text))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[trait.spurs]\nchanges = { armor = 1 }", "line 2: .* did you mean 'armour'"),
        ("[trait.spurs]\nchanges = { price = -1 }", "line 2: unknown number 'price'"),
        ("[trait.spurs]\nchanges = { move = 100 }", "line 2: .*<= 99"),
        ('[trait.spurs]\nclasses = ["ryder"]', "line 2: .* did you mean 'rider'"),
        ('[trait.spurs]\nactions = ["flair"]', "line 2: .* did you mean 'flare'"),
        ("[traits.spurs]", "line 1: .* did you mean 'trait'"),
        ('[class.guard]\ntraits = ["spur"]', "line 2: .* did you mean 'spurs'"),
        ('[terrain.forest]\nburns_to = "ashe"', "line 2: .* did you mean 'ash'"),
        ('[commander.bram]\npower = "raly"', "line 2: .* did you mean 'rally'"),
        ('[commander.bram]\nsquad = ["gaurd"]', "line 2: .* did you mean 'guard'"),
        ('[commander.bram]\nsquad = ["captain"]', "bram cannot buy 'captain'"),
        ("[commander.bram]\ncharge = 0", "line 2: charge: expected 'int' >= 1"),
        ("[commander.brom]\ncharge = 9", "line 1: missing key"),
        ('[commander.bram]\npower_traits = ["lamplighter"]', "cannot change hp"),
        ('[commander.bram]\npower_traits = ["light fingers"]', "cannot change uses"),
        ("[tuning]\nblaze_rounds = 1", "line 2: blaze_rounds: expected 'int' >= 2"),
    ],
)
def test_a_slip_in_the_standard_tables_is_reported(write, text, said):
    with pytest.raises(InputError, match=f"file.toml.*{said}"):
        read_catalog(*STANDARD_FILES, write(text))


@pytest.mark.parametrize("how", RETYPINGS)
def test_the_sample_of_format_2_opens_whole_however_it_is_retyped(write, how):
    first, second = (ROOT / "tests" / "samples" / f"units-{n}.toml" for n in (1, 2))
    catalog = read_catalog(first, second)
    assert (len(catalog.commanders), len(catalog.traits), catalog.tuning.blaze_points) == (6, 9, 3)
    assert catalog.commanders[1].power_traits == ("benighted",)
    assert _class(catalog, "scout").actions == (Action.STRIKE, Action.DECOY)
    assert read_catalog(first, write(RETYPINGS[how](second.read_text("utf-8")))) == catalog


def test_a_squad_survives_its_file(tmp_path):
    squad = Squad('The "Éclairs"', (Recruit("mage", "Zoë\\", hair=3), Recruit("kite")))
    write_squad(tmp_path / "squad.toml", squad)
    assert read_squad(tmp_path / "squad.toml", CATALOG) == squad


def test_a_squad_cannot_hire_a_mission_unit(write):
    with pytest.raises(InputError, match="line 2: unknown class 'captain'"):
        read_squad(write('[[unit]]\nclass = "captain"'), CATALOG)
