"""Dialogue from a TOML string: a line is `Name: words`, or `> narration`."""

from collections.abc import Sequence

from engine.content.campaign.story import MAX_SPEECH, Person, Speech
from engine.content.toml_file import Document, Key, one_line
from engine.errors import unknown

MAX_SPEECHES = 60


def read_talk(doc: Document, key: Key, text: str, people: Sequence[Person]) -> tuple[Speech, ...]:
    names = {person.recruit.name.casefold(): person.recruit.name for person in people}
    speeches: list[Speech] = []
    for row, line in enumerate(map(one_line, text.split("\n"))):
        if not line:
            continue
        speaker, colon, words = ("", ":", line[1:]) if line[0] == ">" else line.partition(":")
        speaker, words = speaker.strip(), words.strip()
        if not colon or not words:
            problem = "a line of dialogue is 'Name: words', or '> words' for narration"
        elif speaker and speaker.casefold() not in names:
            problem = unknown("speaker", speaker, names)
        elif len(words) > MAX_SPEECH:
            problem = f"a speech is at most {MAX_SPEECH} characters; split it in two"
        elif len(speeches) == MAX_SPEECHES:
            problem = f"a dialogue is at most {MAX_SPEECHES} lines"
        else:
            speeches.append(Speech(names.get(speaker.casefold(), ""), words))
            continue
        raise doc.error(key, problem, row=row)
    return tuple(speeches)
