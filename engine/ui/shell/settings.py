"""The player's preferences, kept in a TOML file. None of them can change a match."""

from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.content.toml_file import Document, quote
from engine.disk import write_atomically
from engine.errors import InputError
from engine.folders import home
from engine.render.colour.palette import Hour, Mode
from engine.ui.i18n.translate import mark
from engine.ui.input.bindings import Intent

FORMAT = 2
QUICK_ORDERS = mark(
    "Quick orders: one click gives a safe move or attack, and units that have only moved turn to "
    "the nearest enemy."
)

_Percent = Annotated[int, Meta(ge=0, le=100)]


class Speed(StrEnum):
    NORMAL = auto()
    FAST = auto()
    OFF = auto()


class Settings(Struct):
    fullscreen: bool = False
    width: Annotated[int, Meta(ge=640, le=16384)] = 1280
    height: Annotated[int, Meta(ge=360, le=16384)] = 720
    interface_size: Annotated[int, Meta(ge=50, le=100)] = 100
    """As a share of the largest that fits the window."""
    colours: Mode = Mode.FULL
    hour: Hour = Hour.DAY
    animations: Speed = Speed.NORMAL
    reduced_motion: bool = False
    edge_panning: bool = True
    rewind: bool = False
    quick_orders: bool = False
    effects_volume: _Percent = 70
    music_volume: _Percent = 40
    language: str = ""
    """The name of its file or folder. Until one is chosen, it is the system's."""
    keys: dict[Intent, str] = {}
    pad: dict[Intent, str] = {}


def settings_path() -> Path:
    return home() / "settings.toml"


def load_settings() -> tuple[Settings, str | None]:
    """With a notice for the player, if a broken file had to be set aside."""
    path = settings_path()
    try:
        if not path.exists():
            return Settings(), None
        doc = Document(path, FORMAT)
        return doc.read(Settings, _in_small_letters(doc.data)), None
    except (InputError, OSError) as error:
        spares = (path.with_name(f"settings-broken-{n}.toml") for n in range(1, 1000))
        with suppress(OSError, StopIteration):
            path = path.rename(next(spare for spare in spares if not spare.exists()))
        notice = f"The defaults are in use, and your file is kept as {path.name}."
        return Settings(), f"{error}\n\n{notice}"


def _in_small_letters(value: object) -> object:
    """All but the language, which is the name of a file."""
    if isinstance(value, dict):
        return {k: v if k == "language" else _in_small_letters(v) for k, v in value.items()}
    return value.strip().lower() if isinstance(value, str) else value


def save_settings(settings: Settings) -> None:
    values = msgspec.to_builtins(settings)
    tables = {name: values.pop(name) for name in ("keys", "pad")}
    lines = [f"format = {FORMAT}"]
    for name, value in values.items():
        lines.append(f"{name} = {quote(value) if isinstance(value, str) else str(value).lower()}")
    for name, table in tables.items():
        lines += ["", f"[{name}]", *(f"{key} = {quote(text)}" for key, text in table.items())]
    write_atomically(settings_path(), "\n".join([*lines, ""]).encode())
