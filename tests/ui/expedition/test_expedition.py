"""Expeditions at the window, by input events alone."""

import shutil

import pygame
import pytest

from engine.ai.bots.personalities import NormalBot
from engine.play.bots.link import InlineLink
from engine.play.expedition import files, paths
from engine.play.storage.match_files import SAVE
from engine.play.storage.saved_games import saved_games
from engine.play.storage.writer import WRITER
from engine.rules.model.commands import Act, EndTurn, Move, Wait
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.expedition import muster
from engine.ui.expedition.battle import AftermathScreen, ExpeditionBattle
from engine.ui.expedition.closing import ClosingScreen
from engine.ui.expedition.halt_screen import HaltScreen
from engine.ui.expedition.muster import MusterScreen
from engine.ui.expedition.opening import expedition_screen
from engine.ui.expedition.rewards import FindScreen, PerkScreen
from engine.ui.expedition.road_screen import RoadScreen
from engine.ui.expedition.vignettes import SETS
from engine.ui.shell.platform import DESKTOP
from tests.play.expedition.runs import BOOK, at_first_stop, new_run, short_book
from tests.ui.players import KeyboardPlayer, MinimapPlayer, MousePlayer, PadPlayer
from tests.ui.reading import on_screen

PLATFORM = DESKTOP._replace(run_bot=InlineLink)
QUICK = {"reduced_motion": True}


def opened(kind=MousePlayer, seed=None, level=None):
    return kind(lambda app: expedition_screen(app, seed, level), PLATFORM, **QUICK)


def kept():
    return files.read_run(paths.run_path())


def take_a_turn(player):
    """As `normal` would, but for its flags and powers."""
    bot, start = NormalBot(0, 0), player.match.status.round
    while isinstance(player.top, ExpeditionBattle) and player.match.status.round == start:
        view = player.match.view(0)
        view.charges.clear()
        command = bot.choose(view)
        player.carry_out(command if isinstance(command, Move | Act | Wait) else EndTurn(0))
        player.settle()


def take_a_step(player):
    match player.top:
        case RoadScreen():
            road = player.top
            player.press("confirm")
            player.until(lambda: player.top is not road)
        case ExpeditionBattle():
            player.settle()
            take_a_turn(player)
        case AftermathScreen():
            player.wait(1)
            player.press("Onward")
        case _:
            card = min(key for key in map(str, player.widgets()) if key.startswith("card "))
            player.press(card, "confirm")
    player.wait()


def situation(player):
    battle = [player.match.hash()] if isinstance(player.top, ExpeditionBattle) else []
    return type(player.top), kept(), battle


def test_a_whole_expedition_survives_being_killed_at_every_screen(monkeypatch, home, tmp_path):
    """What is on the disk at each moment is copied, since that is all that a kill leaves."""
    monkeypatch.setattr(muster, "built_in_rulebook", lambda: short_book([["hard"], ["camp"]]))
    player, moments = opened(MinimapPlayer, seed=4), []
    player.press("candidate 0", "candidate 1", "candidate 2", "Set out")
    while True:
        WRITER.finish()
        moments.append((shutil.copytree(home, tmp_path / str(len(moments))), situation(player)))
        if isinstance(player.top, ClosingScreen):
            break
        take_a_step(player)
    screens = {screen for _, (screen, *_) in moments}
    assert screens >= {RoadScreen, ExpeditionBattle, HaltScreen, PerkScreen, FindScreen}

    run, story = kept(), on_screen(player).text
    assert run.won
    assert all(word in story for word in (run.here.title, run.soldiers[0].name, "Level 2 is open"))
    player.press("Set out again")
    assert (player.top.level, paths.run_path().exists()) == (2, False)
    assert saved_games(SAVE) == []

    for number, (copy, expected) in enumerate(moments):
        monkeypatch.setenv("FOGLINE_HOME", str(copy))
        # A battle's result is counted before it is shown, so the game goes on from after it.
        sequel = moments[number + 1][1] if expected[0] is AftermathScreen else expected
        assert situation(opened()) == sequel


@pytest.mark.parametrize("kind", [KeyboardPlayer, PadPlayer])
def test_every_choice_can_be_made_with_no_mouse(monkeypatch, kind):
    book = short_book([["pedlar", "camp"], ["camp"]])
    monkeypatch.setattr(muster, "built_in_rulebook", lambda: book)
    player, commander = opened(kind, seed=1), BOOK.catalog.commanders[-1].name
    player.press(f"lead {commander}", "candidate 5", "candidate 1", "candidate 3", "Set out")
    run = kept()
    pedlar = next(n for n, stop in enumerate(run.stretch.stops) if stop.sort == "pedlar")
    player.press(f"stop {pedlar}")
    take_a_step(player)
    player.press("card 0", "confirm", "card 2", "confirm")
    take_a_step(player)
    player.press("card 1", "confirm")
    perk = kept().perk_choices(0)[2]
    player.press("card 2", "confirm")
    after = kept()
    assert (after.commander, after.soldiers[0].perks[-1]) == (commander, perk)
    assert after.soldiers[2].finds == (run.stretch.stops[pedlar].offers[0].find,)


def test_the_muster_takes_a_name_and_keeps_a_level_locked():
    player = opened(seed=3)
    player.press("level 2")
    assert (player.toast, player.top.level) == ("Win at level 1 first.", 1)
    player.press("candidate 0", "candidate 1", "Set out")
    assert player.toast == "Choose 3 soldiers first."
    player.press("candidate 2", "name 0")
    player.send(pygame.TEXTINPUT, text="{name} Zoë")
    player.press("Set out")
    assert kept().soldiers[0].name == "{name} Zoë"


def test_setting_out_anew_asks_first_and_counts_the_old_run_as_lost():
    files.keep(new_run(seed=8))
    player = opened(seed=9, level=4)
    player.press("candidate 0", "candidate 1", "candidate 2", "Set out")
    assert kept().seed == 8
    player.press("Set out")
    assert (kept().seed, kept().level) == (9, 4)
    assert [(one.seed, one.won) for one in files.finished_expeditions()] == [(8, False)]


def test_a_battle_shows_names_and_perks_and_offers_no_hint_or_second_try():
    files.keep(run := at_first_stop("battle"))
    player = opened()
    player.settle()
    player.point(player.match.view(0).units[0].pos)
    text, soldier = on_screen(player).text, run.soldiers[0]
    assert soldier.name in text
    assert soldier.perks[0].capitalize() in text
    assert "Undo" in player.widgets()
    assert "Hint" not in player.widgets()
    player.back()
    player.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert isinstance(player.top, MenuScreen)
    assert not {"Save", "Rewind", "Hint"} & {*player.widgets()}
    player.press("Resign", "Resign")
    player.until(lambda: isinstance(player.top, AftermathScreen))
    assert kept().retreats == run.retreats - 1
    assert {"Watch replay", "Review", "Onward"} <= {*player.widgets()}


def test_a_damaged_run_is_set_aside_only_when_the_player_says_so():
    files.keep(new_run())
    paths.run_path().write_bytes(b"torn")
    player = opened()
    assert paths.run_path().read_bytes() == b"torn"
    player.press("Start afresh")
    assert isinstance(player.top, MusterScreen)
    assert paths.run_path().with_suffix(".broken-1").read_bytes() == b"torn"


def test_a_damaged_battle_is_set_aside_and_begins_again():
    files.keep(at_first_stop("battle"))
    paths.battle_path().write_bytes(b"torn")
    player = opened()
    assert "the battle begins again" in player.toast
    assert isinstance(player.top, ExpeditionBattle)
    assert paths.battle_path().with_suffix(".broken-1").read_bytes() == b"torn"


def test_a_disk_that_fails_is_reported_and_the_run_goes_on(home):
    files.keep(at_first_stop("camp"))
    player = opened()
    shutil.rmtree(home / "expeditions")
    (home / "expeditions").touch()
    player.press("card 0", "confirm")
    assert "not being saved" in player.toast
    assert isinstance(player.top, RoadScreen)


def test_every_halt_has_a_scene():
    assert {halt.scene for halt in BOOK.tables.halts} <= SETS.keys()


def test_the_road_shows_what_each_stop_holds_in_full():
    files.keep(run := new_run())
    player = opened()
    one_of_each = {stop.sort: (number, stop) for number, stop in enumerate(run.stretch.stops)}
    for number, stop in one_of_each.values():
        spot = next(spot for spot in player.app.ui.spots if spot.key == f"stop {number}")
        player.move_to(spot.rect.center)
        reading = on_screen(player)
        offers = [stop.fight.prize] if stop.fight else stop.offers
        promised = [o.find.capitalize() for o in offers if o.find]
        promised += [o.recruit.name for o in offers if o.recruit]
        assert all(words in reading.text for words in (stop.title, *promised))
        assert reading.cut_short == []


def test_continue_on_the_title_takes_up_the_expedition():
    assert "Continue" not in on_screen(MousePlayer(None, PLATFORM, **QUICK)).text
    files.keep(new_run())
    player = MousePlayer(None, PLATFORM, **QUICK)
    player.press("Continue")
    assert isinstance(player.top, RoadScreen)
