"""Who is at the window: which team is on screen, and which human has the controls."""

from collections.abc import Hashable

from engine.grid.position import Pos
from engine.play.record import squad_of
from engine.play.session.interface import Session
from engine.rules.mechanics.blaze import is_decided
from engine.rules.model.commands import Flag
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import Side
from engine.ui.battle.handover import HandoverScreen
from engine.ui.battle.orders.controller import Controller
from engine.ui.battle.orders.squad_placement import SquadPlacement
from engine.ui.battle.watch import Watch
from engine.ui.shell.app import App


class LocalPlayers:
    """For one revision of a session."""

    def __init__(self, app: App, session: Session) -> None:
        self.session = session
        self._app = app
        self._revision = session.revision
        self._watches = {team: Watch(app, session, team) for team in session.teams}
        self.watch = self._watches[session.teams[0]]
        self.controller: Controller | None = None
        self.placement: SquadPlacement | None = None
        self.is_hot_seat = len(self._watches) > 1
        self.is_covered = self.is_hot_seat
        """Nobody is known to be at the keyboard of a hot-seat match until they say so."""

    @property
    def is_stale(self) -> bool:
        return self.session.revision != self._revision

    @property
    def is_ready(self) -> bool:
        """The board shows the match as it is, and no command of ours is under way."""
        return not self.is_covered and self.watch.is_current and not self.session.is_sending

    @property
    def status(self) -> Status:
        """As far as it has been shown."""
        return self.session.status if self.is_covered else self.watch.display.view.status

    @property
    def acting_side(self) -> Side | None:
        """Of the sides on screen that still play: the one that is awaited, or else the first."""
        status = self.status
        playing = [side for side in self.watch.own_sides if status.playing[side]]
        side = min(playing, key=lambda side: side not in status.awaited(), default=None)
        return None if self.is_covered else side

    def premises(self) -> set[Hashable]:
        """They follow what has been shown, so that a menu which closes tells nothing of the fog.

        Only the end of a human's own turn counts at once, since an order would come too late.
        """
        shown, now, humans = self.status, self.session.status, self.session.humans
        if shown.phase is Phase.OVER:
            return set()
        awaited = {*shown.awaited()} & {*now.awaited()} if shown.round == now.round else set()
        return {
            ("unfinished", self._revision),
            *(["decided"] if is_decided(self.watch.display.view) else []),
            *(("playing", side) for side in humans if shown.playing[side]),
            *(("turn", shown.round, side) for side in humans if side in awaited),
        }

    def update(self, seconds: float, animate: bool, has_input: bool) -> None:
        if not self.is_covered:
            self.watch.pull(seconds)
            if animate:
                self.watch.display.update(seconds, has_input)
        if has_input and (self.is_ready or self.is_covered):
            self._give_controls()
        elif self.is_ready and self.controller and self.controller.orders.side != self.status.side:
            # The turn has passed on under a menu.
            self.rest()
            self.controller = None
        if self.controller and self.is_ready:
            self.controller.adviser.collect()
        else:
            self.rest()

    def rest(self) -> None:
        """Drops whatever was being planned."""
        if self.controller:
            self.controller.reset()
            self.controller.adviser.drop()

    def reveal_all(self) -> None:
        """For when the session has its record."""
        self.is_covered = False
        self.watch.display.restart(self.session.view(None))

    def flag(self, pos: Pos) -> None:
        """Outside the player's own turn."""
        if self.watch.own_sides and not self.session.is_sending:
            planted = pos not in self.session.view(self.watch.team).chart.flags
            self.session.send(Flag(self.watch.own_sides[0], pos, planted))

    def _give_controls(self) -> None:
        own_sides = self.watch.own_sides
        awaited = [side for side in self.status.awaited() if side in self.session.humans]
        side = min(awaited, key=lambda side: side not in own_sides, default=None)
        if side is None or self.is_covered or side not in own_sides:
            self.controller = self.placement = None
            if side is not None:
                self._hand_over(side)
        elif self.status.phase is Phase.DEPLOY:
            self._deploy(side)
        else:
            self._command(side)

    def _hand_over(self, side: Side) -> None:
        def arrive() -> None:
            self.watch, self.is_covered = self._watches[self.session.setup.teams[side]], False

        self.is_covered = True
        self._app.push(HandoverScreen(self._app, self.watch.display.cast, side, arrive))

    def _deploy(self, side: Side) -> None:
        display = self.watch.display
        if self.placement is None or self.placement.side != side:
            squad = squad_of(self.session.setup, self.session.seats, side)
            self.placement = SquadPlacement(display.view, side, squad)
            display.board.point_at(self.placement.units()[0].pos)

    def _command(self, side: Side) -> None:
        display, self.placement = self.watch.display, None
        if self.controller is None or self.controller.orders.side != side:
            self.controller = Controller(self._app, display, side, self.session.send)
            display.board.point_at(
                next(u.pos for u in display.view.units.values() if u.side == side)
            )
        else:
            self.controller.resume()
        if self.is_ready:
            self.controller.side_orders.offer()
