"""Damaged copies of good files: each must be read, or refused with an InputError."""

import json
import re
import shutil
from contextlib import suppress
from random import Random

import pytest

from engine.content.campaign.folder import read_campaign
from engine.content.campaign.story import Level
from engine.content.importers.import_map import import_map
from engine.content.maps.map_reader import read_map
from engine.content.maps.problems import problems
from engine.content.squad import read_squad
from engine.content.unit_data import catalog_with
from engine.errors import InputError
from tests.content.importers.tmx import layer, objects, spawn, tmx
from tests.content.samples import CATALOG, ROOT, SOAK

ROUNDS = 3000 if SOAK else 100
SPLINTERS = [
    *"\"'[]{}<>=,.#\\\n\t :-\0é\u0301\u00b2\u0663\u201c\u2028",
    *['"""', "'''", '""', "[]", "{}", "[[a]]", "true", "null", "nan", "inf", "1979-05-27"],
    *["0", "1", "-1", "0.5", "255", "256", "1e308", "1e-320", "4294967296", "9" * 30, "\\u0000"],
]
_SHAPE = '<object type="minefield" x="40" y="4" width="40" height="20" rotation="30">{}</object>'
TILED = tmx(
    layer("1,2,3,0,9,1")
    + objects(
        spawn(0, 0, 0, 32, 16),
        '<object gid="4" x="64" y="32" template="a.tx"/>',
        _SHAPE.format("<ellipse/>"),
        _SHAPE.format('<polygon points="0,0 9,0 0,9"/>'),
    )
)
_SIZE = {"width": 2, "height": 1}
_BEACON = {"type": "beacon", "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 9}]}
_TERRAIN = {"name": "terrain", "propertytype": "Terrain", "value": 1}
_TILED_JSON = {"orientation": "isometric", "tilewidth": 8, "tileheight": 4, "infinite": True} | {
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties": [_TERRAIN]}]}],
    "layers": [{"chunks": [_SIZE | {"x": -1, "data": [1, 2]}]}, {"objects": [_BEACON]}],
}
_ENUM = {"name": "Terrain", "storageType": "int", "values": ["grass", "sand"]}
FOREIGN = {
    "a.tmx": TILED,
    "a.tx": '<template><object type="spawn" width="32" height="16"/></template>',
    "a.tmj": json.dumps(_SIZE | _TILED_JSON),
    "a.tiled-project": json.dumps({"propertyTypes": [_ENUM]}),
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n",
}


def _campaign(folder):
    campaign = read_campaign(folder / "campaign-1")
    return [campaign.mission(name, Level.HARD) for name in campaign.missions]


def _import(name):
    return lambda folder: import_map(folder / name, CATALOG, {})


READERS = {
    "map-1.toml": lambda folder: problems(read_map(folder / "map-1.toml", CATALOG), CATALOG),
    "squad-1.toml": lambda folder: read_squad(folder / "squad-1.toml", CATALOG),
    "units-1.toml": lambda folder: catalog_with(folder / "units-1.toml"),
    "campaign-1/campaign.toml": _campaign,
    "campaign-1/*/mission.toml": _campaign,
    "a.tmx": _import("a.tmx"),
    "a.tx": _import("a.tmx"),
    "a.tmj": _import("a.tmj"),
    "a.tiled-project": _import("a.tmj"),
    "a.map": _import("a.map"),
}


def _damaged(text, random):
    tokens = re.findall(r"\w+|\W", text)
    words = [n for n, token in enumerate(tokens) if token.isalnum()]
    for _ in range(random.randint(1, 2)):
        place = random.choice(words) if random.random() < 0.7 else random.randrange(len(tokens))
        tokens[place] = random.choice(["", random.choice(tokens), *random.sample(SPLINTERS, 3)])
    return "".join(tokens)


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused(write, tmp_path, name):
    shutil.copytree(ROOT / "tests" / "samples", tmp_path, dirs_exist_ok=True)
    for file, text in FOREIGN.items():
        write(text, file)
    read, path, random = READERS[name], min(tmp_path.glob(name)), Random(name)
    whole, survivors = path.read_text(encoding="utf-8"), 0
    read(tmp_path)
    for _ in range(ROUNDS):
        path.write_text(_damaged(whole, random), encoding="utf-8")
        with suppress(InputError):
            read(tmp_path)
            survivors += 1
    assert survivors, "the damage never gets past the first check"
