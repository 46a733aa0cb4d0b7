from itertools import combinations, product

import pytest

from engine.ai.bot import Bot
from engine.content.maps.layers import BIOMES
from engine.content.maps.library import (
    mission_maps,
    open_map,
    open_playable_map,
    skirmish_maps,
    user_folder,
    user_maps,
)
from engine.content.maps.map_reader import read_map
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.errors import InputError
from engine.grid.reach import reach
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.sources import BotSource
from engine.play.table import local_table
from engine.rules.model.commands import EndTurn
from engine.rules.model.gamemap import Goal
from engine.rules.model.land import land_of
from tests.content.samples import CATALOG, MAP, SOAK


@pytest.mark.parametrize("name", skirmish_maps() | mission_maps())
def test_a_built_in_map_is_playable_and_survives_saving(name, tmp_path):
    gamemap = open_playable_map(name, CATALOG)
    write_map(tmp_path / "copy.toml", gamemap, CATALOG)
    assert read_map(tmp_path / "copy.toml", CATALOG) == gamemap


def test_the_maps_cover_every_biome_and_objective():
    skirmishes = [open_map(name, CATALOG) for name in skirmish_maps()]
    missions = [open_map(name, CATALOG) for name in mission_maps()]
    assert {gamemap.biome for gamemap in skirmishes} == set(BIOMES)
    assert {len(gamemap.camps) for gamemap in skirmishes} == {2, 3, 4}
    assert {aim.goal for gamemap in missions for aim in gamemap.objectives} == set(Goal)


@pytest.mark.parametrize(("rules", "name"), [(r, n) for r in RULE_SETS for n in skirmish_maps(r)])
def test_no_zone_can_be_attacked_on_the_first_turn(rules, name):
    catalog = built_in_catalog(rules)
    land = land_of(open_map(name, catalog), catalog)
    for (ours, theirs), kind in product(combinations(land.map.camps, 2), catalog.classes):
        for start in ours.zone:
            stops = land.grid.positions(reach(land.footing(kind), start, kind.move).tiles)
            struck = (land.attack_range(kind, stop) for stop in stops)
            assert not any(tiles & land.grid.bits(theirs.zone) for tiles in struck), kind.name


def test_a_saved_map_opens_by_name():
    assert user_maps() == {}
    user_folder().mkdir(parents=True)
    (user_folder() / "mine.toml").write_text(MAP, encoding="utf-8")
    assert open_map("mine", CATALOG).title == "Pré Salé"


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'millford'"):
        open_map("milford", CATALOG)


@pytest.mark.parametrize("name", mission_maps())
def test_a_scenario_can_be_won_but_not_by_waiting(name):
    seats = [Seat("normal"), Seat("normal")]
    setup = make_setup(open_map(name, CATALOG), CATALOG, seats)

    def is_won(seed, idle):
        match = Match.begin(setup, seed, seats)
        table = local_table(match)
        if idle:
            table.sources[0] = BotSource(_Idler(0, seed), match.squad(0))
        table.run()
        return match.status.outcome.winners == (0,)

    assert any(is_won(seed, idle=False) for seed in range(30))
    assert not any(is_won(seed, idle=True) for seed in range(20 if SOAK else 2))


class _Idler(Bot):
    def choose(self, view):
        return EndTurn(self.side)
