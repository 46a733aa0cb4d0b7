import os
from itertools import pairwise

import pytest

from engine.content.expedition.battlefield import COMPANY, ENEMY, lay_out
from engine.content.expedition.enemy import Fighter, enemy_of
from engine.content.expedition.road import Fight, Offer, Twist
from engine.content.expedition.rulebook import Bargain, Task, built_in_rulebook
from engine.content.expedition.soldier import class_named
from engine.content.maps.problems import problems
from engine.grid.reach import flood
from engine.rules.model.gamemap import Goal
from engine.rules.model.land import Land

BOOK = built_in_rulebook()
REGION = BOOK.tables.regions[-1]
SEEDS = range(0, 6000 if os.environ.get("FOGLINE_SOAK") else 60, 20)
ROUNDS_TO_FIGHT = 2


def fight_for(task, seed=0, strength=90):
    leader = REGION.leaders[-1] if task is Task.LEADER else None
    twist = list(Twist)[seed % 3]
    return Fight(task, REGION.bands[0], strength, twist, seed, Offer(Bargain()), leader)


def turns(land, kind, start, goals):
    """To walk there, keeping out of every minefield."""
    stats = land.classes[kind]
    ways = flood(land.footing(stats), land.grid.bit(start), blocked=land.minefields)
    return -(-min(ways.cost(pos) for pos in goals) // stats.move)


@pytest.mark.parametrize("task", Task)
def test_whatever_wins_a_battle_can_be_walked_to_in_time(task):
    for seed in SEEDS:
        fight, kinds = fight_for(task, seed), BOOK.tables.classes
        company = [Fighter(kinds[(seed + n) % len(kinds)]) for n in range(1 + seed % 7 % 5)]
        gamemap, _ = lay_out(BOOK, fight, REGION.biome, company, enemy_of(BOOK, fight, 100))
        land, aim, posts = Land(gamemap, BOOK.catalog), gamemap.objectives[0], gamemap.posts()
        ours, theirs = (gamemap.camps[side].posts for side in (COMPANY, ENEMY))
        assert problems(gamemap, BOOK.catalog) == []
        goals = aim.tiles or [theirs[0].pos]
        for post in ours:
            slowest = max(turns(land, post.kind, post.pos, [foe.pos]) for foe in theirs)
            needed = turns(land, post.kind, post.pos, goals) if aim.tiles else slowest
            if aim.goal is not Goal.SURVIVE:
                assert needed + max(aim.rounds, ROUNDS_TO_FIGHT) <= gamemap.round_limit, seed
            if task is Task.INTERCEPT:
                way_out, runner = gamemap.objectives[1].tiles, posts[aim.unit]
                theirs_takes = turns(land, runner.kind, runner.pos, way_out)
                assert turns(land, post.kind, post.pos, way_out) < theirs_takes, seed


def test_more_strength_buys_more_enemy_but_for_rounding():
    def worth(percent):
        enemy = enemy_of(BOOK, fight_for(Task.ROUT, strength=40), percent)
        grades = sum(len(one.traits) for one in enemy) * BOOK.terms.grade_price
        return sum(class_named(BOOK, one.kind).price for one in enemy) + grades

    worths = [worth(percent) for percent in range(50, 250, 5)]
    assert all(more > less - BOOK.terms.grade_price for less, more in pairwise(worths))
    assert worths[-1] > 3 * worths[0]
