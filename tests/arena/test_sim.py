import json
import re
from pathlib import Path

import pytest

from engine.play.storage.match_files import read_replay
from engine.play.storage.verify import verify

SIM = ("sim", "--map", "short.toml")


def test_results_depend_only_on_the_arguments(fogline):
    arguments = *SIM, "--seats", "normal,easy", "--games", 5, "--seed", 7, "--json"
    out, _ = fogline(*arguments, "--jobs", 1, PYTHONHASHSEED="1")
    assert fogline(*arguments, "--jobs", 2, PYTHONHASHSEED="2")[0] == out
    games = json.loads(out)["games"]
    assert [game["seed"] for game in games] == [7, 7, 8, 8, 9]
    assert [game["seats"][0] for game in games] == ["normal", "easy"] * 2 + ["normal"]
    assert len({game["hash"] for game in games}) == 5


def test_a_bot_against_itself_repeats_no_game_and_pygame_is_never_loaded(fogline):
    arguments = *SIM, "--seats", "normal,normal", "--games", 4, "--jobs", 2
    out, imports = fogline(*arguments, PYTHONPROFILEIMPORTTIME="1")
    assert "of which 4 distinct" in out
    assert "engine.arena.game" in imports
    assert "pygame" not in imports


def test_replays_verify_to_the_reported_hashes(fogline):
    out, _ = fogline(*SIM, "--games", 2, "--jobs", 1, "--no-fog", "--replays", "kept", "--json")
    matches = [read_replay(path) for path in sorted((fogline.folder / "kept").iterdir())]
    assert [m.hash().hex() for m in matches] == [game["hash"] for game in json.loads(out)["games"]]
    assert all(verify(match.record) and not match.setup.fog for match in matches)


def test_a_bot_that_prints_leaves_the_json_whole(fogline):
    out, err = fogline(*SIM, "--seats", "bots:Chatty,random", "--bot-timeout", 600, "--json")
    assert "forfeits" not in json.loads(out)["games"][0]
    assert "aloud" in err


@pytest.mark.parametrize(
    ("bot", "fault", "detail"),
    [("Raises", "error", "KeyError"), ("Hangs", "timeout", "no answer in 0.2 s")],
)
def test_a_forfeit_has_a_reason_and_a_replay_and_the_run_goes_on(fogline, home, bot, fault, detail):
    timeout = 0.2 if fault == "timeout" else 600
    seats = f"bots.py:{bot},random"
    out, err = fogline(*SIM, "--seats", seats, "--games", 2, "--bot-timeout", timeout, "--json")
    games = json.loads(out)["games"]
    assert [(g["winner"], g["reason"]) for g in games] == [(n, f"forfeit: {fault}") for n in (1, 0)]
    assert detail in games[0]["forfeits"][0]["detail"]
    replays = list((home / "replays").iterdir())
    assert len(replays) == 2
    assert all(path.name in err and verify(read_replay(path).record) for path in replays)


def test_sprt_stops_a_one_sided_run_early(fogline):
    arguments = "--games", 400, "--jobs", 2, "--sprt", "0,200", "--json"
    document = json.loads(fogline(*SIM, "--seats", "normal,random", *arguments)[0])
    assert document["sprt"] == "H1"
    assert len(document["games"]) < 40


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--seats", "nromal,random"), "did you mean 'normal'"),
        (("--seats", "gone.py:Bot,random"), "no bot file 'gone.py'"),
        (("--bot-timeout", "nan"), "--bot-timeout"),
        (("--sprt", "50,0"), "lower lead first"),
        (("--replays", "bots.py"), "is a file"),
    ],
)
def test_bad_arguments_are_named(fogline, arguments, cause):
    out, err = fogline(*SIM, *arguments, status=2)
    assert cause in err
    assert not out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [(*SIM, "--json"), SIM, ("map", "list", "--json")])
def test_output_to_a_full_disk_is_a_plain_failure(fogline, arguments):
    with Path("/dev/full").open("w") as full, fogline.start(*arguments, stdout=full) as process:
        err = process.communicate(timeout=600)[1]
    assert err == "fogline: the output cannot be written: no space left on device\n"
    assert process.returncode == 1


def test_a_forfeit_whose_replay_cannot_be_kept_costs_no_results(fogline, home):
    home.write_text("a file, where a folder should be")
    out, err = fogline(*SIM, "--seats", "bots.py:Raises,random", "--games", 2, "--json")
    assert re.search(r"traceback:\n  File .*bots.py., line \d+, in choose\n +raise KeyError", err)
    assert len(json.loads(out)["games"]) == 2
    assert "cannot be written" in err
    assert "KeyError" in err


def test_files_that_were_asked_for_fail_the_run_only_after_its_results(fogline):
    (fogline.folder / "out" / "report.html").mkdir(parents=True)
    for flags in ("--replays", "bots.py/kept"), ("--out", "out"):
        out, err = fogline(*SIM, *flags, "--json", status=1)
        assert len(json.loads(out)["games"]) == 1
        assert "cannot be written" in err
