"""The files that people typed or kept under release 1 mean what they meant."""

import re
import shutil

import pytest

from tests.release import internals
from tests.release.expected import EXPECTED, differences
from tests.release.reading import FILES
from tests.release.running import SAMPLES


@pytest.mark.parametrize("kind", FILES)
def test_a_file_reads_the_same(kind, home):
    assert differences(FILES[kind](internals, SAMPLES, home), EXPECTED["files"][kind]) == []


# A translation has never had a format key.
@pytest.mark.parametrize("kind", [kind for kind in FILES if kind != "translation"])
def test_a_file_with_no_format_key_reads_as_format_1(kind, home, tmp_path):
    samples = shutil.copytree(SAMPLES, tmp_path / "samples")
    for path in (*samples.glob("*-1.toml"), *samples.glob("*-1/**/*.toml")):
        text, removed = re.subn(rb"(?m)^format = 1$", b"# no format", path.read_bytes())
        assert removed or path.parent.name == "lang"
        path.write_bytes(text)
    assert differences(FILES[kind](internals, samples, home), EXPECTED["files"][kind]) == []


def test_no_format_key_is_format_1_to_a_reader_that_knows_format_2(tmp_path):
    """This fails as soon as a reader can tell the two apart, whatever format 2 comes to change."""

    def as_a_reader_sees(text):
        (path := tmp_path / "file.toml").write_text(text)
        document = internals.Document(path, 2)
        values = {name: getattr(document, name) for name in dir(document) if name[0] != "_"}
        return {name: value for name, value in values.items() if not callable(value)}

    assert as_a_reader_sees('title = "Old"') == as_a_reader_sees('format = 1\ntitle = "Old"')


def test_the_comparison_allows_new_keys_and_nothing_else():
    old = {"games": [{"won": True}]}
    assert differences({"games": [{"won": True, "new": 1}], "new": 2}, old) == []
    for games in [], [{}], [{"won": 1}], [{"won": False}], [{"won": True}] * 2, None:
        assert differences({"games": games}, old)
