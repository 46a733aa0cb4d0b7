"""Whole turns, fitted together without playing them out."""

import pytest
from msgspec.structs import replace

from engine.ai.belief.memory import Memory
from engine.ai.bots import hard
from engine.ai.evaluate.exposure import Exposure
from engine.ai.evaluate.position_score import stakes_in
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.search.plan_follower import PlanFollower
from engine.ai.search.planner import Planner, Priorities
from engine.ai.strategy.marching import stand
from engine.grid.position import Facing, distance, pack
from engine.rules.model.commands import Act, Move
from engine.rules.rng import Rng
from tests.ai.boards import acts, board, changed, play_turn

ENEMY = 128
MELEE = ".......... .GA..g.a.. .R....s... .M...p.... .S........"


def situation_in(match):
    return Situation(match.view(0), 0, Memory(), set())


def planner_for(match):
    situation = situation_in(match)
    return Planner(situation, situation.squad, stand(situation.squad), Weights())


def follow(match, plan):
    bot = PlanFollower(0, 0)
    bot.orders, bot.allowed_for = plan, set(match.view(0).units)
    while match.status.awaited() == [0]:
        match.play(bot.choose(match.view(0)))
    return [entry.command for entry in match.record.entries]


def test_a_kill_that_takes_every_blow_is_found():
    match = board("A...s.. A...d.. A...s..")
    match = changed(changed(match, ENEMY, hp=13), ENEMY + 2, hp=13)
    follow(match, planner_for(match).drafts(Priorities())[0])
    assert ENEMY + 1 not in match.view(None).units


def test_no_blow_is_planned_for_an_enemy_already_slain():
    match = changed(board("A..s A..d"), ENEMY, hp=1)
    plan = planner_for(match).drafts(Priorities())[0]
    assert sorted(key for order in plan for key, _ in order.hits) == [ENEMY, ENEMY + 1]


def test_a_squad_spreads_out_under_a_blast():
    match = board("DD.......m .......... ..........")
    situation = situation_in(match)
    assignments = {
        key: assignment._replace(goals=(pack(6, 1),), slack=2)
        for key, assignment in stand(situation.squad).items()
    }
    planner = Planner(situation, situation.squad, assignments, Weights(drive=300))
    one, other = (order.pos for order in planner.drafts(Priorities(caution=30))[0])
    assert distance(one, other) > 2 or min(one, other) < pack(2, 0)


@pytest.mark.parametrize("seed", range(8))
def test_a_plan_is_carried_out_as_made_and_its_blows_land(seed):
    match = board(MELEE)
    before = match.view(None).units
    plan = planner_for(match).variation(Priorities(), Rng(seed))
    commands = follow(match, plan)
    moves = [order.choice.walk.path for order in plan if order.pos != order.unit.pos]
    assert [command.path for command in commands if isinstance(command, Move)] == moves
    meant = [(act.action, act.target) for order in plan if (act := order.choice.act)]
    assert meant
    assert acts(commands)[: len(meant)] == meant
    after = match.view(None).units
    for key, damage in (hit for order in plan for hit in order.hits):
        assert key not in after or after[key].hp <= before[key].hp - damage


def test_a_stale_plan_gives_no_illegal_command():
    match = board("A.s.... .......")
    plan = planner_for(match).drafts(Priorities())[0]
    assert plan[0].hits
    commands = follow(changed(match, ENEMY, pos=pack(6, 1)), plan)
    assert [c.target for c in commands if isinstance(c, Act)] == [pack(6, 1)]


def test_an_enemy_hits_harder_from_behind_and_not_at_all_past_a_standing_ally():
    situation = situation_in(board("A.G.p"))
    archer, guard = situation.squad
    (front,) = Exposure(situation, []).threats(archer, archer.pos, Facing.EAST)
    (back,) = Exposure(situation, []).threats(archer, archer.pos, Facing.WEST)
    assert back.damage - front.damage == 100 * situation.view.land.tuning.back_bonus
    assert not Exposure(situation, [guard]).threats(archer, archer.pos, Facing.EAST)


@pytest.mark.parametrize(("rows", "width"), [(3, 12), (3, 256), (12, 12)])
def test_hard_plans_at_any_size_and_keeps_to_its_budget(rows, width, monkeypatch):
    rollouts, followed = [], []
    roll_out, follow_plan = hard.roll_out, hard.HardBot._follow
    monkeypatch.setattr(hard, "roll_out", lambda *a: rollouts.append(a) or roll_out(*a))
    monkeypatch.setattr(hard.HardBot, "_follow", lambda *a: followed.append(a) or follow_plan(*a))
    lines = ["A....s".ljust(width, ".")] * rows + ["." * width] * (width - rows)
    assert acts(play_turn(board(" ".join(lines)), "hard"))
    assert followed
    assert len(rollouts) * 2 * rows <= hard.NODES
    assert rollouts or rows > 3


def test_a_side_losing_the_race_grows_bolder_as_the_end_nears():
    def stakes(scores, holders):
        view = board("G*.*.*g").view(0)
        view.status = replace(view.status, scores=scores, holders=holders)
        return stakes_in(Situation(view, 0, Memory(), set()))

    ahead = stakes((16, 12), (0, 0, 1))
    early, late = stakes((2, 4), (0, 1, 1)), stakes((12, 16), (0, 1, 1))
    assert ahead.zeal < early.zeal < late.zeal
    assert ahead.step < early.step < late.step
    assert early.beacon < ahead.beacon < late.beacon
