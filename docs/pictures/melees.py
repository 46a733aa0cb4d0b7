"""Renders seeded ten-unit melees as stills, with their answer key, to mark how the board reads.

`python -m docs.pictures.melees FOLDER [SEED]` writes day.png, night.png, deutan.png and key.txt.
Give a reader the stills alone. For each unit, from the top of the picture down and then from left
to right, they say its side, class, health, facing on the screen, and whether it has acted.
"""

import os
import random
import sys
import tempfile
from pathlib import Path

import pygame
from msgspec.structs import replace

from engine.content.unit_data import built_in_catalog
from engine.grid.position import FACINGS, spell
from engine.render.board.projection import place_of
from engine.render.colour.palette import SIDE_NAMES, Hour, Mode
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Wait
from engine.rules.model.unit import Stage
from tests.kit import Game
from tests.ui.battles import opening
from tests.ui.players import MousePlayer

SETTINGS = {
    "day": (Hour.DAY, Mode.FULL, "meadow"),
    "night": (Hour.NIGHT, Mode.FULL, "snow"),
    "deutan": (Hour.DAY, Mode.DEUTAN, "autumn"),
}
ON_SCREEN = ("up-right", "down-right", "down-left", "up-left")
SIDE = 14


def melee(rng, biome):
    """Five a side on sixteen uneven tiles, with trees, ruins and a beacon among them."""
    middle = [(x, y) for x in range(5, 9) for y in range(5, 9)]
    letters = rng.sample("GRAMHSPK", 5) + rng.sample("gramhspk", 5)
    units = dict(zip(rng.sample(middle, 10), letters, strict=True))
    beacon = rng.choice(middle)

    def cell(x, y):
        height = max(3 - (x + y) // 7, 0) + (rng.random() < 0.3)
        unit = units[x, y] + rng.choice("^>v<") if (x, y) in units else ""
        ground = "." if (x, y) == beacon else rng.choice("..........%%&")
        return f"{ground}{height}{unit}{'!' * ((x, y) == beacon)}"

    picture = "\n".join(" ".join(cell(x, y) for x in range(SIDE)) for y in range(SIDE))
    catalog = built_in_catalog(CLASSIC)
    health = {kind.name: kind.hp for kind in catalog.classes}
    camps = tuple(
        replace(
            camp, posts=tuple(replace(p, hp=rng.randint(1, health[p.kind])) for p in camp.posts)
        )
        for camp in Game(picture, catalog=catalog).match.setup.map.camps
    )
    game = Game(picture, seats=("human", "remote"), catalog=catalog, biome=biome, camps=camps)
    for key in rng.sample(range(5), 2):
        game.play(Wait(0, key, rng.choice(FACINGS)))
    return game


def answers(display):
    """One line a unit, in the order in which their feet come down the picture."""
    view, camera = display.view, display.board.camera
    feet = {
        unit: camera.window_point(place_of(view.land, unit.pos)) for unit in view.units.values()
    }
    for unit in sorted(feet, key=lambda unit: feet[unit][::-1]):
        acted = "acted" if unit.stage is Stage.DONE else "ready"
        facts = SIDE_NAMES[unit.side], unit.kind, unit.hp, ON_SCREEN[unit.facing], acted
        yield f"{' '.join(map(str, facts))}, on tile {spell(unit.pos)} at pixel {feet[unit]}"


def write_stills(folder, seed):
    rng, key = random.Random(seed), []
    for name, (hour, mode, biome) in SETTINGS.items():
        player = MousePlayer(opening(melee(rng, biome).match), hour=hour, colours=mode)
        player.settle()
        player.wait(3)
        player.battle.display.board.cursor = None
        player.picture()
        pygame.image.save(player.app.window, folder / f"{name}.png")
        key += [name, *answers(player.battle.display), ""]
    (folder / "key.txt").write_text("\n".join(key), encoding="utf-8")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    (out := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOGLINE_HOME"] = home
        write_stills(out, int(sys.argv[2]) if sys.argv[2:] else 0)
    pygame.quit()
