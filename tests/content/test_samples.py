"""One file of each released format version. They are never edited, and must always open whole."""

from pathlib import Path

from engine.content.maps.map_reader import read_map
from engine.content.maps.problems import problems
from engine.content.squad import Recruit, read_squad
from engine.content.unit_data import read_catalog
from engine.rules.model.gamemap import Goal

SAMPLES = Path(__file__).parents[1] / "samples"
CATALOG = read_catalog(SAMPLES / "units-1.toml")


def test_version_1_unit_data():
    rider = next(kind for kind in CATALOG.classes if kind.name == "rider")
    assert (len(CATALOG.classes), len(CATALOG.terrain), CATALOG.tuning.mine_damage) == (10, 9, 5)
    assert (rider.hp, rider.charge, rider.costs) == (11, 2, (1, 1, 1, 1, 4, 2, 3, 0, 0))


def test_a_version_1_map():
    gamemap = read_map(SAMPLES / "map-1.toml", CATALOG)
    assert (gamemap.title, gamemap.width, gamemap.height) == ("The Flats", 9, 19)
    assert [(aim.goal, aim.unit) for aim in gamemap.objectives] == [(Goal.ESCORT, 0)]
    assert problems(gamemap, CATALOG) == []


def test_a_version_1_squad():
    squad = read_squad(SAMPLES / "squad-1.toml", CATALOG)
    assert squad.name == "Première"
    assert squad.recruits[0] == Recruit(squad.kinds[0], "Zoë", 0, 2, 1, 3)
