import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.content.generator import generate
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import built_in_catalog
from engine.rules.model.catalog import CLASSIC

ROOT = Path(__file__).parents[2]


class Fogline:
    """The real command line, in a folder that holds `short.toml` and `bots.py`."""

    def __init__(self, folder):
        self.folder = folder

    def start(self, *arguments, stdout=subprocess.PIPE, **variables):
        return subprocess.Popen(
            [sys.executable, ROOT / "main.py", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONUTF8": "1"} | variables,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def __call__(self, *arguments, status=0, **variables):
        with self.start(*arguments, **variables) as process:
            out, err = process.communicate(timeout=600)
        assert process.returncode == status, err
        assert "Traceback" not in err
        return out, err


@pytest.fixture
def fogline(tmp_path):
    catalog = built_in_catalog(CLASSIC)
    gamemap = replace(generate(12, 12, 1, 2, catalog), round_limit=4, title="<i>Short</i>")
    write_map(tmp_path / "short.toml", gamemap, catalog)
    shutil.copy(Path(__file__).with_name("user_bots.py"), tmp_path / "bots.py")
    return Fogline(tmp_path)
