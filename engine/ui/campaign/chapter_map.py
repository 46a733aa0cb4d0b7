"""A chapter as a small board: a beacon for each mission, lit once it is won."""

from collections.abc import Sequence
from math import dist

from pygame import Rect, Vector2

from engine.content.campaign.folder import Campaign, Chapter
from engine.content.campaign.story import Level, Person
from engine.content.maps.map_reader import read_map
from engine.grid.position import Facing, Pos, pack, unpack
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.board.projection import place_of
from engine.render.colour.palette import Light
from engine.render.scene import Figure, Item, Scene, beat
from engine.render.sprites.cast import looks_of
from engine.rules.model.land import land_of
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui

_MARGIN = 110


class ChapterMap:
    """Raises InputError if the chapter has no map and its first mission's cannot be read."""

    def __init__(self, app: App, campaign: Campaign, chapter: Chapter) -> None:
        first = campaign.folder / chapter.missions[0] / "map.toml"
        gamemap = chapter.map or read_map(first, campaign.catalog)
        count, (width, height) = len(chapter.missions), (gamemap.width, gamemap.height)
        shares = [(number + 0.5) / count for number in range(count)]
        in_a_row = [pack(int(width * share), int(height * (1 - share))) for share in shares]
        self.chapter = chapter
        self._stops = chapter.stops or tuple(in_a_row)
        self._app = app
        self._land = land = land_of(gamemap, campaign.catalog)
        self._painter = BoardPainter(app.paints)
        self._camera = Camera(land, app.window.size)
        across = [self._camera.projection.centre(pos)[0] for pos in self._stops]
        self._middle = Vector2((min(across) + max(across)) / 2, self._camera.focus.y)
        self._regions = [0] * count
        for pos in land.grid:
            nearest = min(range(count), key=lambda n: dist(unpack(pos), unpack(self._stops[n])))
            self._regions[nearest] |= land.grid.bit(pos)

    def draw(
        self,
        ui: Ui,
        room: Rect,
        is_open: Sequence[bool],
        wins: Sequence[Level | None],
        party: Sequence[Person],
        at: int,
    ) -> None:
        """In the middle of `room`, with fog over what is locked and the party at one stop."""
        if not ui.drawing:
            return
        camera, clock = self._camera, self._app.clock
        camera.resize(ui.surface.size)
        aside = Vector2(ui.pixels(room).center) - Vector2(camera.size) / 2
        # A road too long for the room slides, to keep the party's stop in it.
        here = camera.projection.centre(self._stops[at])[0]
        reach = ui.pixels(room.inflate(-_MARGIN, 0)).width / 2 / camera.zoom
        middle = Vector2(min(max(self._middle.x, here - reach), here + reach), self._middle.y)
        camera.focus = middle - aside / camera.zoom
        lit = sum(region for region, reached in zip(self._regions, is_open, strict=True) if reached)
        scene = Scene(self._land, lit, self._land.grid.spread(lit) & ~lit, clock)
        for pos, won, reached in zip(self._stops, wins, is_open, strict=True):
            tower, colour = (
                (f"beacon/lit/{beat(clock) % 4}", 0) if won else ("beacon/unlit/0", None)
            )
            scene.uprights[pos].append(Item(tower, colour, Light.DAY if reached else None))
        scene.figures = list(map(self._figure, party, self._beside(self._stops[at])))
        self._painter.paint(ui.surface, camera, scene)

    def above(self, ui: Ui, stop: int) -> tuple[int, int]:
        """The point just over a beacon's flame."""
        place = place_of(self._land, self._stops[stop]).raised(6)
        return ui.points(self._camera.window_point(place))

    def _beside(self, stop: Pos) -> list[Pos]:
        """Nearest first, and in front before behind."""
        land, (x, y) = self._land, unpack(stop)
        near = land.grid.spread(land.grid.bit(stop), 3) & land.walkable
        tiles = (pos for pos in land.grid.positions(near) if pos not in self._stops)
        return sorted(tiles, key=lambda pos: dist(unpack(pos), (x + 0.4, y + 0.5)))

    def _figure(self, person: Person, pos: Pos) -> Figure:
        look, looks = self._land.classes[person.recruit.kind].look, looks_of(person.recruit)
        frame = beat(self._app.clock) + pos % 7
        return Figure(look, looks, 0, Facing.SOUTH, place_of(self._land, pos), (pos,), frame=frame)
