"""Finding an attempt at a mission that was left part way."""

from contextlib import suppress
from pathlib import Path

from engine.content.campaign.mission_file import Mission
from engine.errors import InputError
from engine.play.storage.match_files import SAVE, read_save
from engine.play.storage.saved_games import saved_games


def unfinished(mission: Mission) -> Path | None:
    """The latest autosave of the mission at its level."""
    wanted = mission.story.campaign, mission.story.mission, mission.story.level
    for item in saved_games(SAVE):
        # A label is far cheaper to read than a match.
        if item.is_autosave and item.label().startswith(mission.setup.map.title):
            with suppress(InputError):
                story = read_save(item.path).record.story
                if story and (story.campaign, story.mission, story.level) == wanted:
                    return item.path
    return None
