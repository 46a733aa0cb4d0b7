"""Runs every row on a token amount of work. Nothing here looks at a time."""

import json
import subprocess
import sys

import pytest

from tests.bench.harness import (
    ROOT,
    ROWS,
    DisagreementError,
    Figure,
    Options,
    UnavailableError,
    agree,
    measure,
)


@pytest.fixture
def movingai(tmp_path):
    (tmp_path / "bend.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    (tmp_path / "bend.scen").write_text("version 1\n0\tbend.map\t3\t2\t0\t0\t2\t0\t4\n")
    return tmp_path


@pytest.mark.parametrize("row", ROWS)
def test_a_row_runs_and_its_answers_agree(row, movingai):
    try:
        assert measure(row, Options(movingai, quick=True))
    except UnavailableError as error:
        pytest.skip(str(error))


def test_the_command_reports_figures_and_says_what_it_could_not_run(tmp_path):
    pytest.importorskip("tcod")
    words = ["astar", "range", "--json", "--quick", "--movingai", str(tmp_path)]
    done = subprocess.run(
        [sys.executable, "-m", "tests.bench", *words], cwd=ROOT, capture_output=True, check=True
    )
    report = json.loads(done.stdout)
    assert {figure["row"] for figure in report["figures"]} == {"range"}
    assert "--movingai" in report["not_run"]["astar"]


def test_different_answers_stop_a_row():
    with pytest.raises(DisagreementError, match="lengths, case 1: 5 against 6"):
        agree("lengths", [4, 5], [4, 6])


def test_a_target_is_a_floor_or_a_ceiling():
    targets = [{"at_least": 2}, {"at_least": 3}, {"at_most": 2}, {"at_most": 1}, {}]
    verdicts = [Figure("work", 2, "x", {}, **target).met for target in targets]
    assert verdicts == [True, False, True, False, None]
