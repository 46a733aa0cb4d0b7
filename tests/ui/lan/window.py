"""A window that is driven by input events, and the other players' rooms beside it."""

from contextlib import ExitStack, closing

import pygame
from pygame import Event

from engine.play.lan.lobby import Terms
from engine.play.session.saving import Storage
from engine.rules.model.status import Phase
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.lan.game_list import LanScreen
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.shell.launch import make_app
from engine.ui.shell.settings import Speed
from net.service import Network
from tests.net.bench import deployment
from tests.net.field import line_up
from tests.net.programs import eventually

PAD = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "start": pygame.CONTROLLER_BUTTON_START,
    "next": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
}


def lan(name):
    return Network("127.0.0.1", name, port=0)


class Window(ExitStack):
    def __init__(self):
        super().__init__()
        self.app = make_app(lambda: lan("Ann"), lambda app: LanScreen(app, lan("Ann")))
        self.app.settings.animations = Speed.OFF
        self.callback(self.app.abandon)
        self.peers = []
        self.texts = []
        draw_text = self.app.ui.text
        self.app.ui.text = lambda rect, text, *args, **options: (
            self.texts.append(text),
            draw_text(rect, text, *args, **options),
        )
        self.frame()

    @property
    def room(self):
        return next(s for s in reversed(self.app.screens) if isinstance(s, LobbyScreen)).room

    def add(self, room):
        self.peers.append(self.enter_context(closing(room)))
        return room

    def frame(self, *events, draw=False):
        self.texts.clear()
        self.app.step(events, 0.1, draw)
        for peer in self.peers:
            peer.pump()

    def until(self, condition):
        return eventually(lambda: self.frame() or condition())

    def shows(self, words):
        self.frame(draw=True)
        return any(words in text for text in self.texts)

    def spot(self, key):
        return self.until(lambda: next((s for s in self.app.ui.spots if s.key == key), None))

    def click(self, key):
        """Right of the middle, which on a labelled choice is its back arrow."""
        box = self.app.ui.pixels(self.spot(key).rect)
        self.click_at((box.x + box.width * 2 // 3, box.centery))

    def click_at(self, pos, button=pygame.BUTTON_LEFT):
        self.frame(Event(pygame.MOUSEMOTION, pos=pos))
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.frame(*(Event(kind, pos=pos, button=button) for kind in kinds))

    def key(self, key, text=""):
        typed = [Event(pygame.TEXTINPUT, text=text)] if text else []
        down, up = (Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        self.frame(down, *typed, up)

    def enter(self, text):
        for char in text:
            self.key(ord(char.lower()), char)
        self.key(pygame.K_RETURN)

    def pad(self, name):
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        self.frame(*(Event(kind, button=PAD[name]) for kind in kinds))

    def choose_by_pad(self, key):
        self.spot(key)
        for _ in range(len(self.app.ui.spots)):
            if self.app.top.focus != key:
                self.pad("next")
        assert self.app.top.focus == key
        self.pad("a")

    def call(self, host):
        self.click("address")
        self.enter(host.addresses[0])

    def reach(self, kind):
        self.until(lambda: isinstance(self.app.top, kind))

    def begin_battle(self, peer):
        """Both sides deploy."""
        self.reach(BattleScreen)
        session = self.until(lambda: peer.take_session(Storage(None, None)))
        session.send(deployment(session, *peer.state.sides))
        self.click("Begin the battle")
        self.until(lambda: not session.pump() and session.status.phase is Phase.BATTLE)
        return session

    def join_a_duel(self, seats="human,remote", teams=None, **terms):
        network = lan("Bob")
        network.terms = Terms(**terms)
        host = self.add(network.host(*line_up(seats, teams)))
        self.call(host)
        self.click("ready")
        self.until(lambda: not host.state.lobby.obstacle)
        host.controls.start()
        self.begin_battle(host)
        return host
