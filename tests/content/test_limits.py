"""Small files that are costly to read, each given to the real command with its memory capped."""

import json
import subprocess
import sys

import pytest

from tests.content.importers.tmx import objects, spawn, tmx
from tests.content.samples import MAP, ROOT

resource = pytest.importorskip("resource")

MEMORY = 400 << 20
HANG = 60
MARKS = "\u0301" * 100_000 + "\u0323" * 100_000
TWISTS = ["." * 256, "@" * 255 + ".", "." * 256, "." + "@" * 255] * 64
CORRIDOR = "type octile\nheight 256\nwidth 256\nmap\n" + "\n".join(TWISTS)


def _tiled_corridor(*marks):
    ids = ",".join("0" if symbol == "." else "2" for row in TWISTS for symbol in row)
    ground = f'<layer width="256" height="256"><data encoding="csv">{ids}</data></layer>'
    return tmx(ground + objects(*marks), 256, 256)


def _escorts(count):
    rows = "\n".join(TWISTS).replace("@", "#")
    units = (f'{{class = "guard", name = "u{n}", at = "{n},0"}}' for n in range(count))
    aims = (f'{{goal = "escort", unit = "u{n}", tiles = ["0,254"]}}' for n in range(count))
    return (
        f'terrain = """{rows}"""\nobjective = [{",".join(aims)}]\n'
        f'side = [{{unit = [{",".join(units)}]}}, {{zone = ["0,2:9,2"]}}]'
    )


CASES = {
    "hidden-key.toml": ("# '''\n" + "a." * 50_000 + "a = 1", "nested more than 16"),
    "hex.toml": ("format=0x" + "f" * 100_000, "far too long"),
    "marks.toml": (f"# {MARKS}\n{MAP}", "Playable"),
    "escaped-marks.toml": (f"biome = {json.dumps(MARKS)}\n{MAP}", "unknown biome"),
    "tables.toml": (
        "".join(f"k{n}{'.a' * 15}=1\n" for n in range(100_000)),
        "more than 200000 keys",
    ),
    "lines.toml": ("\n" * 4_000_000, "limit of 200000 lines"),
    "brackets.toml": (f"[{' ' * 190}\n" * 20_000, "not valid TOML"),
    "escorts.toml": (_escorts(128), "Playable"),
    "corridor.map": (CORRIDOR, "wrote"),
    "far-zones.tmx": (
        _tiled_corridor(spawn(0, 0, 0, 192, 16), spawn(1, 0, 254 * 16, 192, 16)),
        "wrote",
    ),
    "far-beacons.tmx": (
        _tiled_corridor(*(f'<object type="beacon" y="{y * 16}"/>' for y in (0, 128, 254))),
        "wrote",
    ),
    "namespace.tmx": (
        tmx(f'<a xmlns="{"x" * 99_999}">{"".join(f"<b{n}/>" for n in range(50_000))}</a>'),
        "wrote",
    ),
}


def _cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


@pytest.mark.parametrize("name", CASES)
def test_a_costly_file_gets_a_result_or_a_refusal(write, tmp_path, name):
    text, said = CASES[name]
    command = ["show"] if name.endswith(".toml") else ["import", "-o", tmp_path / "out.toml"]
    done = subprocess.run(
        [sys.executable, ROOT / "main.py", "map", *command, write(text, name)],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=_cap,
        timeout=HANG,
    )
    assert "Traceback" not in done.stderr
    assert said in done.stdout + done.stderr
