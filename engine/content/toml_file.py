"""A TOML file as people type it, with errors that name the line."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from copy import copy
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.content.toml_syntax import MAX_NESTING, TomlText, plain_key
from engine.content.toml_syntax import Key as Key
from engine.errors import InputError, unknown

_S = TypeVar("_S", bound=msgspec.Struct)
_E = TypeVar("_E", bound=StrEnum)

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_CHOICE = 200


class Document:
    """Keys, true and false are read in any letter case."""

    def __init__(self, path: Path, newest_format: int) -> None:
        self.path = path
        self._source = TomlText(path)
        self._within: Key = ()
        self.data: dict[str, Any] = self._fold(self._source.parse(), ())
        # Release 1 did not ask for the key, so a file without it is of that release, for ever.
        self.format = version = self.data.pop("format", 1)
        if type(version) is not int or version < 1:
            raise self.error(("format",), "format is a whole number from 1, with no quotes")
        if version > newest_format:
            raise self.error(("format",), f"format {version} is from a newer Fogline; update it")

    def take(self, name: str) -> "Document":
        """Removes one table, to be read as if it were a file. Without it, that file is empty."""
        part = copy(self)
        part.data, part._within = self.data.pop(name, {}), (*self._within, name)
        if not isinstance(part.data, dict):
            raise part.error((), f"{name!r} should be a table, begun by [{name}]")
        return part

    def read(self, kind: type[_S], value: object, key: Key = ()) -> _S:
        """Checks one table against a struct. Nested tables get a `read` of their own."""
        fields = kind.__struct_encode_fields__
        for name in value if isinstance(value, dict) else ():
            if name not in fields:
                raise self.error((*key, name), unknown("key", name, fields))
        try:
            return msgspec.convert(value, kind, strict=False)
        except msgspec.ValidationError as error:
            problem, _, place = str(error).partition(" - at `$")
            inner = [int(part) if part.isdigit() else part for part in re.findall(r"\w+", place)]
            problem = problem.replace("Object missing required field", "missing key")
            problem = problem[0].lower() + problem[1:].replace("`", "'")
            subject = f"{inner[0]}: " if inner else ""
            raise self.error((*key, *inner), subject + problem) from error

    def choose(self, key: Key, what: str, name: str, known: Collection[str]) -> str:
        """One of the known names, typed in any letter case."""
        folded = unicodedata.normalize("NFKC", name.strip()[:_LONGEST_CHOICE]).strip().casefold()
        if folded not in known:
            raise self.error(key, unknown(what, name, known))
        return folded

    def member(self, key: Key, what: str, name: str, kind: type[_E]) -> _E:
        """`choose`, among the values of an enum."""
        return kind(self.choose(key, what, name, [member.value for member in kind]))

    def error(self, key: Key, problem: str, row: int | None = None) -> InputError:
        """`row` counts lines into a value that spans several."""
        lines, key = self._source.key_lines(), (*self._within, *key)
        while key and key not in lines:
            key = key[:-1]
        if not key:
            return InputError(f"{self.path}: {problem}")
        line = lines[key]
        if row is not None:
            # TOML drops a newline that directly follows the opening quotes.
            line += row + self._source.opens_block(line)
        return InputError(f"{self.path}, line {line}: {problem}")

    def _fold(self, value: Any, key: Key) -> Any:
        if len(key) > MAX_NESTING:
            raise self._source.too_deep()
        if isinstance(value, list):
            return [self._fold(item, (*key, n)) for n, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        folded: dict[str, Any] = {}
        for name, item in value.items():
            plain = plain_key(name)
            item = self._fold(item, (*key, plain))
            if plain in folded:
                raise self.error((*key, plain), f"{plain!r} is given twice, in different spellings")
            folded[plain] = item
        return folded


def quote(text: str) -> str:
    """Any text as a TOML string."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    escaped = _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", escaped)
    return f'"{escaped}"'


def quote_list(texts: Iterable[str]) -> str:
    """As a TOML array of strings, on one line."""
    return f"[{', '.join(map(quote, texts))}]"


def one_line(text: str) -> str:
    """A title or a name, less the control codes that a terminal would obey."""
    return _CONTROL.sub(" ", text).strip()
