"""Showing the lesson that is due: its words, and an arrow at the thing meant."""

from math import sin

from pygame import Rect

from engine.content.campaign.story import Deed, Lesson
from engine.grid.position import Pos
from engine.render.projection import place_of
from engine.render.scene import Scene, Wash
from engine.ui import theme
from engine.ui.app import App
from engine.ui.battle.sitting import Sitting
from engine.ui.battle.toolbar import button_for
from engine.ui.bindings import Intent
from engine.ui.campaign.lessons import due
from engine.ui.canvas import line_height
from engine.ui.inputs import Device
from engine.ui.widgets import Ui
from engine.ui.words import tr

_MEANT = Wash((255, 226, 120), fill=110)
_BUTTONS = {Deed.END: Intent.END_TURN, Deed.DEPLOY: Intent.END_TURN, Deed.DANGER: Intent.DANGER}
_WIDTH, _SIZE = 600, 17


class Tutor:
    def __init__(self, app: App) -> None:
        self.lesson: Lesson | None = None
        self.is_wanted = True
        self._app = app
        self._heeded: set[Lesson] = set()
        self._tile: Pos | None = None
        self._moment: object = None
        self._commands = 0

    def update(self, sitting: Sitting) -> None:
        outlook, record = sitting.watch.outlook, sitting.match.record
        orders = sitting.commander.orders if sitting.commander else None
        # Looking at the danger is no command, and a player who plays on instead is let be.
        played_on, self._commands = len(record.entries) > self._commands, len(record.entries)
        looked = outlook.all_danger or outlook.pinned
        if self.lesson and self.lesson.deed is Deed.DANGER and (looked or played_on):
            self._heeded.add(self.lesson)
        listening = self.is_wanted and sitting.is_ready and bool(orders or sitting.muster)
        moment = listening, self._commands, len(self._heeded), orders and (orders.step, orders.plan)
        if moment != self._moment:
            self._moment = moment
            self.lesson = due(record, outlook.view, orders, self._heeded) if listening else None
            self._aim(sitting)

    def toggle(self) -> None:
        self.is_wanted = not self.is_wanted

    def decorate(self, scene: Scene) -> None:
        if self._tile is not None:
            scene.washes.append((scene.land.grid.bit(self._tile), _MEANT))

    def show(self, ui: Ui, sitting: Sitting) -> None:
        if self.lesson is None or not ui.active:
            return
        mouse, flag_key = ui.inputs.device is Device.MOUSE, ui.inputs.caption(Intent.FLAG)
        text = tr(
            self.lesson.text,
            click=tr("Click") if mouse else tr("Choose"),
            flag=tr("Right-click") if mouse else tr("Press {key} on", key=flag_key),
        )
        height = min(len(ui.lines(text, _WIDTH - 76, _SIZE)), 6) * line_height(_SIZE) + 24
        card = Rect(0, 0, _WIDTH, height).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 102))
        ui.plate(card, theme.INK, theme.GOLD, 235, bevel=False)
        ui.sprite(card.move_to(width=56), "icon/hint", 2, 0)
        ui.paragraph(Rect(card.x + 56, card.y + 12, _WIDTH - 76, height - 24), text, _SIZE)
        if tip := self._tip(ui, sitting, self.lesson):
            bob = round(5 * sin(self._app.clock * 5))
            ui.sprite(Rect(0, 0, 48, 48).move_to(midbottom=tip).move(0, bob), "icon/pointer", 3, 0)
            self._app.stir()

    def _aim(self, sitting: Sitting) -> None:
        lesson, outlook = self.lesson, sitting.watch.outlook
        before, self._tile = self._tile, lesson.tile if lesson else None
        if lesson and self._tile is None:
            meant = lesson.unit if lesson.target is None else lesson.target
            unit = None if meant is None else outlook.view.units.get(meant)
            self._tile = unit.pos if unit else None
        if self._tile is not None and self._tile != before:
            outlook.board.camera.reveal(self._tile)

    def _tip(self, ui: Ui, sitting: Sitting, lesson: Lesson) -> tuple[int, int] | None:
        """Where the arrow's point goes."""
        if self._tile is None:
            intent = _BUTTONS.get(lesson.deed)
            return button_for(ui, intent).midtop if intent else None
        outlook = sitting.watch.outlook
        plan = sitting.commander.orders.preview if sitting.commander else None
        has_ghost = plan is not None and plan.plan.path[-1] == self._tile
        is_aimed_at = plan is not None and plan.plan.target == self._tile
        rise = 8.5 if is_aimed_at else 5.5 if has_ghost or outlook.view.unit_at(self._tile) else 0.5
        place = place_of(outlook.view.land, self._tile).raised(rise)
        return ui.points(outlook.board.camera.window_point(place))
