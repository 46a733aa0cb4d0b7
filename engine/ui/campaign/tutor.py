"""Showing the lesson that is due: its words, and an arrow at the thing meant."""

from math import sin

from pygame import Rect, Vector2

from engine.content.campaign.mission_file import PLAYER
from engine.content.campaign.story import Exercise, Lesson
from engine.grid.position import Pos
from engine.play.record import Record
from engine.render.board.projection import place_of
from engine.render.scene import Scene, Wash
from engine.rules.abilities.table import actions_by_name
from engine.ui.battle.hud.framing import LESSON, frame_squad
from engine.ui.battle.hud.toolbar import danger_box, main_box
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.orders.action_bar import action_box
from engine.ui.battle.orders.order_input import Step
from engine.ui.battle.orders.plans import natural_action
from engine.ui.campaign.lessons import due
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height
from engine.ui.toolkit.widgets import Ui

_MEANT = Wash((255, 226, 120), fill=110)
_WIDTH, _SIZE = LESSON.width, 17
_CLEAR_OF_BAR, _CLEAR_OF_ARROW = 116, 164
_ATTENTION = 10.0
_DOWN, _RIGHT, _LEFT = 0, 1, 3


class Tutor:
    def __init__(self, app: App, record: Record) -> None:
        self.lesson: Lesson | None = None
        self.is_wanted = True
        self._app = app
        self._record = record
        self._heeded: set[Lesson] = set()
        self._tile: Pos | None = None
        self._moment: object = None
        self._commands = 0

    def update(self, players: LocalPlayers) -> None:
        display, record = players.watch.display, self._record
        orders = players.controller.orders if players.controller else None
        # Looking at the danger is no command, and a player who plays on instead is let be.
        played_on, self._commands = len(record.entries) > self._commands, len(record.entries)
        looked = display.all_danger or display.pinned
        if self.lesson and self.lesson.deed == Exercise.DANGER and (looked or played_on):
            self._heeded.add(self.lesson)
        listening = self.is_wanted and players.is_ready and bool(orders or players.placement)
        moment = (
            listening,
            self._commands,
            len(self._heeded),
            orders and (orders.step, orders.plan, orders.is_offered),
        )
        if moment != self._moment:
            self._moment = moment
            self.lesson = due(record, display.view, orders, self._heeded) if listening else None
            self._aim(players)

    def toggle(self) -> None:
        self.is_wanted = not self.is_wanted

    def decorate(self, scene: Scene) -> None:
        if self._tile is not None:
            scene.washes.append((scene.land.grid.bit(self._tile), _MEANT))

    def show(self, ui: Ui, players: LocalPlayers) -> None:
        if self.lesson is None or not ui.active:
            return
        mouse, flag_key = ui.inputs.device is Device.MOUSE, ui.inputs.caption(Intent.FLAG)
        text = tr(
            self.lesson.text,
            click=tr("Click", "{click} in a lesson")
            if mouse
            else tr("Choose", "{click} in a lesson"),
            flag=tr("Right-click", "{flag} in a lesson")
            if mouse
            else tr("Press {key} on", "{flag} in a lesson", key=flag_key),
        )
        height = min(len(ui.lines(text, _WIDTH - 76, _SIZE)), 6) * line_height(_SIZE) + 24
        button = _button_for(ui, players, self.lesson)
        foot = ui.area.centerx, ui.area.bottom - (_CLEAR_OF_ARROW if button else _CLEAR_OF_BAR)
        card = Rect(0, 0, _WIDTH, height).move_to(midbottom=foot)
        self._app.toasts.shunned = card
        ui.plate(card, theme.INK, theme.GOLD, 235, bevel=False)
        ui.sprite(card.move_to(width=56), "icon/hint", 2, 0)
        ui.paragraph(Rect(card.x + 56, card.y + 12, _WIDTH - 76, height - 24), text, _SIZE)
        self._point(ui, players, self.lesson.deed, button)
        # The arrow bobs smoothly only while someone is there to see it.
        if self._app.unattended < _ATTENTION:
            self._app.stir()

    def _aim(self, players: LocalPlayers) -> None:
        lesson, display = self.lesson, players.watch.display
        before, self._tile = self._tile, lesson.tile if lesson else None
        if lesson and self._tile is None:
            meant = lesson.unit if lesson.target is None else lesson.target
            unit = None if meant is None else display.view.units.get(meant)
            self._tile = unit.pos if unit else None
        display.lesson_tile = self._tile
        if self._tile is not None and self._tile != before:
            display.board.camera.reveal(self._tile)
            squad = (unit for unit in display.view.soldiers() if unit.side == PLAYER)
            frame_squad(self._app.ui, display, squad)

    def _point(self, ui: Ui, players: LocalPlayers, deed: str, button: Rect | None) -> None:
        display, tile = players.watch.display, self._tile
        if button:
            self._draw_arrow(ui, button.midtop, _DOWN)
        elif tile is not None:
            # From above, the arrow would hide the number that gives a mine away.
            way, rise = (_LEFT, 0.0) if deed == Exercise.FLAG else (_DOWN, _headroom(players, tile))
            place = place_of(display.view.land, tile).raised(rise)
            self._draw_arrow(ui, ui.points(display.board.camera.window_point(place)), way)
        elif deed == Exercise.DANGER:
            self._draw_arrow(ui, danger_box(ui).midtop, _DOWN)
        elif deed == Exercise.POWER and (commander := display.view.setup.commander(PLAYER)):
            for spot in (spot for spot in ui.spots if spot.key == tr(commander.power_name)):
                self._draw_arrow(ui, spot.rect.midright, _LEFT)
        elif deed in (Exercise.END, Exercise.DEPLOY):
            self._draw_arrow(ui, main_box(ui).midleft, _RIGHT)

    def _draw_arrow(self, ui: Ui, tip: tuple[int, int], turns: int) -> None:
        back = Vector2(0, 5 * sin(self._app.clock * 5) - 28).rotate(-90 * turns)
        ui.sprite(Rect(tip + back, (0, 0)), "icon/pointer", 3, 0, turns=turns)


def _button_for(ui: Ui, players: LocalPlayers, lesson: Lesson) -> Rect | None:
    """The one in the action bar, if the lesson takes more than a click on its target."""
    orders = players.controller.orders if players.controller else None
    if not (orders and orders.plan and orders.step is Step.CHOICE):
        return None
    if lesson.deed == Exercise.WAIT:
        return action_box(ui, orders, None)
    action, unit = actions_by_name().get(lesson.deed), orders.plan.unit
    target = None if lesson.target is None else orders.view.units.get(lesson.target)
    is_natural = target is not None and natural_action(orders.view, unit, target) is action
    is_ready = action is not None and orders.aims.get(action)
    return action_box(ui, orders, action) if is_ready and not is_natural else None


def _headroom(players: LocalPlayers, tile: Pos) -> float:
    """How far above a tile is clear of any head or beacon there."""
    preview = players.controller.orders.preview if players.controller else None
    has_ghost = preview is not None and preview.plan.path[-1] == tile
    view = players.watch.display.view
    return 4.0 if has_ghost or view.unit_at(tile) or tile in view.setup.map.beacons else 0.0
