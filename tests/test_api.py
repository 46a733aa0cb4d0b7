import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from engine import api
from engine.errors import InputError
from engine.rules.model.gamemap import Minefield
from tests.ai.boards import board
from tests.kit import standard_game

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.S)


def test_the_first_bot_in_the_manual_beats_random(tmp_path):
    (tmp_path / "grabber.py").write_text(EXAMPLES[0])
    arguments = "sim --seats grabber.py:Grabber,random --games 2 --bot-timeout 600 --json"
    run = subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments.split()],
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    for game in json.loads(run.stdout)["games"]:
        assert game["seats"][game["winner"]] == "grabber.py:Grabber"


def test_the_second_bot_wins_and_can_be_debugged_as_the_manual_says(tmp_path):
    """Its edge over `easy` takes hundreds of games to show, so the manual gives that figure."""
    assert len(EXAMPLES[1].splitlines()) < 100
    (tmp_path / "duellist.py").write_text(EXAMPLES[1])
    duels = """
from engine.api import play_match
print(sum(0 in play_match(Duellist, "random", seed=seed).winners for seed in range(5)))
"""
    run = subprocess.run(
        [sys.executable, "-c", EXAMPLES[2] + duels],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        check=True,
        text=True,
    )
    assert "Note(text='archer: " in run.stdout or "Note(text='mage: " in run.stdout
    assert int(run.stdout.split()[-1]) == 5


def test_the_public_names_are_exactly_these():
    """Each is a promise for good. Adding one is a decision, and removing one breaks users' bots."""
    assert set(api.__all__) == {name for name in vars(api) if not name.startswith("_")}
    assert set(api.__all__) == {
        *("Bot", "Model", "RefusedError", "View", "legal_commands"),
        *("Action", "Facing", "Stage", "Unit", "distance", "pack", "unpack"),
        *("Command", "Act", "Deploy", "EndTurn", "Move", "Placement", "Resign", "Wait"),
        *("Event", "Acted", "BeaconTaken", "Fell", "Hurt", "Spotted", "Stepped", "TurnBegan"),
        *("Flag", "NameBlaze", "UsePower", "builtin_bot", "play_match", "replay_steps"),
        *("Ambushed", "BlazeMoved", "BlazeNamed", "Healed", "PowerUsed", "Scored"),
        *("forecast", "mine_odds", "reach", "routes", "steps_between", "targets", "threats"),
        *("next_income", "is_power_ready", "match_point", "next_blaze_round", "watched"),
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


@pytest.mark.parametrize("enum", [api.Action, api.Facing, api.Stage])
def test_the_manual_lists_every_member(enum):
    row = re.search(rf"^\| `{enum.__name__}` \|(.*)", MANUAL, re.M)[1]
    assert re.findall(r"`(\w+)`", row) == list(enum.__members__)


def test_the_fields_in_the_manual_exist():
    game = standard_game("M . . g \n . . . .", minefields=(Minefield((257,), 1),))
    view, unit = game.view(0), game["M"]
    objects = {
        "`status`": view.status,
        "`setup.map`": view.setup.map,
        "a camp": view.setup.map.camps[0],
        "a minefield": view.setup.map.minefields[0],
        "a terrain": view.land.terrain(0),
        "a class": view.stats(unit),
        "`Unit`": unit,
    }
    for name, value in objects.items():
        row = re.search(rf"^\| {re.escape(name)} \|(.*)", MANUAL, re.M)[1]
        fields = set(re.findall(r"`([a-z_]+)`", row)) - {"winners", "reason"}
        assert {field for field in fields if hasattr(value, field)} == fields != set()


def test_an_enemys_routes_and_reach_are_what_it_can_do_in_its_turn():
    game = standard_game("G . . . . . . g \n . . # . . . . .", fog=False)
    view, foe = game.view(0), game["g"]
    routes, reach = api.routes(view, foe), api.reach(view, foe)
    game.end_turn()
    moves = (c for c in api.legal_commands(game.view(1), 1) if isinstance(c, api.Move))
    assert routes == {move.path[-1]: move.path for move in moves}
    assert (api.pack(2, 0) in reach, api.pack(1, 0) in reach) == (True, False)
    assert api.steps_between(view, foe, api.pack(3, 1), api.pack(1, 1)) == 4
    assert api.steps_between(view, foe, foe.pos, api.pack(2, 1)) is None


def test_threats_and_forecasts_are_the_blows_that_follow():
    game = standard_game("G . . . . . . g", fog=False)
    view, guard, foe = game.view(0), game["G"], game["g"]
    assert api.threats(view, guard, guard.pos) == {}
    feared = api.threats(view, guard, api.pack(2, 0))
    game.play(api.Move(0, guard.id, (0, 256, 512)))
    game.end_turn()
    orders = (
        api.Move(1, foe.id, tuple(api.pack(x, 0) for x in (7, 6, 5, 4, 3))),
        api.Act(1, foe.id, api.Action.STRIKE, 512),
    )
    foreseen = api.forecast(game.view(1), *orders)
    for order in orders:
        game.play(order)
    wounds = {one.id: one.hp - game.view(None).units[one.id].hp for one in (guard, foe)}
    assert (foreseen.damage, foreseen.is_in_sight) == (wounds, True)
    assert feared == {foe.id: wounds[guard.id]}


@pytest.mark.parametrize("pos", [api.pack(0, 1), api.pack(0, 2), api.pack(3, 0), -1, 1 << 16])
def test_every_question_about_a_tile_off_the_map_has_the_same_answer(pos):
    game = standard_game("G . g")
    view, unit = game.view(0), game["G"]
    questions = (
        *(view.land.height, view.land.terrain, view.sees, view.chart.number, view.chart.is_swept),
        partial(api.threats, view, unit),
        partial(api.steps_between, view, unit, 0),
        partial(api.steps_between, view, unit, goal=0),
    )
    for ask in questions:
        with pytest.raises(IndexError, match="is off the map, which is 3x1"):
            ask(pos)


class Chatty(api.builtin_bot("easy")):
    def choose(self, view):
        self.note(f"round {view.status.round}" + "!" * 300, view.setup.map.beacons)
        if view.status.round == 2:
            return api.Move(self.side, 99, (api.pack(1, 2),))
        return super().choose(view)


def test_a_match_in_process_is_the_game_that_sim_plays(tmp_path):
    arguments = "sim --rules standard --seats easy,rush --games 1 --seed 4 --jobs 1 --json"
    run = subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments.split()], capture_output=True, check=True
    )
    result = api.play_match(api.builtin_bot("easy"), "rush", seed=4)
    assert result.hash == json.loads(run.stdout)["games"][0]["hash"]


def test_an_illegal_command_is_spelt_out_and_leaves_a_replay_with_the_notes(tmp_path):
    with pytest.raises(api.RefusedError) as raised:
        api.play_match("easy", Chatty, replay=tmp_path / "a.fogreplay")
    assert raised.value.__notes__ == ["The command was Move(side=1, unit=99, path=(pack(1, 2)))."]
    notes = {
        team: [
            note for step in api.replay_steps(tmp_path / "a.fogreplay", team) for note in step.notes
        ]
        for team in (0, 1, None)
    }
    assert notes[0] == []
    assert notes[1] == notes[None]
    assert {(note.text, len(note.tiles)) for note in notes[1]} == {("round 1" + "!" * 193, 5)}


@pytest.mark.parametrize(
    ("terms", "cause"),
    [({"rules": "standrad"}, "standard"), ({"commanders": ["odo"]}, "2 bots but 1")],
)
def test_a_match_on_impossible_terms_names_the_cause(terms, cause):
    with pytest.raises(InputError, match=cause):
        api.play_match("easy", "easy", **terms)
