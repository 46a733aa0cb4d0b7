"""Choosing the rule set, the commanders, the length and the budget."""

import sys

import pytest

from engine.cli.match_flags import MatchFlags
from engine.content import unit_data
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.rules.model.catalog import Action
from tests.release.running import invoke, printed

NAMES = [commander.name for commander in built_in_catalog("standard").commanders]
SIM = "sim", "--seats", "random,random", "--length", "short", "--jobs", 1
BOT = """
from engine.api import Bot, EndTurn
import sys
sys.was_run_here = True
class Old(Bot):
    def choose(self, view):
        return EndTurn(self.side)
class New(Old):
    rules = "standard"
"""


def test_the_commanders_are_listed():
    assert [one["name"] for one in printed("commanders") if one["about"]] == NAMES
    assert all(f"{name}: " in invoke("commanders").stdout for name in NAMES)


def test_sim_stays_on_classic_and_counts_what_happened():
    (game,) = printed(*SIM)["games"]
    assert (game["rules"], game["commanders"]) == ("classic", [None, None])
    actions = {action.name.lower() for action in Action}
    assert game["stats"].keys() >= {"ambushes", "shoves", "mine_hits", "powers", *actions}
    assert 0 < sum(game["stats"][action] for action in actions) < game["commands"]


@pytest.mark.parametrize("wish", ["random,random", f"{NAMES[0].upper()}, none"])
def test_a_commander_follows_its_entrant_round_the_seats(wish):
    one, other = printed(*SIM, "--rules", "Standard", "--commanders", wish, "--games", 2)["games"]
    assert one["rules"] == "standard"
    assert one["commanders"] == other["commanders"][::-1] != other["commanders"]


def test_a_tournament_plays_standard_when_asked(tmp_path):
    flags = "--bots", "random,easy", "--maps", "millford", "--games", 2, "--jobs", 1
    printed("tournament", *flags, "--rules", "standard", "--length", "short", "--out", tmp_path)
    assert (tmp_path / "journal.jsonl").read_text().count('"rules":"standard"') == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--rules", "standrd"], "did you mean 'standard'?"),
        (["--commanders", f"{NAMES[0]},none"], "add --rules standard"),
        (["--rules", "standard", "--commanders", f"{NAMES[0]}x,none"], f"mean '{NAMES[0]}'?"),
        (["--rules", "standard", "--commanders", "none"], "2 seats but 1 commanders"),
        (["--budget", 1], "a budget of 1 buys no unit"),
    ],
)
def test_a_bad_choice_is_named(flags, words):
    error = invoke(*SIM, *flags).exception
    assert isinstance(error, InputError)
    assert words in str(error)


def chosen(capsys, seats="human,easy", **flags):
    rules = MatchFlags("millford", seats, people=("human",), **flags).window_rules()
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == (rules == "classic")
    return " ".join([rules, *lines])


def test_a_window_plays_standard_unless_a_unit_file_is_of_format_1(capsys, tmp_path):
    assert chosen(capsys) == "standard"
    units = tmp_path / "units.toml"
    units.write_text("[class.guard]\nhp = 9\n")
    assert "is a unit file of format 1" in chosen(capsys, units=units)
    units.write_text("format = 2\n[class.guard]\nhp = 9\n")
    assert chosen(capsys, units=units) == "standard"


def test_a_users_bot_says_which_rules_it_knows_from_its_own_process(capsys, tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    assert 'Old does not set rules = "standard"' in chosen(capsys, f"human,{tmp_path}/mine.py:Old")
    assert chosen(capsys, f"human,{tmp_path}/mine.py:New") == "standard"
    assert not hasattr(sys, "was_run_here")


def test_a_squad_keeps_classic_only_if_standard_cannot_field_it(capsys, tmp_path, monkeypatch):
    squad, prices = tmp_path / "squad.toml", tmp_path / "prices.toml"
    squad.write_text('[[unit]]\nclass = "guard"\n' * 4)
    assert chosen(capsys, squads=f"{squad},default") == "standard"
    prices.write_text("[class.guard]\nprice = 1\n")
    catalog_with = unit_data.catalog_with

    def cheaper_in_classic(_, rules):
        return catalog_with(prices if rules == "classic" else None, rules)

    monkeypatch.setattr(unit_data, "catalog_with", cheaper_in_classic)
    assert "the squad 'squad' cannot play" in chosen(capsys, squads=f"{squad},default", budget=10)
