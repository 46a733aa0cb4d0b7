"""The way by which one team's seen events reach its display."""

from engine.play.session.interface import Session
from engine.render.sprites.cast import Cast
from engine.rules.model.unit import Team
from engine.ui.battle.hud.names import is_bot
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.battle.turn_pacing import TurnPacer
from engine.ui.shell.app import App


class Watch:
    def __init__(self, app: App, session: Session, team: Team | None) -> None:
        cast, teams = Cast(session.setup, session.seats, session.story), session.setup.teams
        self.team = team
        self.own_sides = [side for side in session.humans if teams[side] == team]
        self.display = TeamDisplay(app, session.view(team), cast, self.own_sides)
        self._seen = session.seen_events(team)
        others = (side for side, other in enumerate(teams) if team not in (None, other))
        self._pacer = TurnPacer([side for side in others if is_bot(cast, side)], session.status)

    @property
    def is_current(self) -> bool:
        """Everything that the team has seen has been shown."""
        return not (self.display.playback.is_busy or self._pacer.is_down or self._seen.is_behind)

    def pull(self, seconds: float) -> None:
        self.display.playback.show(self._pacer.admit(self._seen.pull(), seconds))
