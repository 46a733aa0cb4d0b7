import os
import time
from functools import partial

import pytest

from engine.errors import FoglineError
from engine.play.jobs import InlineJob, ProcessJob
from engine.play.puzzles.proof import prove, proving
from tests.play.puzzles.boards import TACTIC


def first_news(job):
    deadline = time.monotonic() + 60
    while not (news := job.poll()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return news


@pytest.mark.parametrize("run", [InlineJob, ProcessJob])
def test_a_job_gives_what_its_work_yields(run):
    assert first_news(run(partial(proving, TACTIC))) == [prove(TACTIC)]


def test_a_process_that_dies_is_reported():
    with pytest.raises(FoglineError, match="stopped before it was done"):
        first_news(ProcessJob(partial(os._exit, 3)))
