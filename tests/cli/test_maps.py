import json
import os
import subprocess
import sys

import pygame
import pytest

from engine.folders import ASSETS
from tests.content.samples import MAP, ROOT


@pytest.fixture
def fogline(tmp_path):
    def run(*arguments, status=0, **environment):
        done = subprocess.run(
            [sys.executable, ROOT / "main.py", "map", *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONUTF8": "1"} | environment,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    (tmp_path / "a.toml").write_text(MAP, encoding="utf-8")
    return run


def test_list(fogline):
    maps = json.loads(fogline("list", "--json").stdout)
    assert len(maps) == 8
    assert {"name": "millford", "width": 13, "height": 15, "sides": 2} in maps


def test_the_rules_choose_the_maps_that_are_listed_and_generated(fogline, tmp_path):
    maps = json.loads(fogline("list", "--rules", "standard", "--json").stdout)
    assert "heronmere" in [one["name"] for one in maps]
    fogline("generate", "--rules", "standard", "--seed", "1", "-o", "new.toml")
    assert (tmp_path / "new.toml").read_text().startswith("format = 2")
    assert fogline("show", "new.toml", "--rules", "standard").stdout.endswith("# Playable.\n")


def test_show(fogline):
    shown = json.loads(fogline("show", "a.toml", "--json").stdout)
    assert (shown["terrain"][1][1], shown["heights"][4][4]) == ("ruins", 2)
    assert (shown["playable"], shown["problems"]) == (True, [])


def test_a_name_that_the_output_cannot_encode_is_escaped(fogline, tmp_path):
    done = fogline("generate", "-o", "地.toml", PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith("wrote \\u5730.toml")
    assert (tmp_path / "地.toml").is_file()


def test_show_prints_a_map_file_whatever_the_terminal(fogline, tmp_path):
    printed = fogline("show", "a.toml", PYTHONIOENCODING="ascii").stdout
    (tmp_path / "b.toml").write_text(printed, encoding="utf-8")
    assert 'title = "Pré Salé"' in fogline("show", "b.toml").stdout


def test_path(fogline):
    route = fogline("path", "a.toml", "--from", "2,1", "--to", "3,2", "--json")
    assert json.loads(route.stdout)["cost"] == 3
    assert json.loads(route.stdout)["path"][::2] == [513, 770]
    blocked = fogline("path", "a.toml", "--from", "2,1", "--to", "3,3", "--json")
    assert json.loads(blocked.stdout) == {"cost": None, "path": []}


def test_render_needs_no_display(fogline, tmp_path):
    fogline("render", "a.toml", "-o", "a.png", SDL_VIDEODRIVER="none at all")
    picture = pygame.image.load(tmp_path / "a.png")
    middle = [tuple(picture.get_at((x, picture.height // 2))) for x in range(picture.width)]
    assert picture.width > 5 * 48
    assert any(green > 1.4 * blue > 0 for _, green, blue, _ in middle)


def test_generate_depends_only_on_its_arguments(fogline, tmp_path):
    for name in "12":
        flags = "--size", "17X12", "--seed", "5", "--sides", "3", "-o", f"new/{name}"
        fogline("generate", *flags, PYTHONHASHSEED=name)
    assert (tmp_path / "new/1").read_bytes() == (tmp_path / "new/2").read_bytes()
    shown = json.loads(fogline("show", "new/1", "--json").stdout)
    assert (shown["width"], shown["height"], shown["playable"]) == (17, 12, True)


def test_import(fogline):
    assert not fogline("import", ASSETS / "tiled" / "starter.tmx", "-o", "b.toml").stderr
    assert json.loads(fogline("show", "b.toml", "--json").stdout)["playable"]


def test_a_source_too_small_to_play_still_imports(fogline, tmp_path):
    sizes = dict.fromkeys(["width", "height", "tilewidth", "tileheight"], 2)
    source = sizes | {"orientation": "orthogonal", "layers": [sizes | {"data": [4, 5, 6, 7]}]}
    (tmp_path / "a.tmj").write_text(json.dumps(source))
    warnings = fogline("import", "a.tmj", "-o", "b.toml", "--tile", "4=Water", "--tile", "5=wall")
    assert "6, 7\nwarning: not playable" in warnings.stderr
    shown = json.loads(fogline("show", "b.toml", "--json").stdout)
    assert (shown["terrain"][0], shown["playable"]) == (["water", "wall"], False)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("show gone.toml", "gone.toml: cannot be read"),
        ("path a.toml --from 9,9 --to 0,0", "9,9 is off the map"),
        ("render a.toml -o a.toml", "must end in .png"),
        ("generate --size big -o a.toml", "write it as WxH"),
        ("generate --size 300x20 -o a.toml", "10x10 to 256x256"),
        ("import a.toml -o b.toml", "cannot be imported"),
        ("import a.map -o ./a.map", "is the source"),
        ("import a.tmx -o a.toml --tile 3=watr", "did you mean 'water'"),
    ],
)
def test_bad_arguments_change_nothing(fogline, tmp_path, arguments, said):
    (tmp_path / "a.map").write_text("height 1\nwidth 1\nmap\n.")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert said in fogline(*arguments.split(), status=2).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_guessed_encoding_is_told_on_standard_error(fogline, tmp_path):
    (tmp_path / "a.toml").write_text(MAP, encoding="cp1252")
    done = fogline("show", "a.toml")
    (warning,) = done.stderr.splitlines()
    assert warning.startswith("warning: ")
    assert "cp1252" in warning
    assert "Pré Salé" in done.stdout
