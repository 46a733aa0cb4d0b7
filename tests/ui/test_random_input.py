"""Seeded random input must never raise, whatever the screen. FOGLINE_SOAK=1 goes on far longer."""

import random

import pygame
import pytest
from msgspec.structs import replace

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.progress import Progress, progress_path
from engine.play.record import Seat
from engine.play.session.table_session import TableSession
from engine.play.table import local_table
from engine.render.board.projection import place_of
from engine.rules.model.commands import EndTurn, Resign
from engine.rules.queries.options import legal_commands
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.extension import Extension
from engine.ui.campaign.map_screen import CampaignMapScreen
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import DEFAULTS, Intent
from engine.ui.results.result_screen import ResultScreen
from tests.kit import Game
from tests.play.recorded import played
from tests.rules.random_games import SOAK, games
from tests.ui.battles import opening
from tests.ui.players import KeyboardPlayer, MousePlayer

KEYS = [
    key
    for intent, (_, key, _) in DEFAULTS.items()
    if intent not in (Intent.HINT, Intent.FULLSCREEN)
]
SHUNNED = {"Quit", "Hint", "Fullscreen", "Leave", "Resign", "Keys and gamepad", "Map editor"}
FIELD = "G . . . . . g \n A . . . . . a \n R . . . . . r"
COVERS = {
    "end turn": ["End turn"],
    "menu": ["Menu"],
    "resign": ["Menu", "Resign"],
    "leave": ["Menu", "Leave"],
    "guide": ["Menu", "Guide"],
    "settings": ["Menu", "Settings"],
}
"""The buttons that lead to each thing that can be open over a battle."""


class Wary(Extension):
    def leaving(self):
        return "So that leaving is a question."


def as_over_lan(match):
    """The match goes on under menus."""
    return lambda app: BattleScreen(
        app, TableSession(local_table(match), app.platform.storage), Wary()
    )


class World:
    """All that happens to a player in seat 0 without their asking."""

    def __init__(self, player, rng):
        self._player, self._rng = player, rng
        self._table = player.battle.session.table

    def happen(self):
        self._rng.choice([self.time_out, self._opponent_plays, self._focus_changes])()
        self._player.wait(self._rng.choice([0.01, 3]))

    def play(self, command):
        if not self._table.match.is_over:
            self._table.submit(command)

    def time_out(self):
        self.play(EndTurn(self._table.match.status.side))

    def _opponent_plays(self):
        if commands := legal_commands(self._table.match.view(1), 1):
            self.play(self._rng.choice(commands))

    def _focus_changes(self):
        self._player.send(pygame.MOUSEBUTTONDOWN, pos=(5, 300), button=pygame.BUTTON_LEFT)
        self._player.send(pygame.WINDOWFOCUSLOST)
        self._player.send(pygame.WINDOWFOCUSGAINED)
        assert not self._player.app.inputs.buttons


class Monkey(MousePlayer, KeyboardPlayer):
    def fiddle(self, rng):
        shunned = SHUNNED | set(map(tr, SHUNNED))  # It may have changed the language.
        spots = [spot for spot in self.app.ui.spots if spot.key not in shunned]
        roll = rng.random()
        if isinstance(self.top, BattleScreen) and roll < 0.6:
            self._poke_board(rng)
        elif roll < 0.8 and spots:
            box = self.app.ui.pixels(rng.choice(spots).rect)
            self.click((rng.randrange(box.left, box.right), box.centery))
        elif self.top.focus not in shunned:
            self.tap(rng.choice([*KEYS, "return", "return", "escape"]))
            self.send(pygame.TEXTINPUT, text=rng.choice("a7 é名"))
        self.wait(rng.choice([0.01, 0.3, 2]), draw=rng.random() < 0.1)

    def open(self, keys):
        """From the battle, and as far as the buttons that are there allow."""
        while not isinstance(self.top, BattleScreen | ResultScreen):
            self.tap("escape")
        for key in keys:
            self.wait(3)
            if key in self.widgets() and not (key == "Leave" and self.match.is_over):
                self.press(key)

    def answer(self):
        """Says yes to a question that keeps the match open, and backs out of anything else."""
        if agreed := [key for key in ("End turn", "Resign") if key in self.widgets()]:
            self.press(agreed[0])
        else:
            self.tap("escape")

    def _poke_board(self, rng):
        display = self.top.display
        land, units = display.view.land, list(display.view.units.values())
        centre = rng.choice(units).pos if units else 0
        near = land.grid.spread(land.grid.bit(centre), rng.choice([0, 0, 1, 3]))
        pixel = display.board.camera.window_point(
            place_of(land, rng.choice(land.grid.positions(near)))
        )
        if self.app.window.get_rect().inflate(-640, -240).collidepoint(pixel):
            for _ in range(rng.choice([1, 2])):
                self.click(pixel, rng.choice([1, 1, 1, 1, 3]))
        else:
            display.board.camera.centre_on(centre)


@pytest.mark.parametrize(("name", "teams", "seed"), games(0)[:: 1 if SOAK else 16])
def test_in_battle(name, teams, seed):
    match, rng = played(name, teams, seed, commands=seed % 3 * 30), random.Random(seed)
    controls = ["human", *(rng.choice(["human", "random"]) for _ in teams[1:])]
    match.record = replace(match.record, seats=tuple(map(Seat, controls)))
    before, monkey = len(match.record.entries), Monkey(opening(match), rewind=True)
    for _ in range(1200 if SOAK else 250):
        monkey.fiddle(rng)
    assert match.is_over or len(match.record.entries) > before


@pytest.mark.parametrize("ending", ["resignation", "clock"])
@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize("seed", range(10 if SOAK else 1))
def test_a_match_reaches_its_result_whatever_arrives_under_a_dialog(cover, ending, seed):
    rng = random.Random(f"{cover} {ending} {seed}")
    game = Game(FIELD, seats=("human", "remote"), round_limit=5)
    monkey = Monkey(as_over_lan(game.match))
    world = World(monkey, rng)
    monkey.settle()
    for _ in range(3):
        monkey.open(COVERS[cover])
        for _ in range(rng.randrange(1, 4)):
            world.happen()
        for _ in range(rng.randrange(6)):
            if not game.match.is_over:
                monkey.fiddle(rng)
            world.happen()
    monkey.open(COVERS[cover])
    while not game.match.is_over:
        world.time_out() if ending == "clock" else world.play(Resign(1))
    for _ in range(40):
        if not isinstance(monkey.top, ResultScreen | BattleScreen):
            monkey.answer()
        monkey.wait(1)
    assert isinstance(monkey.top, ResultScreen)


@pytest.mark.parametrize("seed", range(10 if SOAK else 1))
def test_from_the_title(seed):
    monkey, rng, visited = Monkey(), random.Random(seed), set()
    for _ in range(300):
        monkey.fiddle(rng)
        visited.add(type(monkey.top))
    assert len(visited) > 1


@pytest.mark.parametrize("seed", range(40 if SOAK else 2))
def test_in_the_campaign(seed):
    campaign, rng, visited = read_campaign(BUILT_IN), random.Random(seed), set()
    progress = Progress(progress_path(campaign.id))
    progress.wins = {(name, Level.EASY): frozenset() for name in campaign.missions}
    monkey = Monkey(rewind=True)
    monkey.app.home = lambda app: CampaignMapScreen(
        app, campaign, progress, campaign.missions[seed % 20]
    )
    monkey.app.go_home()
    monkey.wait()
    monkey.press("Begin")
    for _ in range(700 if SOAK else 200):
        visited.add(type(monkey.top))
        monkey.fiddle(rng)
    assert len(visited) > 2
