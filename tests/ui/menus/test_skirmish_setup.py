"""Choosing the rules, the map and the commanders in skirmish set-up."""

import pytest

from engine.cli.match_flags import MatchFlags
from engine.content.maps.library import open_map, skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.play.lan.lobby import Board
from engine.play.lineup import Length, with_length
from engine.text_file import read_text
from engine.ui.battle.orders.squad_placement import SquadPlacement
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.shell import file_warnings
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen

STANDARD = built_in_catalog("standard")
LEADER = STANDARD.commanders[-1].name


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_each_device_chooses_a_map_a_commander_a_length_and_a_budget(kind):
    player = kind()
    player.press("Skirmish", "Long", "Change", "map abbey", "budget")
    player.press("commander 0", f"lead {LEADER}", "commander 1", "lead none", "Start")
    setup, abbey = player.match.setup, open_map("abbey", STANDARD)
    assert (setup.catalog, setup.commanders) == (STANDARD, (LEADER, None))
    assert setup.map.title == abbey.title
    assert setup.map.round_limit == with_length(abbey, Length.LONG).round_limit
    assert setup.map.camps[0].budget > abbey.camps[0].budget


def test_a_card_shows_no_file_name_while_its_map_is_opening():
    player = MousePlayer()
    player.press("Skirmish", "Change")
    first = on_screen(player).text
    assert not set(skirmish_maps("standard")) & set(first.split())
    player.until(lambda: open_map("whitestair", STANDARD).title in on_screen(player).text)


def test_classic_is_the_match_that_release_1_played():
    player = MousePlayer()
    player.press("Skirmish", "Classic", "Start")
    assert player.match.setup == MatchFlags("millford", "easy,easy").line_up()[0]


def test_a_generated_map_seats_its_sides_and_outlasts_a_change_of_rules():
    player = MousePlayer()
    player.press("Skirmish", "4")
    assert player.toast == "This map is for 2 sides."
    player.press("Change", "4 sides", "Classic", "Standard", "Start")
    assert len(set(player.match.setup.commanders)) == 4


def test_an_old_unit_file_brings_the_classic_rules_and_a_broken_map_says_why(home):
    for path, text in ("units/old.toml", "[class.guard]\nhp = 9"), ("maps/bad.toml", "title ="):
        (home / path).parent.mkdir(parents=True)
        (home / path).write_text(text)
    player = MousePlayer()
    player.press("Skirmish", "units")
    assert player.toast == "old.toml was written for the classic rules."
    player.press("Change", f"map {home / 'maps' / 'bad.toml'}")
    assert "bad.toml" in player.toast
    player.press("Back", "Start")
    catalog = player.match.setup.catalog
    assert (catalog.rules, catalog.classes[0].hp) == ("classic", 9)


def test_a_lobby_opened_from_the_command_line_knows_the_choices_behind_it():
    flags = MatchFlags("abbey", "easy,easy", length=Length.SHORT, budget=22)
    setup, _ = flags.line_up("standard")
    choice = BoardChoice.behind(Board(setup.map, setup.catalog))
    assert (choice.map_name, choice.length, choice.budget) == ("abbey", Length.SHORT, 22)


@pytest.mark.parametrize(("rules", "kinds"), [("Standard", 3), ("Classic", 1)])
def test_a_deployment_has_a_fresh_shuffle_only_where_there_are_decoys(rules, kinds):
    player = MousePlayer()
    player.press("Skirmish", rules, "Start")
    view, squad = player.match.view(0), player.match.squad(0)
    shuffles = {SquadPlacement(view, 0, squad).command().shuffle for _ in range(3)}
    assert (len(shuffles), 0 in shuffles) == (kinds, rules == "Classic")


def test_a_guessed_encoding_is_told_in_the_window_even_if_read_before_it_opens(tmp_path, caplog):
    (tmp_path / "old.toml").write_bytes('title = "Fähre über den Fluß"'.encode("cp1252"))
    with file_warnings.kept():
        read_text(tmp_path / "old.toml")
        assert "old.toml: is not UTF-8" in MousePlayer().toast
    assert "is not UTF-8" in caplog.text
