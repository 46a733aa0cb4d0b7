"""All that these tests need beyond the public face. When code moves, only this file follows it."""

from engine.content.campaign.folder import read_campaign
from engine.content.campaign.story import Level
from engine.content.catalog_file import read_catalog
from engine.content.document import Document
from engine.content.map_reader import read_map
from engine.content.squad import read_squad
from engine.play.campaign.line import read_lines
from engine.play.campaign.progress import Progress, progress_path
from engine.play.files import read_save
from engine.ui.settings import load_settings
from engine.ui.words import speak, tr

__all__ = [
    "Document",
    "Level",
    "Progress",
    "load_settings",
    "progress_path",
    "read_campaign",
    "read_catalog",
    "read_lines",
    "read_map",
    "read_save",
    "read_squad",
    "speak",
    "tr",
]
