"""A TOML file as people type it, with errors that name the line."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec

from engine.disk import read_text
from engine.errors import InputError, unknown

Key: TypeAlias = tuple[str | int, ...]
_S = TypeVar("_S", bound=msgspec.Struct)

_HEADER = re.compile(r"\s*(\[\[?)\s*([\w.\s\"'-]+?)\s*\]\]?\s*(#.*)?$")
_ASSIGNMENT = re.compile(r"\s*[\"']?([\w-]+)[\"']?\s*=")
_TRUTH = re.compile(r"^([ \t]*+\w++[ \t]*=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)
_STRING_OR_COMMENT = re.compile(r"\"[^\"]*\"|'[^']*'|#.*")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

MAX_NESTING = 16
_DEEP_KEY = re.compile(rf"(\.\s*+[\w-]++\s*+){{{MAX_NESTING}}}")


class Document:
    """Keys, true and false are read in any letter case."""

    def __init__(self, path: Path, newest_format: int) -> None:
        self.path = path
        text = unicodedata.normalize("NFC", read_text(path))
        text = _TRUTH.sub(lambda found: found[1] + found[2].lower(), text)
        self._text = text.split("\n")
        try:
            self._lines = _index(self._text)
            self.data: dict[str, Any] = self._fold(tomllib.loads(text), ())
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{path}: is not valid TOML: {error}") from error
        except RecursionError as error:
            raise InputError(f"{path}: is nested more than {MAX_NESTING} deep") from error
        except ValueError as error:
            raise InputError(f"{path}: has a number that is far too long") from error
        # Release 1 did not ask for the key, so a file without it is of that release, for ever.
        self.format = version = self.data.pop("format", 1)
        if type(version) is not int or version < 1:
            raise self.error(("format",), "format is a whole number, from 1")
        if version > newest_format:
            raise self.error(("format",), f"format {version} is from a newer Fogline; update it")

    def read(self, kind: type[_S], value: object, key: Key = ()) -> _S:
        """Checks one table against a struct. Nested tables get a `read` of their own."""
        fields = [field.encode_name for field in msgspec.structs.fields(kind)]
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
        folded = unicodedata.normalize("NFKC", name).strip().casefold()
        if folded not in known:
            raise self.error(key, unknown(what, name, known))
        return folded

    def error(self, key: Key, problem: str, row: int | None = None) -> InputError:
        """`row` counts lines into a value that spans several."""
        while key and key not in self._lines:
            key = key[:-1]
        if not key:
            return InputError(f"{self.path}: {problem}")
        line = self._lines[key]
        if row is not None:
            # TOML drops a newline that directly follows the opening quotes.
            line += row + self._text[line - 1].endswith(('"""', "'''"))
        return InputError(f"{self.path}, line {line}: {problem}")

    def _fold(self, value: Any, key: Key) -> Any:
        if len(key) > MAX_NESTING:
            raise RecursionError
        if isinstance(value, list):
            return [self._fold(item, (*key, n)) for n, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        folded: dict[str, Any] = {}
        for name, item in value.items():
            plain = _plain(name)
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


def one_line(text: str) -> str:
    """A title or a name, less the control codes that a terminal would obey."""
    return _CONTROL.sub(" ", text).strip()


def _plain(name: str) -> str:
    return name.strip(" \t\"'").casefold()


def _index(lines: list[str]) -> dict[Key, int]:
    """The line of each table and key, which tomllib does not keep."""
    found: dict[Key, int] = {}
    counts: dict[Key, int] = {}
    table: Key = ()
    in_string = False
    for number, line in enumerate(lines, start=1):
        # The time that tomllib takes grows with the square of a dotted key's length.
        code = _STRING_OR_COMMENT.sub("_", line.partition('"""')[0].partition("'''")[0])
        if not in_string and _DEEP_KEY.search(code):
            raise RecursionError
        if not in_string and (header := _HEADER.match(line[:200])):
            table = ()
            *parents, last = map(_plain, header[2].split("."))
            for name in parents:
                table = (*table, name)
                found.setdefault(table, number)
                table += (counts[table],) if table in counts else ()
            table = (*table, last)
            if header[1] == "[[":
                found.setdefault(table, number)
                counts[table] = counts.get(table, -1) + 1
                table = (*table, counts[table])
            found[table] = number
        elif not in_string and (assignment := _ASSIGNMENT.match(line)):
            found[*table, _plain(assignment[1])] = number
        in_string ^= bool((line.count('"""') + line.count("'''")) % 2)
    return found
