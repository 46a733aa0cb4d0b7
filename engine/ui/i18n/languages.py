"""Which translations are installed, and which of them the system asks for."""

from contextlib import suppress
from pathlib import Path

import pygame

from engine.errors import InputError
from engine.folders import ASSETS, home

ENGLISH = "English"
SHIPPED = ASSETS / "lang"


def files_by_language(*folders: Path) -> dict[str, list[Path]]:
    """A language is `de.po`, a folder `de` of such files, or release 1's `Deutsch.toml`."""
    found: dict[str, list[Path]] = {}
    for folder in folders:
        for path in sorted([*folder.glob("*.po"), *folder.glob("*/*.po"), *folder.glob("*.toml")]):
            language = path.stem if path.parent == folder else path.parent.name
            found.setdefault(language, []).append(path)
    return found


def language_files() -> dict[str, list[Path]]:
    """The player's come first, and so take precedence."""
    return files_by_language(home() / "lang", SHIPPED)


def system_language() -> str:
    """The first of the system's preferences that the game can speak."""
    for locale in pygame.system.get_pref_locales():
        language = locale["language"]
        if language == "en":
            break
        for code in f"{language}_{locale.get('country')}", language:
            if code in language_files():
                return code
    return ENGLISH


def describe(language: str) -> tuple[str, bool]:
    """Its own name for itself, and whether a machine translated any of it."""
    name, by_machine = "", False
    for path in language_files().get(language, []):
        if path.suffix == ".po":
            from engine.ui.i18n.po_file import read_header

            with suppress(InputError):
                header = read_header(path)
                name, by_machine = name or header.name, by_machine or header.by_machine
    return name or language, by_machine
