"""The board and its panels say what is so, and say all of it."""

import pytest
from msgspec.structs import replace
from pygame import Rect

from engine.grid.position import Facing, pack
from engine.render.board.projection import place_of
from engine.rules.model.commands import Wait
from engine.rules.model.gamemap import Camp, Minefield
from tests.ui.battles import battle
from tests.ui.players import KeyboardPlayer
from tests.ui.reading import on_screen


def test_the_target_score_makes_the_round_the_last_and_that_is_announced():
    player, game = battle("G! . . g", target_score=1)
    assert "Reaching 1 makes that round the last." in on_screen(player).text
    assert "Last round" not in on_screen(player).text
    game.end_turn(2)
    player.settle()
    player.wait(0.3)
    assert on_screen(player).text.count("Last round") == 2, "the banner and the panel"
    player.wait(3)
    assert "Whoever leads when it ends wins." in on_screen(player).text
    assert sum("Last round" in line for line, _ in player.battle.display.narrator.log) == 1


@pytest.mark.parametrize(
    ("biome", "name"), [("meadow", "Grass"), ("desert", "Dry earth"), ("snow", "Snow")]
)
def test_ground_is_called_what_it_looks_like(biome, name):
    player, _ = battle("G . . g", biome=biome)
    player.point(pack(1, 0))
    assert name in on_screen(player).text


def test_nothing_is_cut_short_however_much_there_is_to_say():
    player, game = battle("P . . g")
    units = player.battle.display.view.units
    units[0] = replace(units[0], exposed=True, replied=True)
    player.battle.display.narrator.log.append(("A long speech. " * 9, (255, 255, 255)))
    player.press("Battle log")
    player.point(game.at("P"))
    reading = on_screen(player)
    assert "No reply left" in reading.text
    assert reading.cut_short == []


def test_a_number_that_was_only_read_looks_unlike_a_swept_one_and_a_path_over_it_warns():
    field = Minefield(tuple(pack(x, y) for x in (1, 2) for y in range(3)), 5)
    player, _ = battle(". . . # g \n S . . # . \n . . . # .", minefields=(field,))
    labels = player.battle.display.scene(None).labels
    kinds = [labels[pack(x, 1)][0].sprite.rpartition("/")[0] for x in (0, 1)]
    assert kinds == ["digit", "reading/doubt"]
    player.choose(pack(0, 1))
    player.point(pack(1, 1))
    reading = on_screen(player)
    assert "A mine may lie under it." in reading.text
    assert reading.cut_short == []


def meadow(**units):
    rows = [["."] * 18 for _ in range(18)]
    for letter, (x, y) in units.items():
        rows[y][x] = letter
    return "\n".join(map(" ".join, rows))


def covered(player, tiles):
    """Those on which a unit would be out of the window, or under a panel."""
    player.picture()
    ui, camera = player.app.ui, player.battle.display.board.camera
    panels = [kept.box for kept in ui.kept.values()] + [spot.rect for spot in ui.spots]

    def is_clear(pos):
        feet = camera.window_point(place_of(camera.projection.land, pos))
        body = Rect(0, 0, 48, 72).move_to(midbottom=feet).move(0, 16)
        return ui.area.contains(body) and body.collidelist(panels) < 0

    return [pos for pos in tiles if not is_clear(pos)]


@pytest.mark.parametrize("quick_orders", [False, True])
def test_a_turn_begins_with_the_squad_clear_of_the_panels(quick_orders):
    picture = meadow(G=(8, 8), A=(6, 14), H=(9, 14), g=(17, 0))
    player, game = battle(picture, settings={"quick_orders": quick_orders})
    assert covered(player, map(game.at, "GAH")) == []


def test_the_squad_stays_clear_of_the_panels_as_the_next_unit_is_offered():
    player, game = battle(meadow(G=(12, 6), A=(3, 9), H=(8, 17), g=(17, 0)), KeyboardPlayer)
    player.carry_out(Wait(0, game.ids["H"], Facing.NORTH))
    player.settle()
    assert player.orders.is_offered
    assert covered(player, map(game.at, "GA")) == []


def test_a_turn_begins_on_the_squad_wherever_the_cursor_was_left():
    player, game = battle(meadow(G=(2, 15), A=(3, 15), g=(17, 0)), KeyboardPlayer)
    player.point(pack(16, 1))
    game.end_turn(2)
    player.settle()
    assert covered(player, map(game.at, "GA")) == []


def test_a_deployment_begins_with_the_squad_clear_of_the_panels():
    zone, squad = (pack(9, 9), pack(8, 17), pack(12, 14)), ("guard", "archer", "medic")
    player, _ = battle(meadow(), camps=(Camp(zone, squad, 30), Camp((0,), ("guard",), 30)))
    assert covered(player, zone) == []
