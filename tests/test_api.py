import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine import api
from tests.ai.boards import board

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


def test_the_first_bot_in_the_manual_beats_random(tmp_path):
    (tmp_path / "grabber.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1])
    arguments = "sim --seats grabber.py:Grabber,random --games 2 --bot-timeout 600 --json"
    run = subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments.split()],
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    for game in json.loads(run.stdout)["games"]:
        assert game["seats"][game["winner"]] == "grabber.py:Grabber"


def test_the_public_names_are_exactly_these():
    """Each is a promise for good. Adding one is a decision, and removing one breaks users' bots."""
    assert set(api.__all__) == {name for name in vars(api) if not name.startswith("_")}
    assert set(api.__all__) == {
        *("Bot", "Model", "RefusedError", "View", "legal_commands"),
        *("Action", "Facing", "Stage", "Unit", "distance", "pack", "unpack"),
        *("Command", "Act", "Deploy", "EndTurn", "Move", "Placement", "Resign", "Wait"),
        *("Event", "Acted", "BeaconTaken", "Fell", "Hurt", "Spotted", "Stepped", "TurnBegan"),
        *("Flag", "NameBlaze", "UsePower", "builtin_bot"),
    }


def test_the_fields_in_the_manual_are_the_real_ones_in_order():
    spelt = dict(re.findall(r"`([A-Z]\w+)\(([a-z, ]+)\)`", MANUAL))
    records = {name for name in api.__all__ if hasattr(getattr(api, name), "__struct_fields__")}
    for name in records - {"Unit"}:
        fields = tuple(spelt[name].split(", "))
        assert getattr(api, name).__struct_fields__[: len(fields)] == fields


@pytest.mark.parametrize("name", api.__all__)
def test_every_name_is_in_the_manual(name):
    assert re.search(rf"`{name}\b", MANUAL)


def test_a_model_plays_both_sides_and_leaves_its_origins_alone():
    view = board("G.......g", fog=True).view(0)
    guess = api.Unit(128, "guard", api.pack(5, 0), api.Facing.WEST, 9)
    model = api.Model(view, [guess])
    twin = model.copy()
    twin.play(api.Move(0, 0, tuple(api.pack(x, 0) for x in range(5))))
    events = twin.play(api.Act(0, 0, api.Action.STRIKE, guess.pos))
    assert any(isinstance(event, api.Hurt) for event in events)
    assert twin.view().units[128].hp < guess.hp
    assert api.legal_commands(twin.view(1), 1)
    assert model.view().units[128] == guess
    assert model.view(0).units == view.units
    with pytest.raises(api.RefusedError):
        model.play(api.EndTurn(1))


@pytest.mark.parametrize(
    ("key", "kind", "x", "cause"),
    [(1, "guard", 5, "enemy"), (128, "dragon", 5, "class"), (128, "guard", 0, "tile")],
)
def test_a_model_refuses_an_impossible_guess(key, kind, x, cause):
    guess = api.Unit(key, kind, api.pack(x, 0), api.Facing.WEST, 9)
    with pytest.raises(ValueError, match=cause):
        api.Model(board("G.......g", fog=True).view(0), [guess])
