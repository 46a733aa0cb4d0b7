"""A board that the player can look around and point at, directly or on its minimap."""

import pygame
from pygame import Rect, Vector2

from engine.grid.position import Facing, Pos, pack
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.minimap.map_painter import Minimap
from engine.render.scene import Scene
from engine.rules.model.land import Land
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui

SIDEBAR = 196
"""The width of the small minimap and the buttons under it."""

_PAN_SPEED = 330
_EDGE = 3
_WAYS = {
    Intent.UP: Facing.NORTH,
    Intent.RIGHT: Facing.EAST,
    Intent.DOWN: Facing.SOUTH,
    Intent.LEFT: Facing.WEST,
}


class BoardView:
    """In each pass call `draw`, then lay out any panels, and last call `steer`."""

    def __init__(self, app: App, land: Land) -> None:
        self._app = app
        self.camera = Camera(land, app.window.size)
        self.painter = BoardPainter(app.paints)
        self.cursor: Pos | None = None
        self.large_map = False
        self.minimap: Minimap | None = None
        self._towers: list[tuple[Pos, str]] = []
        self._was_drawn = False
        self._resting_at: tuple[int, int] | None = None
        self._lacks_map = False

    @property
    def is_catching_up(self) -> bool:
        return self.painter.is_catching_up or self._lacks_map

    def update(self, seconds: float, has_input: bool) -> None:
        app, camera = self._app, self.camera
        # A window that is not being drawn would never catch up, and so never rest.
        if self.is_catching_up and has_input and self._was_drawn:
            app.stir()
        self._was_drawn = False
        if app.settings.reduced_motion:
            camera.arrive()
        if camera.is_gliding:
            camera.glide(seconds)
            app.stir()
        if not (has_input and app.inputs.has_focus) or app.ui.editing:
            return
        push = app.inputs.panning()
        x, y = app.inputs.mouse
        if app.settings.edge_panning and app.inputs.device is Device.MOUSE and min(x, y) >= 0:
            width, height = camera.size
            push += Vector2((x >= width - _EDGE) - (x < _EDGE), (y >= height - _EDGE) - (y < _EDGE))
        if push:
            camera.pan(*push * _PAN_SPEED * camera.zoom * seconds)
            app.stir()

    def draw(self, ui: Ui, scene: Scene) -> None:
        self.minimap = None
        self.camera.resize(self._app.window.size)
        if ui.drawing:
            self._was_drawn, self._towers = True, _towers(scene)
            self.painter.paint(self._app.window, self.camera, scene, self._app.allowance)

    def touch_up(self, scene: Scene) -> list[Rect]:
        self._was_drawn = True
        return self.painter.touch_up(self._app.window, self.camera, scene, self._app.allowance)

    def show_minimap(self, ui: Ui, scene: Scene) -> Rect:
        """In the top right corner, with the camera's buttons. Returns all the room it took."""
        frame = Rect(0, 0, SIDEBAR, SIDEBAR)
        if self.large_map:
            side, projection = min(ui.area.height - 230, 560), self.camera.projection
            shape = Rect(0, 0, projection.columns, projection.rows).fit((0, 0, side, side))
            frame.size = max(shape.width + 12, SIDEBAR), max(shape.height + 12, SIDEBAR)
        frame.topright = ui.area.right - 12, 12
        self.camera.make_room(ui.pixels(frame).width if self.large_map else 0)
        ui.panel(frame)
        self.minimap = Minimap(ui.pixels(frame.inflate(-12, -12)), self.camera, self.large_map)
        if ui.drawing:
            allowance = self._app.allowance / (6 if self.painter.is_catching_up else 2)
            self._lacks_map = not self.minimap.paint(ui.surface, ui.paints, scene, allowance)
        strip = [Rect(frame.right - SIDEBAR + 50 * n, frame.bottom + 4, 46, 36) for n in range(4)]

        def tool(box: Rect, icon: str, intent: Intent, tip: str) -> bool:
            return ui.button(box, icon=icon, intent=intent, tip=tip, focusable=False)

        self.large_map ^= tool(strip[0], "map", Intent.MAP, tr("Large map"))
        if tool(strip[1], "camera", Intent.TURN_RIGHT, tr("Turn the board")):
            self.camera.turn_by(1)
        if tool(strip[2], "minus", Intent.ZOOM_OUT, tr("Zoom out")):
            self._zoom(-1)
        if tool(strip[3], "plus", Intent.ZOOM_IN, tr("Zoom in")):
            self._zoom(1)
        return frame.union(strip[0])

    def steer(
        self, ui: Ui, *, units: bool = True, arrows: bool = True, left_pans: bool = True
    ) -> Pos | None:
        """Moves the camera and the cursor, and returns the tile that was chosen, if one was.

        With `units`, pointing at something that stands on a tile means that tile.
        """
        done, camera = ui.input, self.camera
        if turn := ui.take(Intent.TURN_RIGHT) - ui.take(Intent.TURN_LEFT):
            camera.turn_by(turn)
        if zoom := ui.take(Intent.ZOOM_IN) - ui.take(Intent.ZOOM_OUT):
            self._zoom(zoom)
        if done.wheel and not ui.over_panel:
            self._zoom(1 if done.wheel > 0 else -1, ui.inputs.mouse)
        grips = ui.inputs.buttons - (set() if left_pans else {pygame.BUTTON_LEFT})
        if done.dragged and grips and not ui.over_panel:
            camera.pan(-done.drag[0], -done.drag[1])
        if ui.active and ui.inputs.device is Device.MOUSE:
            return self._point(ui, units)
        for intent, way in _WAYS.items() if arrows else ():
            if ui.take(intent):
                self._nudge(way)
        return self.cursor if arrows and ui.take(Intent.CONFIRM) else None

    def standing_at(self, pixel: tuple[int, int]) -> Pos | None:
        """The tile of the unit, gauge, mine number or beacon that is drawn there."""
        point, paints = self.camera.art_point(pixel), self._app.paints
        if (pos := self.painter.tile_under(point)) is not None:
            return pos
        projection = self.camera.projection
        for pos, sprite in sorted(self._towers, key=lambda tower: -projection.depth(tower[0])):
            image, x, y = paints.stamp(sprite, paints.tint()).at(*projection.centre(pos))
            inner = point[0] - x, point[1] - y
            is_within = image.get_rect().collidepoint(inner)
            if is_within and tuple(image.get_at(inner)) != image.get_colorkey():
                return pos
        return None

    def point_at(self, pos: Pos) -> None:
        """Puts the cursor on a tile, and the tile in view. It stays until the mouse moves."""
        self.cursor, self._resting_at = pos, self._app.inputs.mouse
        self.camera.reveal(pos)

    def point_at_middle(self) -> None:
        """Where the arrows are busy with buttons, keys and pads point by panning."""
        if self._app.inputs.panning():
            self.cursor = self.camera.pick(self.camera.middle)

    def _zoom(self, steps: int, anchor: tuple[int, int] | None = None) -> None:
        """Of a map too large ever to fit, the last step out is the large minimap."""
        before = self.camera.zoom
        self.camera.zoom_by(steps, anchor)
        if steps < 0 and self.camera.zoom == before and not self.camera.shows_all:
            self.large_map = True

    def _point(self, ui: Ui, units: bool) -> Pos | None:
        mouse = ui.inputs.mouse
        if mouse == self._resting_at and not ui.input.release:
            return None
        self._resting_at = None
        on_map = self.minimap.pick(mouse) if self.minimap else None
        if on_map is not None or ui.over_panel or min(mouse) < 0:
            self.cursor = on_map
        else:
            body = self.standing_at(mouse) if units else None
            self.cursor = self.camera.pick(mouse) if body is None else body
        if on_map is not None and ui.input.dragged and ui.inputs.buttons:
            self.camera.centre_on(on_map)
        if ui.input.release != pygame.BUTTON_LEFT or ui.input.dragged:
            return None
        if on_map is not None:
            self.camera.reveal(on_map)
        return self.cursor

    def _nudge(self, way: Facing) -> None:
        projection = self.camera.projection
        grid = projection.land.grid
        if self.cursor is None:
            middle = self.camera.pick(self.camera.middle)
            self.point_at(pack(0, 0) if middle is None else middle)
        elif (step := grid.step(self.cursor, projection.meant(way))) is not None:
            self.point_at(step)


def _towers(scene: Scene) -> list[tuple[Pos, str]]:
    """Each in its first frame, so that what the pointer is on does not flicker with the flame."""
    return [
        (pos, item.sprite.rpartition("/")[0] + "/0")
        for pos in scene.land.map.beacons
        for item in scene.uprights.get(pos, ())
        if item.sprite.startswith("beacon/")
    ]
