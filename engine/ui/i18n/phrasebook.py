"""The translated phrases of one language."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from engine.content.toml_syntax import TomlText
from engine.ui.i18n.messages import Messages

CONTEXT_END = "\x04"
"""As in gettext, a key is a context, this, and the English."""
MESSAGE = "message"
"""The context of errors and notices that reach the window as finished English."""


class Translation(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[int], int]


class Phrasebook:
    def __init__(self, language: str) -> None:
        self.language = language
        self.messages = Messages({})
        self._entries: dict[str, Translation] = {}
        """A phrase with plural forms is under its English plural."""
        self._release_1: dict[str, str] = {}
        """These have neither contexts nor plural forms, so each stands for all."""

    def read(self, paths: Iterable[Path]) -> None:
        """A phrase keeps the first translation that it is given."""
        for path in paths:
            if path.suffix == ".toml":
                self._read_release_1(path)
            else:
                self._read_po(path)

    def find(self, key: str, count: int = 1) -> str:
        """Empty if it has no translation."""
        if entry := self._entries.get(key):
            return entry.forms[min(entry.form_for(count), len(entry.forms) - 1)]
        return self._release_1.get(key.rpartition(CONTEXT_END)[2], "")

    def _read_release_1(self, path: Path) -> None:
        for english, text in TomlText(path).parse().items():
            if text and isinstance(text, str):
                self._release_1.setdefault(english, text)

    def _read_po(self, path: Path) -> None:
        # Babel is slow to import, and English has no need of it.
        from engine.ui.i18n.po_file import read_entries

        for key, entry in read_entries(path).items():
            if not self.find(key):
                self._entries[key] = entry
        prefix = MESSAGE + CONTEXT_END
        wordings = (key for key in self._entries if key.startswith(prefix))
        self.messages = Messages({key.removeprefix(prefix): self.find(key) for key in wordings})
