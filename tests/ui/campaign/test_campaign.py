"""The campaign at the window, through input events alone."""

import pygame
import pytest

from engine.content.campaign.story import Exercise, Feat, Level
from engine.grid.position import pack
from engine.play.campaign.progress import Progress, progress_path
from engine.play.storage.saved_games import saved_games
from engine.render.colour.palette import Hour
from engine.rules.model.commands import Act, Resign
from engine.ui.campaign.debrief import DebriefScreen
from engine.ui.campaign.dialogue_log import DialogueLog
from engine.ui.campaign.dialogue_screen import DialogueScreen
from engine.ui.campaign.ending import EndingScreen
from engine.ui.campaign.hiring import HiringScreen
from engine.ui.campaign.map_screen import CampaignMapScreen
from engine.ui.campaign.opening import campaign_screen
from engine.ui.input.bindings import Intent
from engine.ui.toolkit.dialog import Dialog, cannot_open
from tests.content.campaign.ferry import BY_FORCE, FERRY, copied, ford
from tests.ui.players import KeyboardPlayer, MousePlayer, PadPlayer


def at_the_ferry(kind=MousePlayer, **settings):
    return kind(lambda app: campaign_screen(app, FERRY), **settings)


def on(player, screen):
    player.until(lambda: isinstance(player.top, screen))
    player.wait(1)
    return player.top


def skip_talk(player):
    on(player, DialogueScreen)
    player.do(Intent.CANCEL, "Skip")


def set_out(player):
    player.press("Begin")
    skip_talk(player)
    player.settle()


def play(player, match, first=0, last=None):
    """The player's commands of a match, with any talk skipped."""
    for command in [e.command for e in match.record.entries if e.command.side == 0][first:last]:
        while isinstance(player.top, DialogueScreen):
            skip_talk(player)
            player.settle()
        player.carry_out(command)
        player.settle()


def saved(campaign="ferry"):
    return Progress.read(progress_path(campaign))


def obey(player, lesson):
    """Does just what the arrow says, as a newcomer would."""
    view = player.orders.view
    if lesson.deed == Exercise.FLAG:
        player.choose(lesson.tile, pygame.BUTTON_RIGHT)
    elif lesson.deed == Exercise.DANGER:
        player.press("Danger zones")
    elif lesson.deed == Exercise.END:
        player.press("End turn")
        if isinstance(player.top, Dialog):
            player.press("End turn")
    elif lesson.deed == Exercise.SELECT or player.orders.plan is None:
        player.choose(view.units[lesson.unit].pos)
    else:
        player.choose(lesson.tile if lesson.target is None else view.units[lesson.target].pos)
    player.settle()


def test_a_newcomer_attacks_within_six_clicks_of_the_title():
    player = MousePlayer()
    player.press("Campaign")
    set_out(player)
    for _ in range(3):
        obey(player, player.battle.tutor.lesson)
    assert isinstance(player.match.record.entries[-1].command, Act)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("number", range(3))
def test_every_lesson_of_the_first_round_comes_up_in_order_and_can_be_obeyed(number, level):
    player = MousePlayer(animations="off")
    player.press("Campaign")
    road = player.top
    road.chosen, road.progress.level = road.campaign.missions[number], level
    player.wait()
    set_out(player)
    battle, taught = player.battle, []
    while battle.players.status.round == 1 and player.top is battle:
        taught.append(battle.tutor.lesson)
        assert len(taught) < 20
        obey(player, taught[-1])
    taught = list(dict.fromkeys(taught))
    assert len(taught) >= 6
    assert taught == list(battle.story.lessons[: len(taught)])


def test_lessons_follow_a_player_who_does_something_else():
    player = at_the_ferry()
    set_out(player)
    tutor, (select, strike) = player.battle.tutor, player.battle.story.lessons
    assert tutor.lesson is None, "the Brute is not in sight yet"
    player.carry_out(ford("move 0,0 1,0 2,0").record.entries[0].command)
    player.settle()
    assert tutor.lesson == strike
    player.back()
    assert tutor.lesson == select
    player.press("Menu", "Hide lessons")
    assert tutor.lesson is None
    player.press("Menu", "Show lessons", "End turn", "End turn")
    player.settle()
    assert (player.battle.players.status.round, tutor.lesson) == (2, None)


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer, PadPlayer])
def test_a_whole_campaign_from_its_map_to_its_ending(kind):
    player = at_the_ferry(kind, animations="off")
    road = player.top
    player.press("Begin")
    skip_talk(player)
    player.settle()
    assert player.app.paints.hour is Hour.NIGHT
    play(player, ford(BY_FORCE))
    assert saved().wins == {("ford", Level.NORMAL): {Feat.FELL, Feat.ROUNDS}}
    skip_talk(player)
    on(player, DebriefScreen)
    player.press("Onward")
    player.wait()
    assert (road.chosen, player.toast) == ("camp", "A new class is for hire: Archer.")
    assert player.app.paints.hour is Hour.DAY

    player.press("Begin")
    assert [key for key in player.widgets() if "hire" in key] == ["hire guard", "hire archer"]
    player.press("hire archer", "hire archer")
    assert [recruit.kind for recruit in on(player, HiringScreen).hired] == ["guard", "archer"]
    player.press("Begin")
    player.settle()
    player.do(Intent.END_TURN, "Begin the battle")
    player.settle()
    archer = next(unit for unit in player.orders.view.units.values() if unit.kind == "archer")
    for pos in (archer.pos, pack(3, 0), pack(3, 0)):
        player.choose(pos)
    on(player, DebriefScreen)
    player.press("Onward")
    skip_talk(player)
    assert on(player, EndingScreen).medals == {Level.NORMAL: 2, None: 1}
    assert player.picture()


def test_talk_is_typed_out_and_a_click_finishes_a_line_before_it_turns_it():
    player = at_the_ferry()
    player.press("Begin")
    player.until(lambda: isinstance(player.top, DialogueScreen), 0.01)
    talk = player.top
    player.wait(0.1)
    assert 0 < len(talk.typed) < len("Stand aside.")
    player.click((600, 200))
    assert talk.typed != "Stand aside.", "that click was meant for the screen before"
    player.wait(1)
    player.click((600, 200))
    assert (talk.speech.text, talk.typed) == ("No.", "")
    player.click((600, 200))
    assert (player.top, talk.typed) == (talk, "No.")
    player.press("History")
    assert [speech.text for speech in on(player, DialogueLog).said] == ["Stand aside.", "No."]
    assert player.picture()


def test_a_trigger_speaks_before_the_enemy_is_seen_to_move():
    player = at_the_ferry()
    set_out(player)
    play(player, ford(BY_FORCE), last=2)
    assert on(player, DialogueScreen).speech.text == "Help!"
    assert player.battle.players.status.side == 0


def test_a_mission_goes_on_from_continue_and_still_counts(home):
    copied(home / "campaigns" / "ferry")
    first = at_the_ferry(animations="off")
    set_out(first)
    play(first, ford(BY_FORCE), last=2)
    first.app.abandon()

    player = MousePlayer()
    player.press("Continue")
    player.settle()
    assert [speech.text for speech in player.battle.said] == ["Stand aside.", "No.", "Help!"]
    play(player, ford(BY_FORCE), first=2)
    skip_talk(player)
    on(player, DebriefScreen)
    player.press("Onward")
    assert (on(player, CampaignMapScreen).chosen, saved().hardest("ford")) == ("camp", Level.NORMAL)


def test_a_mission_that_was_left_goes_on_from_the_map_or_starts_over():
    player = at_the_ferry(animations="off")
    set_out(player)
    play(player, ford(BY_FORCE), last=1)
    player.press("Menu", "Leave", "Continue")
    player.settle()
    assert len(player.match.record.entries) == 1
    player.press("Menu", "Leave", "Level")
    assert "Continue" not in player.widgets()
    player.press("Level", "Level", "Start over")
    skip_talk(player)
    player.settle()
    play(player, ford(BY_FORCE), last=1)
    assert len(saved_games("save")) == 1


def test_the_map_does_not_search_the_saves_again_under_a_dialog(monkeypatch):
    player, searches = at_the_ferry(animations="off"), []
    monkeypatch.setattr("engine.ui.campaign.map_screen.unfinished", searches.append)
    cannot_open(player.app, "It is cut short.")
    player.wait()
    assert player.picture()
    assert searches == []


def test_a_defeat_grants_nothing_and_trying_again_leaves_one_autosave():
    player = at_the_ferry(animations="off")
    set_out(player)
    player.battle.session.send(Resign(0))
    assert not on(player, DebriefScreen).is_won
    assert player.picture()
    assert player.battle.display.view.team == 0, "the fog stays for the next try"
    player.press("Try again")
    player.settle()
    play(player, ford(BY_FORCE), last=1)
    player.press("Menu", "Restart", "Restart")
    player.settle()
    assert player.match.record.entries == []
    play(player, ford(BY_FORCE), last=1)
    assert (len(saved_games("save")), saved().wins) == (1, {})


def test_after_a_rewind_a_trigger_speaks_again():
    player = at_the_ferry(animations="off", rewind=True)
    set_out(player)
    play(player, ford(BY_FORCE), last=2)
    skip_talk(player)
    player.settle()
    player.press("Menu", "Rewind")
    player.top.seek(0)
    player.press("Play on from here", "Rewind")
    player.settle()
    play(player, ford(BY_FORCE), last=2)
    assert on(player, DialogueScreen).speech.text == "Help!"


def test_a_locked_mission_says_what_opens_it():
    player = MousePlayer()
    player.press("Campaign", "poachers-wood")
    assert (player.top.chosen, player.toast) == ("dead-letter", "Win mission 1 first.")


def test_the_level_and_the_casts_looks_are_kept_and_reach_the_field():
    player = at_the_ferry()
    player.press("Level", "Cast", "hair 3", "Back")
    player = at_the_ferry()
    set_out(player)
    display = player.battle.display
    assert (player.battle.story.level, display.cast.recruit(display.view.units[0]).hair) == (
        "hard",
        3,
    )


def test_broken_progress_is_set_aside_only_when_the_player_says_so():
    path = progress_path("ferry")
    path.parent.mkdir(parents=True)
    path.write_text("[[won]")
    player = at_the_ferry()
    assert "ferry.toml" in on(player, Dialog).text
    assert path.exists()
    player.press("Start afresh")
    assert on(player, CampaignMapScreen).chosen == "ford"
    assert path.with_suffix(".broken-1").read_text() == "[[won]"


def test_a_win_that_cannot_be_saved_says_so_and_still_opens_the_next_mission(home):
    player = at_the_ferry(animations="off")
    set_out(player)
    (home / "progress").write_text("in the way")
    play(player, ford(BY_FORCE))
    assert player.toast.startswith("Your progress is not being saved.")
    skip_talk(player)
    on(player, DebriefScreen)
    player.press("Onward")
    assert on(player, CampaignMapScreen).chosen == "camp"


def test_a_users_campaigns_are_listed_and_a_broken_one_says_where(home):
    copied(home / "campaigns" / "a", "ford/mission.toml", "gloom", "glom")
    copied(home / "campaigns" / "b", "campaign.toml", "title", "titel")
    player = MousePlayer()
    player.press("Campaign")
    assert any("campaign.toml, line 3" in key for key in player.widgets())
    player.press("ferry")
    assert "Begin" not in player.widgets()
    assert player.picture()
