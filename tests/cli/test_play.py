"""`play` and `replay`, as real processes."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import __version__
from engine.play.match import Match
from engine.play.storage.match_files import read_save, write_replay, write_save
from engine.play.storage.saved_games import saved_games
from tests.play.recorded import played
from tests.ui.players import MousePlayer

ROOT = Path(__file__).parents[2]


def command(*arguments, root=ROOT):
    return [sys.executable, str(root / "main.py"), *map(str, arguments)]


def fogline(*arguments, root=ROOT, **options):
    return subprocess.run(
        command(*arguments, root=root), capture_output=True, text=True, timeout=120, **options
    )


def run_until(arguments, condition, **options):
    """Then kills the game outright. Returns what it wrote to standard error."""
    game = subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, **options)
    deadline = time.monotonic() + 120
    while game.poll() is None and time.monotonic() < deadline and not condition():
        time.sleep(0.02)
    alive = game.poll() is None
    game.kill()
    errors = game.communicate()[1]
    assert alive, errors
    assert condition()
    return errors


def commands_saved():
    saves = saved_games("save")
    return len(read_save(saves[0].path).record.entries) if saves else 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "--map", "milford"], "did you mean 'millford'?"),
        (["play", "--map", "absent.toml"], "absent.toml: cannot be read: no such file"),
        (["play", "--map", ROOT / "main.py"], "is not valid TOML"),
        (["play", "--seats", "human,norml"], "did you mean 'normal'?"),
        (["play", "--seats", "human,remote"], "use 'fogline host'"),
        (["play", "--seats", "human,easy,easy"], "is for 2 sides, not 3"),
        (["play", "--teams", "1,1"], "at least two teams"),
        (["play", "--load", ROOT / "README.md"], "is not a Fogline save"),
        (["replay", ROOT / "README.md", "--verify"], "is not a Fogline replay"),
    ],
)
def test_a_bad_argument_or_file_gets_a_plain_message_and_status_2(arguments, words):
    done = fogline(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_no_display_is_said_plainly(arguments):
    screens = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    done = fogline(*arguments, env={k: v for k, v in os.environ.items() if k not in screens})
    assert done.returncode == 1
    assert "fogline: cannot open a window" in done.stderr


def test_a_killed_game_goes_on_from_continue_and_needs_no_audio_device():
    silent = os.environ | {"SDL_AUDIODRIVER": "no-such-driver"}
    errors = run_until(
        command("play", "--seats", "random,random"), lambda: commands_saved() > 8, env=silent
    )
    assert "Traceback" not in errors
    saved = commands_saved()
    player = MousePlayer()
    player.press("Continue")
    try:
        assert len(player.match.record.entries) == saved
    finally:
        player.app.abandon()


def test_verify_reports_the_game_and_fails_on_a_false_one(tmp_path):
    match = played()
    write_replay(tmp_path / "true", match)
    game = json.loads(fogline("replay", tmp_path / "true", "--verify", "--json").stdout)
    assert (game["hash"], game["commands"]) == (match.hash().hex(), len(match.record.entries))

    write_replay(tmp_path / "false", Match.resume(replace(match.record, seed=2), match.snapshot()))
    done = fogline("replay", tmp_path / "false", "--verify", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "does not verify" in done.stderr

    write_replay(tmp_path / "old", Match.resume(replace(match.record, rules=0), match.snapshot()))
    assert (
        "checked against its recorded hashes"
        in fogline("replay", tmp_path / "old", "--verify").stderr
    )


def test_saves_and_replays_outlive_a_change_to_the_shipped_data(tmp_path):
    finished, halfway = played(), played(commands=40)
    write_replay(tmp_path / "replay", finished)
    write_save(tmp_path / "save", halfway)

    later = tmp_path / "later"
    for part in ("engine", "net", "assets"):
        shutil.copytree(ROOT / part, later / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "main.py", later)
    units = later / "assets" / "units.toml"
    changed = (
        units.read_text().replace("attack = 4", "attack = 9").replace("class.rider", "class.lancer")
    )
    units.write_text(changed)
    (later / "assets" / "maps" / "millford.toml").unlink()
    assert fogline("play", root=later).returncode == 2

    verified = fogline("replay", tmp_path / "replay", "--verify", "--json", root=later)
    assert json.loads(verified.stdout)["hash"] == finished.hash().hex()
    run_until(
        command("play", "--load", tmp_path / "save", root=later), lambda: commands_saved() > 40
    )
    assert read_save(saved_games("save")[0].path).setup == halfway.setup


def test_version_is_told_with_no_window():
    done = fogline("--version", env=os.environ | {"SDL_VIDEODRIVER": "none"})
    assert (done.returncode, done.stdout) == (0, f"fogline {__version__}\n")
