"""Bakes every sound."""

from assets.synth.master import bake
from engine.folders import ASSETS

bake(ASSETS / "sounds")
