"""Text in the player's language. The English in the source is the key, as in gettext."""

from pathlib import Path
from typing import NamedTuple

from engine.ui.i18n.blanks import BLANK, fill
from engine.ui.i18n.languages import ENGLISH, files_by_language, language_files
from engine.ui.i18n.phrasebook import CONTEXT_END, Phrasebook

_ENDINGS = tuple(".?!。？！")  # noqa: RUF001

_book = Phrasebook(ENGLISH)
_campaign_folders: list[Path] = []


class Plural(NamedTuple):
    """A phrase for `tr` whose form depends on a count."""

    one: str
    many: str
    by: str = ""
    """The blank that holds the count, if it is not the first."""

    @property
    def counted(self) -> str:
        return self.by or BLANK.findall(self.many)[0]


def tr(text: str | Plural, context: str = "", /, **values: object) -> str:
    """Translates, then fills each `{name}`. The values are never read as patterns.

    A `context` tells apart two meanings of the same English.
    """
    if isinstance(text, Plural):
        count = abs(int(str(values[text.counted])))
        phrase = _book.find(text.many, count) or (text.one if count == 1 else text.many)
    else:
        phrase = _book.find(mark(text, context)) or text.rpartition(CONTEXT_END)[2]
    return fill(phrase, values) if values else phrase


def mark(text: str, context: str = "") -> str:
    """Puts text in the template that is only passed to `tr` later."""
    return f"{context}{CONTEXT_END}{text}" if context else text


def tr_message(message: object) -> str:
    """An error or a notice that came in finished English, from a lower layer or a peer."""
    text = str(message)
    return _book.find(text) or _book.messages.translate(text)


def sentence(message: object) -> str:
    """Messages are worded to follow 'fogline: ' in a terminal, with no capital or full stop."""
    text = tr_message(message)
    text = text[:1].upper() + text[1:]
    return text if text.endswith(_ENDINGS) else tr("{sentence}.", sentence=text)


def tr_name(name: str) -> str:
    """Somebody in a story, whose name another script may spell in its own way."""
    return tr(name, "name")


def tr_title(title: str) -> str:
    """A map's title. That of a generated puzzle is two words, which are translated apart."""
    owner, _, place = title.partition("'s ")
    owner, place = _book.find(mark(owner, "owner")), _book.find(mark(place, "place"))
    composed = owner and place and tr("{owner}'s {place}", owner=owner, place=place)
    return _book.find(title) or composed or title


def spoken() -> str:
    return _book.language


def speak(language: str) -> None:
    """Raises InputError for a file that cannot be read. What is still unread stays in English."""
    global _book
    _book = Phrasebook(language)
    if language != ENGLISH:
        _book.read(language_files().get(language, []))
        for folder in _campaign_folders:
            _read_from(folder)


def add_translations(folder: Path) -> None:
    """Adds the translations that a campaign carries. They cannot reword the game's own."""
    if folder not in _campaign_folders:
        _campaign_folders.append(folder)
        _read_from(folder)


def _read_from(folder: Path) -> None:
    _book.read(files_by_language(folder).get(_book.language, []))
