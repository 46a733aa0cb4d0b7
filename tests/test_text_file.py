import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.text_file import read_text

_TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\xa0\ufeff"))


@given(_TEXT, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("é" + "#~=:" * 2000, "utf-8")
@example("# coding: cp1252\nÉÀéÈ雪", "utf-8")
@example("+/v8", "utf-8")
def test_unicode_is_read_exactly_however_unlike_prose(tmp_path_factory, text, encoding):
    path = tmp_path_factory.getbasetemp() / "unicode.txt"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize(
    "data",
    ["Pré".encode("cp1252") + b"#~" * 999, "Старый мост".encode("cp1251"), b"For\xc3\xaat caf\xe9"],
    ids=["cp1252", "cp1251", "mixed"],
)
def test_a_guess_is_told_once(tmp_path, caplog, data):
    path = tmp_path / "a.txt"
    path.write_bytes(data)
    assert read_text(path) == read_text(path) == data.decode("cp1252")
    (warning,) = caplog.messages
    assert all(words in warning for words in ("a.txt", "cp1252", "guess", "save it as UTF-8"))


@pytest.mark.parametrize("data", [b"a\0b", b"\x81\x8d", "ab".encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(tmp_path, caplog, data):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match="not a text file"):
        read_text(tmp_path / "a")
    assert not caplog.messages
