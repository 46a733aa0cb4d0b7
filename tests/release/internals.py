"""All that these tests need beyond the public face. When code moves, only this file follows it."""

from engine.content.campaign.folder import read_campaign
from engine.content.campaign.story import Level
from engine.content.maps.map_reader import read_map
from engine.content.squad import read_squad
from engine.content.toml_file import Document
from engine.content.unit_data import read_catalog
from engine.play.campaign.progress import Progress, progress_path
from engine.play.campaign.winning_line import read_lines
from engine.play.storage.match_files import read_save
from engine.ui.i18n.translate import speak, tr
from engine.ui.shell.settings import load_settings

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
