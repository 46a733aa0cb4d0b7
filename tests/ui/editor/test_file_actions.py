import subprocess
import sys

import pygame
import pytest

from engine.content.maps.layers import terrain_rows
from engine.content.maps.library import skirmish_maps, user_folder, user_maps
from engine.content.maps.map_reader import read_map
from engine.ui.editor.draft import unused_path
from engine.ui.menus.title import TitleScreen
from tests.content.samples import CATALOG, ROOT
from tests.ui.editor.mapper import Mapper

CRASH = """
import os, sys
from pathlib import Path
from tests.ui.editor.mapper import Mapper

mapper = Mapper(Path(sys.argv[1]))
mapper.paint((3, 4))
os._exit(9)
"""


def test_unsaved_work_survives_a_crash(tmp_path):
    path = tmp_path / "né.toml"
    assert subprocess.run([sys.executable, "-c", CRASH, path], cwd=ROOT).returncode == 9
    assert len(Mapper(tmp_path / "other.toml").app.screens) == 1

    mapper = Mapper()
    mapper.click("Recover", "Save")
    assert terrain_rows(read_map(path, CATALOG))[4][3] == "forest"
    assert len(Mapper().app.screens) == 1


def test_leaving_asks_first():
    mapper = Mapper()
    mapper.paint((3, 4))
    mapper.send(pygame.QUIT)
    mapper.click("Cancel", "Menu", "New", "Cancel")
    assert terrain_rows(mapper.map)[4][3] == "forest"
    mapper.click("Menu", "Leave", "Discard")
    assert isinstance(mapper.app.top, TitleScreen)
    assert len(Mapper().app.screens) == 1


def test_a_save_that_fails_keeps_the_editor_open(tmp_path):
    (tmp_path / "file").touch()
    mapper = Mapper(tmp_path / "file" / "a.toml")
    mapper.paint((3, 4))
    mapper.click("Menu", "Leave", "Save")
    assert "cannot be written" in mapper.toast
    assert mapper.app.screens == [mapper.editor]
    assert not mapper.editor.file_actions.draft.is_saved


def test_a_built_in_map_is_saved_as_a_copy_and_opens_again():
    original = skirmish_maps()["millford"]
    before, mapper = original.read_bytes(), Mapper(original)
    mapper.paint((9, 12))
    mapper.click(
        "Save", "Save", "Menu", "New", "Menu", "Open", str(user_folder() / "millford-2.toml")
    )
    assert terrain_rows(mapper.map)[12][9] == "forest"
    assert original.read_bytes() == before


def test_a_damaged_map_is_reported_and_the_draft_stays():
    user_folder().mkdir(parents=True)
    (user_folder() / "bad.toml").write_text("terain = 1")
    mapper = Mapper()
    mapper.paint((3, 4))
    mapper.click("Menu", "Open", str(user_maps()["bad"]))
    assert "line 1: unknown key 'terain'" in mapper.toast
    assert terrain_rows(mapper.map)[4][3] == "forest"


@pytest.mark.parametrize(
    ("title", "name"), [("../../x", "x"), ("CON", "con-2"), ("?!", "map"), ("A:b\\c", "a-b-c")]
)
def test_any_title_gives_a_safe_file_name(title, name):
    assert unused_path(title) == user_folder() / f"{name}.toml"


def test_the_command_reports_a_bad_file_before_opening_a_window(tmp_path):
    (tmp_path / "bad.toml").write_text("terain = 1")
    command = [sys.executable, ROOT / "main.py", "edit", tmp_path / "bad.toml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "did you mean 'terrain'" in done.stderr) == (2, True)
