from engine.play.table import local_table
from engine.rules.model.commands import EndTurn, Resign
from engine.rules.model.refusal import Refusal
from tests.kit import Game


def test_a_table_waits_for_a_human_and_lets_a_bot_answer():
    table = local_table(Game("G # g", seats=["human", "random"]).match)
    assert table.tick() is False
    table.sources[0].waiting.append(EndTurn(0))
    table.run()
    assert (table.match.status.round, table.match.status.side) == (2, 0)


def test_no_seat_can_act_for_another():
    table = local_table(Game("G # g").match)
    table.sources[0].waiting.append(Resign(1))
    table.run()
    assert [error.reason for error in table.sources[0].refusals] == [Refusal.NOT_YOUR_UNIT]
    assert table.match.record.entries == []
