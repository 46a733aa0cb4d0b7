import pytest
from msgspec.structs import replace

from engine.ai.bots.personalities import NormalBot
from engine.content.expedition.battlefield import COMPANY, ENEMY
from engine.content.expedition.rulebook import Task
from engine.play.campaign.attempt import seated
from engine.play.expedition import steps
from engine.play.expedition.battles import after_battle, begin_battle
from engine.play.expedition.run import Due
from engine.play.expedition.trial import fight
from engine.play.match import Match
from engine.play.sources import Inbox
from engine.rules.model.commands import EndTurn, Resign
from tests.play.expedition.runs import BOOK, amended, at_first_stop, new_run


def resigned(run):
    match = begin_battle(run)
    match.play(Resign(COMPANY))
    return after_battle(run, match.record)


def real_battle(seed):
    run = new_run(seed=seed)
    return steps.travel(run, run.ways_on[0])


def test_soldiers_bring_their_names_perks_finds_and_wounds():
    run = amended(amended(at_first_stop("battle"), 0, fell_at="Ford"), 2, wounds=3)
    run = amended(run, 2, finds=BOOK.finds[:1])
    match = begin_battle(run)
    view, soldier = match.view(COMPANY), run.soldiers[2]
    assert [post.name for post in match.setup.map.camps[0].posts[:2]] == [
        one.name for one in run.soldiers[1:]
    ]
    assert view.stats(view.units[1]) == run.stats(soldier)
    assert view.units[1].hp == run.stats(soldier).hp - 3


def test_what_the_board_shows_at_the_end_is_what_the_company_takes_on():
    hurt = 0
    for seed in range(4):
        run = real_battle(seed)
        record = fight(run, NormalBot)
        after, view = (
            after_battle(run, record),
            Match.retold(record, len(record.entries)).view(None),
        )
        if not after.visits[-1].won or after.visits[-1].taken[0].bargain.health:
            continue
        for key, soldier in enumerate(after.soldiers[: len(run.soldiers)]):
            assert bool(soldier.fell_at) == (key not in view.units)
            if unit := view.units.get(key):
                lost = view.stats(unit).hp - unit.hp
                assert soldier.wounds == lost * (100 - run.hardship.mending) // 100
                assert soldier.merit >= soldier.kills + BOOK.terms.victory_merit
                hurt += soldier.wounds
    assert hurt


def test_a_soldier_who_falls_stays_fallen_and_the_last_one_ends_the_run():
    routs = (run for run in map(real_battle, range(99)) if run.here.fight.task is Task.ROUT)
    run = replace(next(routs), alarm=300)
    match = begin_battle(run)
    table = seated(match, inbox := Inbox())
    while not match.is_over:
        inbox.waiting.append(EndTurn(COMPANY))
        table.run()
    after = after_battle(run, match.record)
    assert match.status.outcome.winners == (ENEMY,)
    assert [after.soldiers[n].fell_at for n in after.visits[-1].fallen] == [run.here.title] * 3
    assert (after.won, after.due) == (False, Due.NOTHING)


@pytest.mark.parametrize(("retreats", "won"), [(1, None), (0, False)])
def test_a_lost_battle_takes_a_retreat_or_ends_the_run(retreats, won):
    run = replace(at_first_stop("battle"), retreats=retreats, alarm=25)
    after = resigned(run)
    assert (after.won, after.retreats, after.alarm) == (won, 0, 0)
    assert (after.soldiers, after.coins) == (run.soldiers, run.coins)


def test_there_is_no_retreat_from_a_leader():
    run = steps.walk_on(at_first_stop("camp"))
    assert resigned(steps.travel(run, run.ways_on[0])).won is False


def test_the_enemy_answers_alike_after_a_reload_at_any_point():
    record = fight(real_battle(2), NormalBot)
    turns = [n for n, entry in enumerate(record.entries) if entry.command.side == ENEMY]
    assert turns
    for number in turns:
        match = Match.retold(record, number)
        seated(match, Inbox()).tick()
        assert match.record.entries[-1] == record.entries[number]
