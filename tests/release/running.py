"""Running the command line: today's, or release 1's own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, chdir
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from typer.testing import CliRunner

import main

COMMIT = "358acf9"
ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
KEPT = SAMPLES / "release-1"
PATIENCE = 120
"""Seconds. It only ends a test that has hung."""


def has_release():
    if not (ROOT / ".git").exists():
        return False
    command = ["git", "cat-file", "-e", f"{COMMIT}^{{commit}}"]
    return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0


def unpack_release(folder):
    parts = "main.py", "engine", "net", "assets", "tests/golden"
    command = ["git", "archive", "--format=zip", "-0", COMMIT, *parts]
    ZipFile(BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(folder)
    return folder


def invoke(*arguments):
    """Among the samples, so that no path of this clone gets into what is printed."""
    with chdir(KEPT):
        return CliRunner().invoke(main.commands(), list(map(str, arguments)))


def printed(*arguments):
    result = invoke(*arguments, "--json")
    assert result.exit_code == 0, (result.exception, result.stderr)
    return json.loads(result.stdout)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return result


class Peers(ExitStack):
    """Real processes on the loopback, each with a Fogline folder of its own."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def host(self, *flags):
        return self._start("host", None, "host", "--port", 0, *flags)

    def join(self, host, name, *flags, bot="bots.py:Steady", source=None):
        address = f"127.0.0.1:{host.port()}"
        guest = self._start(name, source, "join", address, "--bot", bot, *flags)
        # Free seats go to whoever comes first.
        eventually(lambda: name in host.errors() or guest.has_ended())
        return guest

    def _start(self, name, source, *arguments):
        arguments = *arguments, "--name", name, "--headless", "--json"
        peer = Peer(source or Path(main.__file__).parent, self.folder / name, arguments)
        self.callback(peer.stop)
        return peer


class Peer:
    def __init__(self, source, home, arguments):
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        # PYTHONPATH makes a bot's process, too, use this source and not the installed one.
        settings = {"PYTHONPATH": source, "FOGLINE_HOME": home, "FOGLINE_BIND": "127.0.0.1"}
        with (home / "out").open("wb") as out, (home / "err").open("wb") as err:
            self._process = subprocess.Popen(
                [sys.executable, source / "main.py", *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                cwd=KEPT,
                env=os.environ | {key: str(value) for key, value in settings.items()},
            )
        self.pid = self._process.pid

    def has_ended(self):
        return self._process.poll() is not None

    def errors(self):
        return (self.home / "err").read_text(errors="replace")

    def port(self):
        def said():
            has_ended = self.has_ended()
            found = re.search(r"listening on .*:(\d+)\s", self.errors())
            assert found or not has_ended, self.errors()
            return found

        return int(eventually(said)[1])

    def result(self):
        assert self._process.wait(PATIENCE) == 0, self.errors()
        # A guest whose hash differs is mended and plays on, so equal results alone prove little.
        assert not (self.home / "desyncs").exists(), self.errors()
        return json.loads((self.home / "out").read_text())

    def stop(self):
        self._process.kill()
        self._process.wait()
