"""Seeded random input must never raise, whatever the screen. FOGLINE_SOAK=1 goes on far longer."""

import random

import pygame
import pytest
from msgspec.structs import replace

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.play.campaign.progress import Progress, progress_path
from engine.play.record import Seat
from engine.render.board.projection import place_of
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.campaign.map_screen import CampaignMapScreen
from engine.ui.input.bindings import DEFAULTS, Intent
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


class Monkey(MousePlayer, KeyboardPlayer):
    def fiddle(self, rng):
        spots = [spot for spot in self.app.ui.spots if spot.key not in SHUNNED]
        roll = rng.random()
        if isinstance(self.top, BattleScreen) and roll < 0.6:
            self._poke_board(rng)
        elif roll < 0.8 and spots:
            box = self.app.ui.pixels(rng.choice(spots).rect)
            self.click((rng.randrange(box.left, box.right), box.centery))
        elif self.top.focus not in SHUNNED:
            self.tap(rng.choice([*KEYS, "return", "return", "escape"]))
            self.send(pygame.TEXTINPUT, text=rng.choice("a7 é名"))
        self.wait(rng.choice([0.01, 0.3, 2]), draw=rng.random() < 0.1)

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


@pytest.mark.parametrize(("name", "teams", "seed"), games(0)[:: 1 if SOAK else 8])
def test_in_battle(name, teams, seed):
    match, rng = played(name, teams, seed, commands=seed % 3 * 30), random.Random(seed)
    controls = ["human", *(rng.choice(["human", "random"]) for _ in teams[1:])]
    match.record = replace(match.record, seats=tuple(map(Seat, controls)))
    before, monkey = len(match.record.entries), Monkey(opening(match), rewind=True)
    for _ in range(1200 if SOAK else 250):
        monkey.fiddle(rng)
    assert match.is_over or len(match.record.entries) > before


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
