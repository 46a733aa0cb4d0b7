"""People at the window. Each has one device, and reaches the game only through input events."""

import time
from collections import deque

import pygame
from pygame import Event

from engine.grid.position import Facing, bearing
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.board.projection import in_diamond, place_of
from engine.rules.model.commands import Act, Claim, EndTurn, Move, NameBlaze, UsePower, Wait
from engine.rules.model.unit import Stage
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.orders.order_input import Step
from engine.ui.input.bindings import DEFAULTS, DIRECTIONS, PAD_BUTTONS, Intent
from engine.ui.shell.launch import make_app
from engine.ui.shell.platform import DESKTOP
from engine.ui.shell.settings import Settings, save_settings
from engine.ui.toolkit.dialog import Dialog
from engine.ui.toolkit.focus import neighbour

FRAME = 1 / 30
PATIENCE = 40


class Player:
    def __init__(self, first=None, platform=DESKTOP, **settings):
        if settings:
            save_settings(Settings(**settings))
        self.app = make_app(None, first, platform)
        self.wait()

    @property
    def top(self):
        return self.app.top

    @property
    def battle(self):
        return next(screen for screen in self.app.screens if isinstance(screen, BattleScreen))

    @property
    def match(self):
        """The truth, which no screen can reach."""
        return self.battle.session.table.match

    @property
    def orders(self):
        return self.battle.players.controller.orders

    @property
    def side_orders(self):
        return self.battle.players.controller.side_orders

    @property
    def toast(self):
        return self.app.toasts.showing[-1].text

    def wait(self, seconds=FRAME, draw=False):
        self.app.step([], seconds, draw)

    def send(self, kind, **fields):
        self.app.step([Event(kind, **fields)], 0.001, draw=False)

    def picture(self):
        self.wait(0, draw=True)
        return pygame.image.tobytes(self.app.window, "RGB")

    def until(self, condition, seconds=0.1):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"it never happened; the screen is {self.top}"
            self.wait(seconds)

    def settle(self):
        """Until the battle has nothing more to show, or another screen is over it."""
        battle = self.battle
        for _ in range(3):
            self.wait()
            self.until(lambda: self.top is not battle or battle.players.is_ready)
        battle.display.board.camera.arrive()

    def widgets(self):
        return [spot.key for spot in self.app.ui.spots]

    def carry_out(self, command):
        """Gives one command, as a player would. Anything already chosen is first let go."""
        while self.orders.step is not Step.IDLE or self.side_orders.aiming:
            self.back()
        if isinstance(command, NameBlaze | UsePower | Claim):
            self._decide(command)
            return
        if isinstance(command, EndTurn):
            self.do(Intent.END_TURN, "End turn")
            if isinstance(self.top, Dialog):
                self.press("End turn")
            return
        unit = self.orders.view.units[command.unit]
        self.choose(unit.pos)
        if isinstance(command, Move):
            for pos in command.path[1:]:
                self.point(pos)
            self.choose(command.path[-1])
            self.press("Move")
            return
        if unit.stage is Stage.READY:
            self.choose(unit.pos)
        if isinstance(command, Act):
            self.press(ABILITY_LOOKS[command.action].label)
            self.choose(command.target)
        elif isinstance(command, Wait):
            if self.orders.step is Step.CHOICE:
                self.press("Wait" if "Wait" in self.widgets() else "Lie in wait")
            self.choose(self.orders.view.land.grid.step(unit.pos, command.facing))

    def _decide(self, command):
        if isinstance(command, UsePower):
            self.do(Intent.POWER, self.orders.view.setup.commander(command.side).power_name)
            return self.press("Use it") if command.target is None else self.choose(command.target)
        if isinstance(command, Claim):
            self.do(Intent.BLAZE, "End the match")
            return self.press("End the match")
        self.do(Intent.BLAZE, "Name the blaze")
        if self.side_orders.target != command.beacon:
            self.choose(command.beacon)
        return self.choose(command.beacon)


class MousePlayer(Player):
    def move_to(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.hold(pixel, button)
        self.let_go(pixel, button)

    def hold(self, pixel, button=pygame.BUTTON_LEFT):
        self.move_to(pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)

    def let_go(self, pixel, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def press(self, *keys):
        for key in keys:
            assert key in self.widgets()
            rect = next(spot.rect for spot in self.app.ui.spots if spot.key == key)
            box = self.app.ui.pixels(rect)
            self.click((box.x + box.width * 5 // 8, box.centery))

    def do(self, intent, key):
        self.press(key)

    def back(self):
        self.click((100, 40), pygame.BUTTON_RIGHT)

    def point(self, pos):
        self.move_to(self.pixel_of(pos))

    def choose(self, pos, button=pygame.BUTTON_LEFT):
        self.click(self.pixel_of(pos), button)

    def pixel_of(self, pos):
        """A part of the tile that nothing stands in front of."""
        board = self.battle.display.board
        camera = board.camera
        self.wait(0, draw=True)
        x, y = camera.window_point(place_of(camera.projection.land, pos))
        spots = [
            (dx, dy) for dy in range(8, -9, -4) for dx in range(-18, 19, 6) if in_diamond(dx, dy)
        ]
        pixels = ((x + dx * camera.zoom, y + dy * camera.zoom) for dx, dy in spots)
        return next(
            pixel
            for pixel in pixels
            if camera.pick(pixel) == pos and board.standing_at(pixel) in (None, pos)
        )


class MinimapPlayer(MousePlayer):
    def pixel_of(self, pos):
        return self.battle.display.board.minimap.square(pos).center


class KeyboardPlayer(Player):
    def tap(self, *names):
        for name in names:
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0)
            self.send(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)

    def do(self, intent, key=""):
        self.tap(DEFAULTS[intent].key)

    def back(self):
        self.do(Intent.CANCEL)

    def press(self, *keys):
        for key in keys:
            for way in self._way_to(key):
                self.do(way)
            assert self.top.focus == key
            self.do(Intent.CONFIRM)

    @property
    def board(self):
        return self.battle.display.board

    def point(self, pos):
        board = self.board
        ways = dict(zip(Facing, (Intent.UP, Intent.RIGHT, Intent.DOWN, Intent.LEFT), strict=True))
        while board.cursor != pos:
            self.do(ways[board.camera.projection.shown(bearing(board.cursor, pos))])

    def choose(self, pos):
        self.point(pos)
        self.do(Intent.CONFIRM)

    def _way_to(self, key):
        """Up and down where they will do, since left and right also change values."""
        spots = {spot.key: spot for spot in self.app.ui.spots if spot.focusable}
        for intents in ((Intent.UP, Intent.DOWN), DIRECTIONS):
            routes, queue = {self.top.focus: []}, deque([self.top.focus])
            while queue:
                here = queue.popleft()
                for intent in intents:
                    there = neighbour(list(spots.values()), spots[here], DIRECTIONS[intent]).key
                    if there not in routes:
                        routes[there] = [*routes[here], intent]
                        queue.append(there)
            if key in routes:
                return routes[key]
        raise AssertionError(f"no keys lead to {key!r} among {list(spots)}")


class PadPlayer(KeyboardPlayer):
    def do(self, intent, key=""):
        """What has no button of its own is in the menu."""
        if DEFAULTS[intent].pad:
            self.push(DEFAULTS[intent].pad)
        else:
            self.do(Intent.MENU)
            self.press(key)

    def push(self, name):
        button = next(number for number, known in PAD_BUTTONS.items() if known == name)
        self.send(pygame.CONTROLLERBUTTONDOWN, button=button)
        self.send(pygame.CONTROLLERBUTTONUP, button=button)
