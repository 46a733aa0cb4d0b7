"""The templates and translations that come with the game.

`python -m engine.ui.i18n.template` brings them up to date.
"""

import pytest

from engine.ui.i18n.blanks import blanks
from engine.ui.i18n.languages import SHIPPED, files_by_language
from engine.ui.i18n.po_file import fault, key_of, read_entries, read_file, read_header
from engine.ui.i18n.template import templates

REQUIRED = "interface", "tutorial"
"""The domains that a language must have whole to come with the game."""


def phrases(file):
    return {(message.context, message.id) for message in file if message.id}


def test_the_templates_hold_every_phrase():
    kept = {path.stem: phrases(read_file(path)) for path in SHIPPED.glob("*.pot")}
    assert kept == {domain: phrases(file) for domain, file in templates().items()}


def test_both_english_forms_of_a_plural_have_the_same_blanks():
    plurals = [m.id for m in read_file(SHIPPED / "interface.pot") if m.pluralizable]
    assert plurals
    assert [one for one, many in plurals if blanks(one) != blanks(many)] == []


@pytest.mark.parametrize("language", files_by_language(SHIPPED))
def test_a_language_is_whole_where_it_must_be_and_sound_everywhere(language):
    paths = {path.stem: path for path in files_by_language(SHIPPED)[language]}
    assert set(REQUIRED) <= set(paths)
    for domain, path in paths.items():
        file, is_required = read_file(path), domain in REQUIRED
        assert phrases(file) == phrases(read_file(SHIPPED / f"{domain}.pot"))
        due = [m for m in file if m.id and (is_required or (any(m.string) and not m.fuzzy))]
        assert {m.id: fault(m) for m in due if fault(m)} == {}
        assert set(read_entries(path)) == set(map(key_of, due))
        assert read_header(path).name
