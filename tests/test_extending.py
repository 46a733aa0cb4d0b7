"""A new ability is three entries in tables, and a new trait is data. Nothing else is touched."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.ai.abilities.scorer import TrialScorer
from engine.ai.abilities.scorers import SCORERS
from engine.ai.bots.personalities import NormalBot
from engine.content.unit_data import read_catalog
from engine.folders import ASSETS
from engine.grid.position import pack
from engine.render.animation.ability_looks import ABILITY_LOOKS, AbilityLook
from engine.render.sprites.atlas import Atlas
from engine.rules.abilities.ability import Ability, Target, cross
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.combat import hurt
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act
from engine.rules.model.refusal import Refusal
from engine.rules.queries.checks import refusal
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import legal_commands
from tests.kit import Game
from tests.ui.battles import battle

UNITS = """
[trait.witch]
classes = ["scout"]
changes = { sight = -3, hp = 2, reads_mines = false }
"""
BOARD = "S . g %k . . . . \n H . . . . . # a"

# An enum takes no members from outside, so this one only behaves as one.
HEX = int.__new__(Action, 99)
HEX._name_, HEX._value_ = "HEX", 99


def hex_them(ledger, witch, target):
    ledger.emit(ev.Acted(witch.id, HEX, target))
    state = ledger.state
    for pos in state.land.grid.positions(cross(state.land, witch.pos, target)):
        if victim := state.unit_at(pos):
            hurt(ledger, victim.id, 7, ev.Cause.BLAST)


@pytest.fixture
def witchcraft(monkeypatch, tmp_path):
    monkeypatch.setitem(
        ABILITIES, HEX, Ability((2, 2), Target.ENEMY, hex_them, footprint=cross, harms=True)
    )
    monkeypatch.setitem(SCORERS, HEX, TrialScorer)
    look = AbilityLook("Hex", "skull", "{unit} casts a hex.", "heal", "blast", burst="splash")
    monkeypatch.setitem(ABILITY_LOOKS, HEX, look)
    (path := tmp_path / "witch.toml").write_text(UNITS)
    catalog = read_catalog(Path(__file__).parent / "data" / "units.toml", path)
    catalog = replace(catalog, traits=(replace(catalog.traits[0], actions=(HEX,)),))
    return {"catalog": catalog, "traits": ("witch",)}


@pytest.mark.parametrize("action", Action, ids=lambda action: action.name)
@pytest.mark.parametrize("table", ["ABILITIES", "ABILITY_LOOKS", "SCORERS"])
def test_every_action_is_in_every_table(table, action):
    assert action in globals()[table], f"{action.name} has no entry in {table}"


@pytest.mark.parametrize("action", Action, ids=lambda action: action.name)
def test_the_art_and_sounds_of_every_look_exist(action):
    look, atlas = ABILITY_LOOKS[action], Atlas()
    assert f"icon/{look.icon}" in atlas.names()
    assert not look.effect or atlas.frames(f"effect/{look.effect}")
    for sound in filter(None, (look.sound, look.burst)):
        assert (ASSETS / "sounds" / f"{sound}.wav").exists()


def test_a_sides_trait_changes_only_the_classes_that_it_names(witchcraft):
    game = Game(BOARD, **witchcraft)
    view = game.view()
    scout, medic = view.stats(game["S"]), view.stats(game["H"])
    plain = view.land.classes["scout"]
    assert (scout.sight, scout.hp, scout.reads_mines) == (plain.sight - 3, plain.hp + 2, False)
    assert game["S"].hp == scout.hp
    assert medic == view.land.classes["medic"]
    assert not view.sees(pack(5, 0))


def test_the_rules_and_the_forecast_know_the_ability(witchcraft):
    game = Game(BOARD, **witchcraft)
    view, cast = game.view(), Act(0, game.ids["S"], HEX, game.at("g"))
    assert cast in legal_commands(view, 0)
    assert refusal(view, replace(cast, target=pack(1, 0))) is Refusal.OUT_OF_RANGE
    assert refusal(view, replace(cast, target=pack(1, 1))) is Refusal.NO_ENEMY
    ahead = forecast(view, cast)
    assert view.land.grid.positions(ahead.unseen) == [game.at("k")]
    game.play(cast)
    assert game["g"].hp == ahead.view.units[game.ids["g"]].hp == view.stats(game["g"]).hp - 7


def test_fog_hides_what_it_does_to_the_unseen(witchcraft):
    game = Game(BOARD, **witchcraft)
    game.play(Act(0, game.ids["S"], HEX, game.at("g")))
    hurt_units = [[e.unit for e in game.news(team) if isinstance(e, ev.Hurt)] for team in (0, 1)]
    assert hurt_units == [[game.ids["g"]], [game.ids["g"], game.ids["k"]]]


def test_a_bot_uses_it(witchcraft):
    game, bot = Game(BOARD, **witchcraft), NormalBot(0, 1)
    while game.status.side == 0:
        game.play(bot.choose(game.view()))
    assert HEX in [getattr(entry.command, "action", None) for entry in game.match.record.entries]


def test_a_player_gives_the_order_and_sees_it_happen(witchcraft):
    player, game = battle(BOARD, **witchcraft)
    before = game["g"].hp
    player.carry_out(Act(0, game.ids["S"], HEX, game.at("g")))
    player.settle()
    assert game["g"].hp == before - 7
    assert any("casts a hex" in line for line, _ in player.battle.display.narrator.log)
