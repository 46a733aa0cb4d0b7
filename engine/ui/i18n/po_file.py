"""Reading gettext's .po files."""

import gettext
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog as PoFile
from babel.messages.catalog import Message
from babel.messages.pofile import PoFileError, read_po

from engine.content.toml_file import one_line
from engine.errors import InputError
from engine.text_file import read_text
from engine.ui.i18n.blanks import blanks
from engine.ui.i18n.phrasebook import CONTEXT_END, Translation

# Babel takes the first and last characters of a string for quotes, without looking.
_LINE = re.compile(r'(#.*|(msg[a-z_]+(\[\d\])?\s*)?"([^"\\]|\\.)*")?')
_HEADER = re.compile(r"(?ms).*?^\s*msgid\s.*?(?=^\s*msg(id|ctxt)\s|\Z)")


class Header(NamedTuple):
    name: str
    by_machine: bool


def read_header(path: Path) -> Header:
    found = _HEADER.match(read_text(path))
    file = _parse(path, found[0] if found else "")
    name = one_line(file.language_team.partition("<")[0])
    is_unnamed = name in ("LANGUAGE", "none", file.locale_identifier)
    return Header("" if is_unnamed else name, "machine" in file.last_translator.casefold())


def read_file(path: Path) -> PoFile:
    return _parse(path, read_text(path))


def read_entries(path: Path) -> dict[str, Translation]:
    """The translations that are fit to show, by their keys."""
    file = read_file(path)
    form_for = _plural_rule(path, file)
    usable = (message for message in file if message.id and not fault(message))
    return {key_of(message): Translation(_forms(message.string), form_for) for message in usable}


def key_of(message: Message) -> str:
    return CONTEXT_END.join(filter(None, [message.context, _forms(message.id)[-1]]))


def fault(message: Message) -> str:
    """Why a phrase must stay in English, if it must."""
    forms, wanted = _forms(message.string), blanks(_forms(message.id)[-1])
    if not all(form.strip() for form in forms):
        return "it is not translated"
    if any(blanks(form) != wanted for form in forms):
        return "its blanks are not those of the English"
    return "it is marked as fuzzy" if message.fuzzy else ""


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _parse(path: Path, text: str) -> PoFile:
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, start=1):
        if not _LINE.fullmatch(line):
            raise InputError(
                f"{path}, line {number}: is not a comment, or a keyword and one text in straight "
                'quotes; type a quote within a text as \\"'
            )
    try:
        return read_po(lines, abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise InputError(f"{path}: is not a valid .po file: {error}") from error


def _plural_rule(path: Path, file: PoFile) -> Callable[[int], int]:
    """The rule is tried here, so that a bad one cannot fail in the middle of a frame."""
    try:
        rule = gettext.c2py(file.plural_expr)
        forms = [rule(count) for count in range(200)]
    except (ValueError, ArithmeticError):
        forms = [-1]
    if not set(forms) <= set(range(file.num_plurals)):
        raise InputError(f"{path}: the rule in its Plural-Forms header does not give a form")
    # Every language's rule repeats by the hundred.
    return lambda count: forms[min(count, 100 + count % 100)]
