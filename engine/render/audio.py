"""Effects and music. With no audio device, all of it is silent."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pygame

from engine.folders import ASSETS
from engine.render import sdl

_CHANNELS = 8
_RATE = 22050
"""That of every file. Resampling the music would cost more than decoding it."""


class Speaker:
    """It is silent until `open` has found a device."""

    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._effect_volume = self._music_volume = 1.0
        self._playing: str | None = None
        if sys.platform == "linux" and not Path("/dev/snd").exists():
            # With no sound card only a sound server can play, and ALSA would fill the terminal.
            os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")

    @property
    def is_ready(self) -> bool:
        return bool(self._effects)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effect_volume, self._music_volume = effects, music
        if self.is_ready:
            pygame.mixer.music.set_volume(music)

    def play(self, name: str) -> None:
        if self.is_ready and self._effect_volume:
            self._effects[name].set_volume(self._effect_volume)
            self._effects[name].play()

    def music(self, track: str) -> None:
        """Cheap to call every frame; the track only changes when it is another."""
        if track == self._playing or not self.is_ready:
            return
        self._playing = track
        with suppress(pygame.error, OSError):
            pygame.mixer.music.load(ASSETS / "music" / f"{track}.ogg")
            pygame.mixer.music.set_volume(self._music_volume)
            pygame.mixer.music.play(loops=-1, fade_ms=1200)

    def close(self) -> None:
        if self.is_ready:
            self._effects = {}
            pygame.mixer.quit()

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(_RATE)
            # This also sets up pygame's own table of channels, which it skips for an open device.
            pygame.mixer.set_num_channels(_CHANNELS)
            files = (ASSETS / "sounds").glob("*.wav")
            self._effects = {file.stem: pygame.mixer.Sound(file) for file in files}


class ThreadedSpeaker(Speaker):
    """Opens itself on a thread, because looking for a device can take seconds."""

    def __init__(self) -> None:
        super().__init__()
        self._opener = threading.Thread(target=self.open, daemon=True)
        self._opener.start()

    def open(self) -> None:
        """`pygame.mixer.init` holds the GIL, so it is only called once it need not wait."""
        if sdl.open_audio(_RATE):
            super().open()

    def close(self) -> None:
        self._opener.join(timeout=1)
        super().close()
