"""The screens must work with a session that gives them no more than `Session` promises."""

from msgspec.structs import replace

from engine.content.squad import Recruit, Squad
from engine.play.match import Match
from engine.play.session.interface import Session
from engine.play.session.table_session import TableSession
from engine.play.table import local_table
from engine.rules.model.commands import EndTurn
from engine.rules.model.status import Phase
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from tests.net.field import line_up
from tests.ui.players import MousePlayer


class Sparing:
    """Keeps back other teams' views and squads, and the record until `release`."""

    def __init__(self, whole):
        self._whole = whole
        self.record = None
        self.seats = [whole.seats[0], replace(whole.seats[1], squad=None)]

    def __getattr__(self, name):
        assert name in vars(Session)
        return getattr(self._whole, name)

    def release(self):
        self.record = self._whole.record

    def view(self, team):
        assert self.record or team in self.teams
        return self._whole.view(team)

    def seen_events(self, team):
        assert team in self.teams
        return self._whole.seen_events(team)


def test_a_match_is_played_on_one_view_and_its_result_waits_for_the_record():
    setup, seats = line_up("human,normal", rounds=2)
    seats[1] = replace(seats[1], squad=Squad("Secret", (Recruit("guard", "Mole"),)))
    table = local_table(Match.begin(setup, 1, seats))
    player = MousePlayer(
        lambda app: BattleScreen(app, Sparing(TableSession(table, app.platform.storage)))
    )
    player.settle()
    player.press("Begin the battle")
    player.settle()
    while player.battle.players.status.phase is not Phase.OVER:
        player.carry_out(EndTurn(0))
        player.settle()
    player.wait(5, draw=True)
    assert player.top is player.battle
    player.battle.session.release()
    player.wait(draw=True)
    assert isinstance(player.top, ResultScreen)
    player.press("Watch replay")
    assert isinstance(player.top, ReplayScreen)
    assert player.top.display.cast.seats[1].squad.name == "Secret"
