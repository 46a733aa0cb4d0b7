"""Each order of the standard rules, given by input events, and what the window says of it."""

import pytest
from msgspec.structs import replace

from engine.grid.position import Facing, pack
from engine.render.lasting_marks import BURNS_NEXT, WATCHED
from engine.rules.mechanics.ambush import watched_tiles
from engine.rules.mechanics.blaze import default_blaze
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.catalog import PowerKind
from engine.rules.model.commands import Claim, EndTurn, Flag, NameBlaze, Resign, UsePower, Wait
from engine.rules.model.events import SideOut
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Ending
from engine.rules.model.unit import Stage
from engine.ui.battle.extension import Extension
from engine.ui.battle.hud.layout import battle_scene
from engine.ui.battle.orders.side_orders import Aiming
from engine.ui.input.bindings import Intent
from engine.ui.toolkit.dialog import Dialog
from tests.kit import CATALOG, STANDARD_CATALOG, modded, standard_game
from tests.ui.battles import opening
from tests.ui.players import KeyboardPlayer, MinimapPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen

DEVICES = pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
BEACONS = "G .! . .! . \n H . . .! g"
TRICKS = {
    "detonate": ("A . * g . \n H . . . .", "A", (2, 0)),
    "overrun": ("R . . . g . \n H . . . . .", "R", (4, 0)),
    "flare": ("A . . % g \n H . . . .", "A", (3, 0)),
    "fire": ("M . % % % \n H . . . g", "M", (2, 0)),
    "smoke": ("H . . . g \n G . . . .", "H", (2, 0)),
    "decoy": ("S . . . g \n H . . . .", "S", (2, 0)),
    "demolish": ("P # . . g \n H . . . .", "P", (1, 0)),
    "lift": ("K . ~ G . \n . . ~ . g", "K", (3, 0)),
}


def drawn(picture, power=None, **terms):
    if power:
        commander = next(one for one in STANDARD_CATALOG.commanders if one.power is power)
        terms["commanders"] = (commander.name,) * 2
    return standard_game(picture, seats=("human", "remote"), **terms)


def seated(game, kind=MousePlayer):
    player = kind(opening(game.match))
    player.settle()
    return player


def last(game):
    return game.match.record.entries[-1].command


def washed(player, style):
    scene = player.battle.display.scene(None)
    player.battle.players.controller.decorate(scene)
    return [tiles for tiles, wash in scene.washes if wash == style]


def log(player):
    return [text for text, _ in player.battle.display.narrator.log]


def due_to_name():
    """Side 1 takes a beacon, so that side 0 is behind."""
    game = drawn(BEACONS, target_score=90)
    game.amend(status=replace(game.status, scores=(0, 2)))
    while game.status.blaze_namer != 0:
        game.end_turn()
    return game


@DEVICES
@pytest.mark.parametrize("trick", TRICKS)
def test_each_device_plays_each_trick_and_the_window_shows_it_through(kind, trick):
    picture, letter, target = TRICKS[trick]
    game = drawn(picture)
    if trick == "detonate":
        game.play(Flag(0, pack(*target), True))
    if trick == "overrun":
        game.move(letter, "eee")
    player, order = seated(game, kind), game.order(letter, trick, target)
    player.carry_out(order)
    while player.battle.display.playback.is_moving or not player.battle.players.is_ready:
        player.wait(0.12, draw=kind is MousePlayer)
    assert last(game) == order
    player.picture()
    assert player.battle.display.board.camera.projection.land is game.view().land


def test_a_fire_is_forecast_as_it_will_be_marked_and_a_spent_trick_says_so():
    game = drawn(TRICKS["fire"][0])
    game.amend(units={key: replace(u, uses=1) for key, u in game.view(None).units.items()})
    player = seated(game)
    player.choose(game.at("M"))
    player.choose(game.at("M"))
    player.press("Fire")
    player.point(pack(2, 0))
    forecast = washed(player, BURNS_NEXT)
    player.choose(pack(2, 0))
    player.settle()
    assert forecast == washed(player, BURNS_NEXT) == [about_to_burn(game.view())]
    game.end_turn(2)
    player.settle()
    player.choose(game.at("M"))
    player.choose(game.at("M"))
    player.press("Fire")
    assert player.toast == Refusal.NO_USES_LEFT.value


def test_a_shot_at_a_flag_is_forecast_on_trust_and_not_as_fog():
    game = drawn(TRICKS["detonate"][0])
    game.play(Flag(0, pack(2, 0), True))
    player = seated(game)
    player.choose(game.at("A"))
    player.choose(game.at("A"))
    player.press("Shoot mine")
    player.point(pack(2, 0))
    text = on_screen(player).text
    assert "If the flag is right" in text
    assert "fog" not in text
    assert player.orders.preview.changes == {game.ids["g"]: -STANDARD_CATALOG.tuning.mine_damage}


def test_a_click_on_a_friend_chooses_it_and_does_not_lift_it():
    game = drawn(TRICKS["lift"][0])
    player = seated(game)
    player.choose(game.at("K"))
    player.choose(game.at("G"))
    assert player.orders.plan.unit.id == game.ids["G"]


def test_the_forecast_says_when_a_blow_at_the_back_is_not_earned():
    game = drawn(". . . \n S g . \n . . .")
    player = seated(game, MinimapPlayer)
    player.choose(game.at("S"))
    for pos in (pack(0, 0), pack(1, 0), pack(2, 0)):
        player.point(pos)
    player.choose(pack(2, 1))
    player.point(game.at("g"))
    assert "Not from behind" in on_screen(player).text


@DEVICES
def test_a_waiting_unit_shows_what_it_watches_and_its_ambush_is_told(kind):
    game = drawn("%A . . . . r \n H # # # # #")
    player, view = seated(game, kind), game.view()
    player.carry_out(Wait(0, game.ids["A"], Facing.EAST))
    player.settle()
    player.point(game.at("A"))
    tiles = watched_tiles(view.land, view.stats(game["A"]), game.at("A"), Facing.EAST)
    assert washed(player, WATCHED) == [tiles]
    game.end_turn()
    game.move("r", "www")
    player.settle()
    assert any("springs its ambush" in line for line in log(player))


@DEVICES
def test_the_naming_is_offered_can_wait_and_takes_two_steps(kind):
    game = due_to_name()
    player, default = seated(game, kind), default_blaze(game.view(), 0)
    assert (player.side_orders.aiming, player.side_orders.target) == (Aiming.BLAZE, default)
    player.choose(game.status.blaze)
    assert player.toast == Refusal.NOT_ANOTHER_BEACON.value
    other = next(p for p in game.view().setup.map.beacons if p not in (default, game.status.blaze))
    player.choose(other)
    assert game.status.next_blaze is None
    player.back()
    player.settle()
    assert player.side_orders.aiming is None
    player.carry_out(NameBlaze(0, other))
    player.settle()
    assert game.status.next_blaze == other


def test_the_default_that_is_shown_is_named_if_the_player_names_none():
    game = due_to_name()
    player = seated(game)
    shown = player.side_orders.target
    player.choose(game.at("G"))
    assert player.orders.plan.unit.id == game.ids["G"]
    player.carry_out(EndTurn(0))
    player.settle()
    assert game.status.next_blaze == shown


def decided(picture=BEACONS):
    game = drawn(picture, target_score=900, round_limit=3)
    game.amend(status=replace(game.status, scores=(500, *game.status.scores[1:])))
    return game


@DEVICES
def test_a_decided_match_offers_once_to_end_and_can_be_ended_later(kind):
    game = decided()
    player = seated(game, kind)
    player.press("Play on")
    player.settle()
    assert player.top is player.battle
    player.carry_out(Claim(0))
    player.wait()
    assert game.status.outcome.winners == (0,)


def test_the_offer_to_end_goes_away_with_the_match():
    game = decided()
    player = seated(game)
    offer = player.top
    assert isinstance(offer, Dialog)
    game.play(Resign(1))
    player.until(lambda: offer not in player.app.screens)
    assert last(game) == Resign(1)


def test_the_score_panel_says_when_a_leader_at_the_target_needs_the_blaze():
    game = drawn(BEACONS, target_score=9)
    holders = tuple(None if p == game.status.blaze else 0 for p in game.view().setup.map.beacons)
    told = []
    for score in (8, 9):
        game.amend(status=replace(game.status, scores=(score, 0), holders=holders))
        told.append("needs only the blaze" in on_screen(seated(game)).text)
    assert told == [False, True]


@DEVICES
@pytest.mark.parametrize("power", PowerKind)
def test_each_device_uses_each_power(kind, power):
    game = drawn("G . . g \n H . . .", power)
    game.wait("G")
    game.charge_power()
    target = {PowerKind.AGAIN: game.at("G"), PowerKind.BURST: game.at("g")}.get(power)
    player = seated(game, kind)
    player.carry_out(UsePower(0, target))
    player.wait(0.3, draw=True)
    player.settle()
    assert last(game) == UsePower(0, target)
    player.do(Intent.POWER, game.view().setup.commander(0).power_name)
    assert player.toast == Refusal.POWER_IN_USE.value


def test_the_last_order_of_a_turn_asks_first_while_a_second_go_is_charged():
    game = drawn("G . . g \n H . . .", PowerKind.AGAIN)
    game.wait("G")
    game.charge_power()
    player = seated(game)
    player.carry_out(Wait(0, game.ids["H"], Facing.EAST))
    player.press("Use it first")
    player.choose(game.at("G"))
    player.settle()
    assert (game["G"].stage, game["H"].stage) == (Stage.READY, Stage.READY)
    assert player.orders.plan.unit.id == game.ids["G"]


def test_only_a_unit_that_could_have_a_second_go_wears_the_tick():
    game = drawn("G . . . . g \n H . . . . . \n S . . . . .", PowerKind.AGAIN)
    game.wait("G")
    game.move("H", "e")
    player = seated(game)
    scene = battle_scene(player.app.ui, player.battle.players, Extension())
    marks = {figure.tiles[-1]: figure.gauge.marks for figure in scene.figures if figure.gauge}
    assert [marks[game.at(letter)] for letter in "GHS"] == [("waiting", "done"), ("moved",), ()]


def test_a_blow_that_knocks_back_into_the_fog_says_so(tmp_path):
    catalog = modded(tmp_path, "[trait.knack]\nchanges = { knocks_back = true }")
    for traits in (), ("knack",):
        game = drawn("H G g %", catalog=catalog, traits=traits)
        player = seated(game)
        player.choose(game.at("G"))
        player.point(game.at("g"))
        assert ("Partly in the fog" in on_screen(player).text) == bool(traits)


@pytest.mark.parametrize(("device", "button"), [("keys", "v"), ("pad", "l3")])
def test_a_players_older_use_of_a_button_outranks_a_new_default(device, button):
    inputs = MousePlayer(**{device: {Intent.UNDO: button}}).app.inputs
    bindings = getattr(inputs, device)
    assert (bindings.intent(button), bindings.button(Intent.POWER)) == (Intent.UNDO, "")


def test_the_guide_has_room_for_all_that_it_says_of_the_standard_rules():
    player = seated(drawn(BEACONS))
    player.press("Menu", "Guide")
    read = []
    for key in ("Tactics", "Tricks", "page", "Commanders"):
        player.press(key)
        reading = on_screen(player)
        assert not reading.cut_short
        read.append(reading.text)
    assert f"scores {STANDARD_CATALOG.tuning.blaze_points} " in read[0]
    assert all(one.power_name in read[-1] for one in STANDARD_CATALOG.commanders[:6])


@pytest.mark.parametrize("catalog", [CATALOG, STANDARD_CATALOG], ids=["classic", "standard"])
def test_the_window_sees_out_a_match_in_which_the_last_two_units_fall_together(catalog):
    game = drawn("G g .! \n . . .!", catalog=catalog)
    player, view = seated(game), game.view()
    player.battle.display.playback.show(SideOut(side, Ending.ROUT) for side in (0, 1))
    player.until(lambda: not any(player.battle.display.view.status.playing))
    assert f"Round {view.status.round} of" in on_screen(player).text


def test_a_move_that_ends_beside_a_flag_warns_that_it_could_be_shot():
    game = drawn("G . . . . . g \n H . . . . . .")
    game.play(Flag(0, pack(3, 0), True))
    player, told = seated(game), []
    player.choose(game.at("G"))
    for x in (1, 2):
        player.point(pack(x, 0))
        told.append("beside a mine" in on_screen(player).text)
    assert told == [False, True]
