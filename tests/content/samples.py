"""Small files and the public data that the content tests share."""

import os
from pathlib import Path

import pytest

from engine.content.unit_data import built_in_catalog
from engine.rules.model.catalog import CLASSIC

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"
CATALOG = built_in_catalog(CLASSIC)
SOAK = os.environ.get("FOGLINE_SOAK") == "1"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is not here")

MAP = '''title = "Pré Salé"
beacons = ["0,2", "2,2", "4,2"]
squad = ["guard", "scout"]

terrain = """
. . = . f
. r = . .
: ~ b - :
. . = # .
f . = . .
"""

heights = """
2 2 1 1 1
1 1 1 1 1
0 0 1 0 0
1 1 1 1 1
1 1 1 1 2
"""

[[side]]
zone = ["1,4:3,4"]

[[side]]
zone = ["1,0:3,0"]
head_start = 2

[[side.unit]]
class = "captain"
at = "4,0"
name = "Aldis"

[[minefield]]
tiles = ["3,1:4,1"]
mines = 1
'''

RETYPINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "indented": lambda text: text.replace("\n", "\n  ").encode(),
    "combining accents": lambda text: text.replace("é", "e\u0301").encode(),
}
