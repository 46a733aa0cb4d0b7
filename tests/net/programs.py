"""Real `fogline` processes."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from engine.content.maps.map_writer import write_map
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.play.storage.match_files import read_save
from engine.rules.model.catalog import CLASSIC
from tests.net.field import field

MAIN = Path(__file__).parents[2] / "main.py"
PATIENCE = 180
"""Seconds. It only ends a test that has hung."""


def eventually(condition, pause=0.05):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(pause)
    return result


class Program:
    def __init__(self, command, home, log, environment):
        self.home = home
        self._out, self._err = log.with_suffix(".out"), log.with_suffix(".err")
        settings = os.environ | {"FOGLINE_HOME": str(home)} | environment
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=settings
            )

    @property
    def errors(self):
        return self._err.read_text(errors="replace")

    def says(self, pattern):
        def said():
            has_ended = self.process.poll() is not None
            found = re.search(pattern, self.errors)
            assert found or not has_ended, self.errors
            return found

        return eventually(said)

    def port(self):
        return int(self.says(r"listening on .*:(\d+)\s")[1])

    def status(self):
        status = self.process.wait(PATIENCE)
        assert "Traceback" not in self.errors
        return status

    def document(self):
        assert self.status() == 0, self.errors
        return json.loads(self._out.read_text())

    def autosave(self, commands=0):
        """Its path, once it holds so many commands."""
        path = Path(self.says(r"Autosaving to (.*\.fogsave)")[1])

        def is_long_enough():
            assert self.process.poll() is None, self.errors
            try:
                return len(read_save(path).record.entries) >= commands
            except InputError:
                return False

        eventually(is_long_enough)
        return path

    def kill(self):
        self.process.kill()
        self.process.wait()


class Launcher:
    def __init__(self, folder):
        self.started = []
        self._folder = folder
        self._numbers = count()

    def run(self, *arguments, home="home", prefix=(), **environment):
        command = [*prefix, sys.executable, MAIN, *map(str, arguments)]
        log = self._folder / f"program-{next(self._numbers)}"
        self.started.append(Program(command, self._folder / home, log, environment))
        return self.started[-1]

    def host(self, *arguments, rounds=5, **options):
        path = self._folder / "field.toml"
        write_map(path, field(rounds=rounds), built_in_catalog(CLASSIC))
        flags = "--headless", "--json", "--seed", 5, "--map", path
        return self.run("host", *flags, *arguments, **options)

    def join(self, *arguments, **options):
        player = () if "--watch" in arguments else ("--bot", "random")
        return self.run("join", "--headless", "--json", *player, *arguments, **options)


@contextmanager
def launching(folder):
    launcher = Launcher(folder)
    try:
        yield launcher
    finally:
        for program in launcher.started:
            program.kill()
