"""A piece of board as a picture behind a screen, and the people and things that stand on it."""

from pygame import Rect, Vector2

from engine.content.expedition.rulebook import Rulebook
from engine.content.expedition.soldier import class_named
from engine.content.squad import Recruit
from engine.grid.position import Facing, Pos
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.board.projection import Place, place_of
from engine.render.scene import Figure, Item, Scene, beat
from engine.render.sprites.cast import looks_of
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import Land
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui


class Diorama:
    def __init__(self, app: App, book: Rulebook, gamemap: GameMap) -> None:
        self.land = Land(gamemap, book.catalog)
        self._app, self._book = app, book
        self._painter = BoardPainter(app.paints)
        self._camera = Camera(self.land, app.window.size)

    def scene(self) -> Scene:
        return Scene(self.land, self.land.grid.everywhere, clock=self._app.clock)

    def aim(self, ui: Ui, place: Place, room: Rect) -> None:
        """Puts a place in the middle of the room."""
        camera = self._camera
        camera.size = ui.surface.size
        camera.zoom = max(int(2 * ui.scale + 0.2), 1)
        aside = Vector2(ui.pixels(room).center) - Vector2(camera.size) / 2
        camera.focus = Vector2(camera.projection.point(place)) - aside / camera.zoom

    def draw(self, ui: Ui, scene: Scene) -> None:
        if ui.drawing:
            self._painter.paint(ui.surface, self._camera, scene)

    def point(self, ui: Ui, pos: Pos) -> tuple[int, int]:
        return ui.points(self._camera.window_point(place_of(self.land, pos)))

    def figure(self, who: Recruit, pos: Pos, facing: Facing, colour: int = 0) -> Figure:
        look, frame = class_named(self._book, who.kind).look, beat(self._app.clock) + pos % 7
        place = place_of(self.land, pos)
        return Figure(look, looks_of(who), colour, facing, place, (pos,), frame=frame)

    def prop(self, name: str) -> Item:
        return Item(self._app.paints.frame(name, beat(self._app.clock)), 0)
