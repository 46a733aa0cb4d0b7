import json

import pytest
from typer.testing import CliRunner

from engine.errors import FoglineError
from main import commands
from tests.play.puzzles.boards import TACTIC_FILE


def fogline(*arguments):
    return CliRunner().invoke(commands(), list(map(str, arguments)))


@pytest.mark.parametrize("kind", ["tactic", "minefield"])
def test_a_seed_always_makes_the_same_sound_puzzle(tmp_path, kind):
    for name in "ab":
        made = fogline("puzzle", "generate", "--kind", kind, "--seed", 0, "-o", tmp_path / name)
        assert made.exit_code == 0
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    report = json.loads(fogline("puzzle", "check", tmp_path / "a", "--json").stdout)
    assert (report["solvable"], report["solutions"], report["kind"]) == (True, 1, kind)
    assert report["commands"] > 1


@pytest.mark.parametrize(("health", "solvable"), [(10, False), (3, True)])
def test_a_check_believes_only_the_board(tmp_path, health, solvable):
    (tmp_path / "p").write_text(TACTIC_FILE.read_text().replace("hp = 7", f"hp = {health}"))
    result = fogline("puzzle", "check", tmp_path / "p", "--json")
    assert type(result.exception) is FoglineError
    assert json.loads(result.stdout)["solvable"] is solvable
