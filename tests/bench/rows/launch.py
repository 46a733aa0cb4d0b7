"""From starting Python to the title's first frame, beside importing pygame and pygame_gui and
opening a window. Both are new processes, timed by the wall clock until they first flip.

One launch of each goes first, untimed, so that both have their bytecode, as installed packages do.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial

from tests.bench.battlefields import nobody_at_home
from tests.bench.harness import ROOT, Figure, Options, agree, duration, race

_UNTIL_THE_FLIP = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        print(self.get_surface().size, flush=True)
        os._exit(0)
pygame.Window = Window
"""
_OURS = "import main; main.main()"
_BARE = """
import pygame_gui
pygame.display.init()
pygame.Window(size=(1280, 720)).flip()
"""


def measure(options: Options) -> Iterator[Figure]:
    with nobody_at_home():
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        runners = [partial(_launch, code) for code in (_OURS, _BARE)]
        race(*runners, rounds=1)
        ours, bare = race(*runners, rounds=options.amount(15, 1), clock=time.perf_counter)
    agree("the window's size", [ours.answer], [bare.answer])
    readings = {"ours": duration(ours.seconds), "a bare window": duration(bare.seconds)}
    ratio = ours.seconds / bare.seconds
    yield Figure("launch to the title", ratio, "x as long", readings, at_most=2)


def _launch(code: str) -> bytes:
    command = [sys.executable, "-c", _UNTIL_THE_FLIP + code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, timeout=60)
    return done.stdout.splitlines()[-1]
