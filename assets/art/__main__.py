"""Bakes every sheet."""

from assets.art.sheets import bake
from engine.render.sprites.atlas import SHEETS

bake(SHEETS)
