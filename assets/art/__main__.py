"""Bakes every sheet, and the display face."""

from assets.art.sheets import bake
from assets.art.typeface.font_file import font_file
from engine.render.sprites.atlas import SHEETS
from engine.ui.toolkit.fonts import DISPLAY_FONT

bake(SHEETS)
DISPLAY_FONT.write_bytes(font_file())
