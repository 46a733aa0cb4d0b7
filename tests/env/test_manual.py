"""Runs the very text of the manual's examples."""

import re
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

from engine.env.planes import Channel, StandardChannel

PAGE = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
*LOOPS, LEARNER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("loop", LOOPS, ids=["pettingzoo", "gymnasium"])
def test_a_loop_plays_to_the_end(loop):
    exec(loop, names := {})
    assert names["terminated"]
    assert names["info"]["reason"]


def test_the_learner_trains_and_is_scored():
    exec(LEARNER, names := {"__name__": "learner"})
    weights = names["train"](range(2))
    assert weights.any()
    assert abs(weights).max() < 1
    assert re.fullmatch(r"won [01] of 1 \(.+%\)", names["score"](weights, [2]))


def test_every_plane_is_described():
    listed = re.findall(r"`([A-Z_]+)`", PAGE[PAGE.index("## Observations") : PAGE.index("## An ")])
    assert sorted(listed) == sorted(plane.name for plane in (*Channel, *StandardChannel))
