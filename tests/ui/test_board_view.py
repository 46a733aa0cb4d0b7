from engine.grid.position import pack
from engine.render.board.projection import place_of
from tests.ui.battles import battle


def field(side):
    rows = [["."] * side for _ in range(side)]
    rows[0][0], rows[-1][-1] = "G", "g"
    return "\n".join(map(" ".join, rows))


def test_the_board_moves_aside_for_the_large_minimap_and_still_fits():
    player, game = battle(field(16))
    player.press("Zoom out", "Large map")
    player.wait()
    board, land = player.battle.display.board, game.view().land
    across = [board.camera.window_point(place_of(land, pos))[0] for pos in land.grid]
    assert 0 < min(across) < max(across) < board.minimap.box.left


def test_zooming_out_on_a_map_that_cannot_fit_ends_at_the_large_minimap():
    player, _ = battle(field(64))
    player.press("Zoom out")
    assert not player.battle.display.board.large_map
    player.press("Zoom out")
    assert player.battle.display.board.large_map


def test_a_board_under_a_menu_follows_the_size_of_the_window():
    player, _ = battle("G . g")
    player.press("Menu")
    player.app.game_window._window.size = 1600, 900
    player.picture()
    assert player.battle.display.board.camera.size == (1600, 900)


def test_a_click_on_a_beacons_tower_means_the_beacon_and_the_tile_behind_can_still_be_chosen():
    player, game = battle("G . . . \n . . . . \n . . .! . \n # # # g")
    player.choose(game.at("G"))
    camera, beacon, behind = player.battle.display.board.camera, pack(2, 2), pack(1, 1)
    x, y = camera.window_point(place_of(game.view().land, beacon))
    tower = x - 9 * camera.zoom, y - 22 * camera.zoom
    assert camera.pick(tower) == behind
    player.click(tower)
    assert player.orders.plan.path[-1] == beacon
    player.back()
    player.choose(behind)
    assert player.orders.plan.path[-1] == behind
