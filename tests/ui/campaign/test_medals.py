"""Medals at the window: the lessons never cost one, and a lost one looks lost."""

import pytest

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Exercise, Feat, Level, Medal
from engine.play.campaign.medals import is_lost, seen_so_far
from engine.play.campaign.winning_line import follow, read_lines
from engine.rules.model.commands import EndTurn
from engine.ui.campaign.debrief import DebriefScreen
from engine.ui.campaign.dialogue_screen import DialogueScreen
from tests.kit import Game
from tests.ui.campaign.test_campaign import obey, set_out, skip_talk
from tests.ui.players import MousePlayer
from tests.ui.reading import on_screen


def on_mission(name, level=Level.NORMAL):
    player = MousePlayer(animations="off")
    player.press("Campaign")
    player.top.chosen, player.top.progress.level = name, level
    player.wait()
    return player


def follow_the_arrows(player):
    battle = player.battle
    while player.top is battle and (lesson := battle.tutor.lesson):
        if lesson.unit is None and lesson.deed not in (
            Exercise.END,
            Exercise.FLAG,
            Exercise.DANGER,
        ):
            return
        obey(player, lesson)
        while isinstance(player.top, DialogueScreen):
            skip_talk(player)
            player.settle()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", read_campaign(BUILT_IN).missions[:3])
def test_following_the_arrows_loses_no_medal(name, level):
    player = on_mission(name, level)
    set_out(player)
    follow_the_arrows(player)
    match = player.match
    seen = seen_so_far(match.record)
    assert [m.text for m in player.battle.story.medals if is_lost(m, match.view(0), seen)] == []


def test_the_debrief_marks_a_missed_medal():
    mission = read_campaign(BUILT_IN).mission("dead-letter", Level.HARD)
    record = follow(mission, read_lines(mission.folder)[1][Level.HARD]).record
    held = dict.fromkeys(medal.feat for medal in mission.story.medals)
    player = MousePlayer(lambda app: DebriefScreen(app, record, mission.story, held, [("On", id)]))
    player.wait(2)
    reading = on_screen(player)
    assert "icon/medal_none" not in reading.sprites
    assert reading.sprites.count("icon/medal_lost") == reading.text.count("Missed") > 0


def test_a_medal_is_crossed_out_once_it_is_lost_and_still_is_after_a_load():
    player = on_mission("dead-letter", Level.EASY)
    set_out(player)
    assert "icon/medal_lost" not in on_screen(player).sprites
    for _ in range(3):
        player.carry_out(EndTurn(0))
        player.settle()
    lost = player.battle.lost
    assert Feat.ROUNDS in [medal.feat for medal in lost]
    assert on_screen(player).sprites.count("icon/medal_lost") == len(lost)
    player.press("Menu", "Leave", "Continue")
    player.settle()
    assert player.battle.lost == lost


def test_being_seen_by_a_hidden_enemy_is_not_given_away_by_its_medal():
    game = Game("G . . . . s")
    assert game.sees("G", team=1)
    assert not game.sees("s")
    assert not is_lost(Medal(Feat.UNSEEN, ""), game.view(), seen_so_far(game.match.record))
