"""Asks release 1's own code for the expected values: `python -m tests.release.make`.

It is for pinning something more, and cannot make a failing test pass: today's code has no say.
With `--saves` it also makes the saves and replays again, with new seat tokens.
"""

import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from types import SimpleNamespace

import main
from engine import api
from tests.release import playing, reading
from tests.release.running import KEPT, ROOT, SAMPLES, Peers, eventually, printed, unpack_release

# Where release 1 kept them. These are not imports, because they must not follow later moves.
_PLACES = {
    "cli/options": "line_up",
    "content/campaign/folder": "read_campaign",
    "content/campaign/story": "Level",
    "content/catalog_file": "read_catalog",
    "content/map_reader": "read_map",
    "content/squad": "read_squad",
    "play/campaign/line": "read_lines",
    "play/campaign/progress": "Progress progress_path",
    "play/files": "read_save write_save",
    "play/match": "Match",
    "rules/commands": "Flag Undo",
    "ui/settings": "load_settings",
    "ui/words": "speak tr",
}


def released_code():
    return SimpleNamespace(
        **{
            name: getattr(import_module(f"engine.{place.replace('/', '.')}"), name)
            for place, names in _PLACES.items()
            for name in names.split()
        }
    )


def save_skirmish(code):
    """Hot-seat, in the middle of a turn, with a flag planted and an order that can be undone."""
    flags = str(KEPT / "skirmish.toml"), "human,human", None, f"{KEPT / playing.SQUAD},default"
    setup, seats = code.line_up(*flags, people=("human",), units=KEPT / "units.toml")
    match, steady = code.Match.begin(setup, 3, seats), import_module("bots").Steady
    for side in 0, 1:
        match.play(steady(side, 0).deploy(match.view(side), match.squad(side)))
    match.play(code.Flag(0, api.pack(6, 4), True))
    while match.status.round < 2:
        side = match.status.side
        match.play(steady(side, 0).choose(match.view(side)))
    wait = api.Wait(0, match.view(0).members(0)[-1].id, api.Facing.WEST)
    for command in wait, code.Undo(0), wait:
        match.play(command)
    code.write_save(KEPT / "skirmish.fogsave", match)


def save_lan_match(code, folder):
    """A guest's autosave from a game with a password, and the tokens that open its seats."""
    secret = "--password", "ferry"
    with Peers(folder) as peers:
        host = peers.host(*playing.SKIRMISH, "--seed", 5, "--clock", 600, *secret)
        ann = peers.join(host, "Ann", *secret, bot="bots.py:Sleeper")
        bob = peers.join(host, "Bob", *secret, bot="bots.py:Sleeper")
        save = eventually(lambda: next(bob.home.glob("saves/*.fogsave"), None))
        eventually(lambda: code.read_save(save).status.round == 2)
        shutil.copyfile(save, KEPT / "lan.fogsave")
    shutil.rmtree(KEPT / "seats", ignore_errors=True)
    for guest in ann, bob:
        shutil.copytree(guest.home / "seats", KEPT / "seats", dirs_exist_ok=True)


def write_expected(source, with_saves):
    assert Path(main.__file__).parent == Path(api.__file__).parents[1] == source
    code, home = released_code(), Path(os.environ["FOGLINE_HOME"])

    def scratch():
        return Path(mkdtemp(dir=source))

    if with_saves:
        save_skirmish(code)
        save_lan_match(code, scratch())
    finished = {}
    for name in playing.SAVES:
        finished[name] = playing.resumed(name, folder := scratch())
        if with_saves:
            shutil.copy(folder / f"{name}.fogreplay", KEPT)
    golden = sorted(source.glob("tests/golden/*.fogreplay"))
    expected = {
        "api": playing.api_names(),
        "commands": {name: printed(*flags) for name, flags in playing.COMMANDS.items()},
        "environments": {name: playing.episodes(name) for name in playing.ENVIRONMENTS},
        "files": {name: read(code, SAMPLES, home) for name, read in reading.FILES.items()},
        "finished": finished,
        "games": {name: printed(*flags) for name, flags in playing.GAMES.items()},
        "golden": {path.name: printed("replay", path) for path in golden},
        "keys": playing.keys_printed(scratch()),
        "lockstep": playing.lockstep(scratch(), source),
        "replays": {name: printed("replay", path) for name, path in playing.REPLAYS.items()},
        "saves": {name: reading.save(code, path) for name, (path, _) in playing.SAVES.items()},
    }
    (KEPT / "expected.json").write_bytes(f"{_laid_out(expected)}\n".encode())


def _laid_out(value, indent=""):
    """JSON in which whatever is short stays on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + " "
    if len(line) < 400 or isinstance(value, str):
        return line
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _laid_out(v, inner) for v in value) + f"\n{indent}]"
    rows = (f"{inner}{json.dumps(key)}: {_laid_out(v, inner)}" for key, v in value.items())
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"


if __name__ == "__main__":
    if unpacked := os.environ.get("FOGLINE_RELEASE"):
        write_expected(Path(unpacked), "--saves" in sys.argv)
        sys.exit()
    with TemporaryDirectory() as temporary:
        source = unpack_release(Path(temporary).resolve())
        settings = {
            "FOGLINE_RELEASE": str(source),
            "FOGLINE_HOME": str(source / "home"),
            "FOGLINE_BIND": "127.0.0.1",
            "PYTHONPATH": os.pathsep.join(map(str, (source, ROOT, KEPT))),
        }
        again = [sys.executable, "-m", "tests.release.make", *sys.argv[1:]]
        sys.exit(subprocess.call(again, cwd=source, env=os.environ | settings))
