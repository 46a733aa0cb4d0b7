"""All that the window needs of threads, processes and the disk to play a match."""

from collections.abc import Callable
from typing import NamedTuple

from engine.play.bots.link import BotRunner
from engine.play.bots.pipes import ProcessLink
from engine.play.jobs import InlineJob, JobRunner, ProcessJob
from engine.play.session.saving import DISK, Storage
from engine.render.audio import Speaker, ThreadedSpeaker


class Platform(NamedTuple):
    run_bot: BotRunner
    open_speaker: Callable[[], Speaker]
    storage: Storage
    run_job: JobRunner = InlineJob


DESKTOP = Platform(ProcessLink, ThreadedSpeaker, DISK, ProcessJob)
"""Nothing in it makes a frame wait."""
