"""The draft on the board, and the stroke that is being drawn on it."""

import pygame
from pygame import Rect, Vector2

from engine.content.maps.problems import Problem, find_problems, marches
from engine.content.maps.tile_lines import straight
from engine.errors import InputError
from engine.grid.bitboard import diamond
from engine.grid.position import Pos
from engine.render.board.projection import Projection
from engine.render.colour.palette import Light
from engine.render.scene import Item, Pattern, Scene, Wash
from engine.render.stills import map_scene
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import Land, land_of
from engine.ui.board_view import BoardView
from engine.ui.editor.area_edits import Area
from engine.ui.editor.draft import Draft
from engine.ui.editor.tools import Tool, Toolset
from engine.ui.i18n.translate import tr_message
from engine.ui.input.devices import Device
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_FOOTPRINT = Wash(theme.TEXT, fill=70)
_SELECTED = Wash((214, 40, 200), fill=110, pattern=Pattern.TILES)
"""In a colour that no ground, zone or minefield has."""
_OVERHANG = 1.4
_NUMBERED = diamond(0, 2)


class Drawing:
    """A stroke is drawn anew from the map it began on, so no tile is raised twice by one drag."""

    def __init__(self, app: App, draft: Draft, toolset: Toolset) -> None:
        self.draft = draft
        self.land = land_of(draft.map, draft.catalog)
        """With the stroke so far."""
        self.board = BoardView(app, self.land)
        self.problems: list[Problem] = []
        self.marches: list[list[int]] = []
        self._app = app
        self._toolset = toolset
        self._base = self.land
        self._track: list[Pos] = []
        self._held: tuple[bool, Area | None] = False, None
        """The selection as it was last previewed."""
        self._framed = False
        toolset.selection.forget()
        self._judge()

    def scene(self, ui: Ui, room: Rect) -> Scene:
        """`room` is the part of the window that no panel covers."""
        self._follow_draft()
        if not self._framed:
            self._frame(ui.pixels(room))
        land, toolset, cursor = self.land, self._toolset, self.board.cursor
        scene = map_scene(land, self._app.clock)
        for pos in {problem.pos for problem in self.problems if problem.pos is not None}:
            scene.badges[pos].append(Item("icon/danger", 1, Light.DAY, -8, -16))
        if area := toolset.selection.outline(land.map):
            scene.washes.append((land.grid.bits(area.tiles()), _SELECTED))
        if cursor is None or not ui.active:
            return scene
        scene.cursor = cursor
        under = (
            image for pos in toolset.footprint(land, cursor) for image in toolset.images(land, pos)
        )
        scene.washes.append((land.grid.bits(under), _FOOTPRINT))
        for pos in land.grid.around(cursor, _NUMBERED) if toolset.tool is Tool.HEIGHT else ():
            scene.badges[pos].append(Item(f"digit/{land.height(pos)}", None, Light.DAY))
        return scene

    def answer(self, ui: Ui) -> None:
        """Call it last in a pass, once the panels have taken what is theirs."""
        done, chosen = ui.input, self.board.steer(ui, units=False, left_pans=False)
        cursor = self.board.cursor
        if self._toolset.tool is Tool.SELECT:
            self._select(ui, chosen is not None)
            return
        if self._toolset.selection.outline(self.land.map):
            self._toolset.selection.forget()
            self._show(self.draft.map)
        if ui.inputs.device is not Device.MOUSE and chosen is not None:
            self._reach(ui, chosen)
            self.finish()
        elif cursor is not None and (
            done.press == pygame.BUTTON_LEFT or (self._track and done.moved)
        ):
            # A press on the minimap is for looking round, not for painting.
            if not ui.over_panel:
                self._reach(ui, cursor)
        elif cursor is not None and done.release == pygame.BUTTON_RIGHT and not done.dragged:
            self._pick_up(cursor)
        if pygame.BUTTON_LEFT not in ui.inputs.buttons or not ui.active:
            self.finish()

    def step_back(self, ui: Ui) -> None:
        """Lets go of what the select tool holds, before backing out can mean anything else."""
        if self._toolset.selection.outline(self.land.map) and ui.backed_out():
            self._toolset.selection.step_back()

    def finish(self) -> None:
        """Makes the stroke so far one step of the draft's history."""
        if self._track:
            self._track = []
            self.draft.change(self.land.map)
            self._follow_draft()

    def _select(self, ui: Ui, is_chosen: bool) -> None:
        selection, done, cursor = self._toolset.selection, ui.input, self.board.cursor
        is_on_board = cursor is not None and not ui.over_panel
        if cursor is not None:
            selection.point_at(cursor)
        is_pressed = is_chosen
        if ui.inputs.device is Device.MOUSE:
            ends_drag = done.release == pygame.BUTTON_LEFT and selection.is_busy
            begins = done.press == pygame.BUTTON_LEFT and is_on_board
            is_pressed = begins or (ends_drag and not selection.is_pasting)
        try:
            if is_pressed:
                selection.press(self.draft)
                self._take_draft()
            if (held := (selection.is_busy, selection.outline(self.draft.map))) != self._held:
                self._held = held
                self._show(selection.preview(self.draft.map))
        except InputError as error:
            ui.refusals.append(tr_message(error))

    def _reach(self, ui: Ui, pos: Pos) -> None:
        if self._track[-1:] == [pos]:
            return
        # A quick drag skips tiles between one event and the next.
        self._track += straight(self._track[-1], pos)[1:] if self._track else [pos]
        try:
            self._show(self._toolset.stroke(self._base, self._track))
        except InputError as error:
            ui.refusals.append(tr_message(error))

    def _pick_up(self, pos: Pos) -> None:
        if self._toolset.tool is Tool.HEIGHT:
            self._toolset.height = self.land.height(pos)
        else:
            self._toolset.tool, self._toolset.terrain = Tool.TERRAIN, self.land.terrain(pos).name

    def _follow_draft(self) -> None:
        if self.draft.map != self._base.map:
            self._toolset.selection.forget()
            self._take_draft()

    def _take_draft(self) -> None:
        if self.draft.map != self._base.map:
            self._track = []
            self._show(self.draft.map)
            self._base = self.land
            self._judge()

    def _judge(self) -> None:
        self.problems = list(find_problems(self.land))
        self.marches = [] if self.problems else marches(self.land)

    def _show(self, gamemap: GameMap) -> None:
        if gamemap == self.land.map:
            return
        if (gamemap.width, gamemap.height) != (self.land.map.width, self.land.map.height):
            self.board.cursor, self._framed = None, False
        self.land = Land(gamemap, self.draft.catalog)
        camera = self.board.camera
        camera.projection = Projection(self.land, camera.projection.turn)

    def _frame(self, room: Rect) -> None:
        """The closest view that loses only the map's corners, which the minimap still shows."""
        camera = self.board.camera
        left, top, right, bottom = camera.projection.bounds()
        fit = min(room.width / (right - left), room.height / (bottom - top))
        camera.zoom = max(int(fit * _OVERHANG), 1)
        aside = Vector2(room.center) - Vector2(self._app.window.size) / 2
        camera.focus = Vector2(left + right, top + bottom) / 2 - aside / camera.zoom
        self._framed = True
