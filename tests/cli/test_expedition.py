import json

import pytest
from typer.testing import CliRunner

from engine.cli import expedition
from engine.errors import InputError
from tests.play.expedition.runs import short_book


def trial(*flags):
    return CliRunner().invoke(expedition.app, ["trial", *flags], catch_exceptions=False).stdout


def test_a_trial_prints_one_document_and_the_same_one_each_time(monkeypatch):
    monkeypatch.setattr(expedition, "built_in_rulebook", lambda: short_book([["battle"], ["inn"]]))
    first, second = (trial("--games", "2", "--seed", "5", "--json") for _ in range(2))
    assert first == second
    runs = [{"seed": seed, "won": True, "battles": 2} for seed in (5, 6)]
    assert json.loads(first) == {"runs": runs}


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--level", "6"], "level is 1 to 5"), (["--bot", "norml"], "'normal'")]
)
def test_a_bad_flag_is_named(flags, cause):
    with pytest.raises(InputError, match=cause):
        trial(*flags)
