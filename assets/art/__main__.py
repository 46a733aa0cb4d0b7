"""Bakes every sheet."""

from assets.art.sheets import bake
from engine.render.atlas import SHEETS

bake(SHEETS)
