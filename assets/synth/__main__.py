"""Bakes every sound and all the music."""

from assets.synth import master, music
from engine.folders import ASSETS

master.bake(ASSETS / "sounds")
music.bake(ASSETS / "music")
