"""Everything that one team has on screen. In hot-seat each team has its own, camera and all."""

from collections.abc import Hashable

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.render.animation.playback import Playback
from engine.render.board import decals
from engine.render.lasting_marks import WATCHED
from engine.render.scene import Scene
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.ambush import watched_tiles
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.options import threatened
from engine.rules.queries.threats import Threats, in_its_turn, threats_to
from engine.ui.battle.hud.narrator import Narrator
from engine.ui.battle.orders.highlights import COUNTED, DANGER
from engine.ui.battle.recap import TurnRecap
from engine.ui.board_view import BoardView
from engine.ui.shell.app import App
from engine.ui.shell.settings import Speed
from engine.ui.toolkit.widgets import Ui

_PACES = {Speed.NORMAL: 1.0, Speed.FAST: 2.2, Speed.OFF: 2.2}


class TeamDisplay:
    def __init__(self, app: App, view: View, cast: Cast, own_sides: list[Side]) -> None:
        self.cast = cast
        self.own_sides = own_sides
        self.board = BoardView(app, view.land)
        self.narrator = Narrator(cast, own_sides)
        self.all_danger = False
        self.pinned: set[UnitId] = set()
        """The enemies whose threats stay on show."""
        self.log_open = False
        self.shows_threats = True
        """Not where the enemy never has a turn."""
        self.offered: set[Hashable] = set()
        """The decisions that have been brought up unasked, which happens once for each."""
        self.studied: UnitId | None = None
        """The unit last pointed at. Its card stays, so that the pointer can reach it."""
        self.lesson_tile: Pos | None = None
        """The one that a lesson points at."""
        self.recap = TurnRecap(own_sides)
        self._app = app
        self._zones: dict[UnitId, Bits] = {}
        self._threats: dict[tuple[Unit, ...], Threats] = {}
        self.playback = self.restart(view)
        # On a large map each takes several frames, which would be felt at the first pointing.
        for stats in view.land.classes.values():
            view.land.footing(stats)
        decals.prepare()

    @property
    def view(self) -> View:
        return self.playback.view

    def restart(self, view: View) -> Playback:
        """Jumps to another moment, with nothing of the last still moving."""
        self.playback = Playback(view, self.cast)
        # A listener that held the display would keep its pictures until the collector next ran.
        zones, threats = self._zones, self._threats
        self.playback.listeners += [self.narrator.hear, self.recap.hear]
        self.playback.listeners += [lambda *_: zones.clear(), lambda *_: threats.clear()]
        self.narrator.hush()
        zones.clear()
        threats.clear()
        return self.playback

    def update(
        self, seconds: float, has_input: bool, haste: float = 1, in_full: bool = False
    ) -> None:
        """`in_full` is at the normal speed, whatever the settings say."""
        app, playback = self._app, self.playback
        speed = Speed.NORMAL if in_full else app.settings.animations
        pace = _PACES[speed] * haste
        playback.choreography.is_lively = not app.settings.reduced_motion
        instant = speed is Speed.OFF
        self.narrator.run(seconds, pace)
        if playback.is_moving or self.narrator.is_moving:
            app.stir()
        app.ui.sounds += playback.skip() if instant else playback.run(seconds * pace)
        if playback.choreography.focus is not None:
            self.board.camera.reveal(playback.choreography.focus)
            playback.choreography.focus = None
        self.board.update(seconds, has_input)

    def scene(self, pointed: Pos | None) -> Scene:
        """With the danger zones that are on, and that of any enemy on the pointed tile.

        A match that is over has neither dangers nor a cursor.
        """
        scene, view = self.playback.scene(self._app.clock), self.view
        if view.status.phase is Phase.OVER:
            return scene
        scene.cursor = self.board.cursor
        grid = view.land.grid
        # On a turned, terraced board it is not obvious which eight tiles a number counts.
        if scene.cursor is not None and view.chart.number(scene.cursor):
            scene.washes.append((grid.surround(grid.bit(scene.cursor)), COUNTED))
        watched = danger = 0
        for unit in () if self.playback.is_busy else view.units.values():
            wanted = self.all_danger or unit.id in self.pinned or unit.pos == pointed
            if unit.waiting and (self.all_danger or unit.pos == scene.cursor):
                watched |= watched_tiles(view.land, view.stats(unit), unit.pos, unit.facing)
            if wanted and view.team_of(unit) != view.team:
                if unit.id not in self._zones:
                    self._zones[unit.id] = threatened(view, in_its_turn(view, unit))
                danger |= self._zones[unit.id]
        scene.washes.append((danger & view.land.walkable, DANGER))
        if watched:
            scene.washes.append((watched, WATCHED))
        return scene

    def threats_to(self, unit: Unit, view: View | None = None) -> Threats:
        """To one of the team's own, once the board is still. `view` may suppose a plan done."""
        view = view or self.view
        is_ours = view.team_of(unit) == view.team and unit.id in view.units and not unit.decoy
        is_due = self.shows_threats and view.status.phase is Phase.BATTLE
        if not (is_ours and is_due) or self.playback.is_busy:
            return {}
        if (key := (unit, *view.units.values())) not in self._threats:
            self._threats[key] = threats_to(view, unit)
        return self._threats[key]

    def toggle_log(self) -> None:
        self.log_open = not self.log_open

    def draw(self, ui: Ui, scene: Scene) -> None:
        self.board.draw(ui, scene)
        self.narrator.draw(ui, self.board.camera, self._app.settings.reduced_motion)
