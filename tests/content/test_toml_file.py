import pytest

from engine.content.toml_file import Document
from engine.errors import InputError

DEEP = "a." * 17 + "a = 1"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("title = \u201cFootbridge\u201d", "curly quotes"),
        ("title = \u2018Footbridge\u2019", "curly quotes"),
        ("title = \u201eSteg\u201c", "curly quotes"),
        ('title = "Footbridge\u201d', "curly quotes"),
        ('zone = ["1,2", \u201c3,4\u201d]', "curly quotes"),
        ('about = """Far\u201d\u201d\u201d', "curly quotes"),
        ("[class.heavy guard]", "spaces or accents needs quotes"),
        ("[class.éclaireur]", "spaces or accents needs quotes"),
        ("head start = 1", "spaces or accents needs quotes"),
        ("forêt = 1", "spaces or accents needs quotes"),
        ("title = Old Mill", "text needs quotes"),
        ("title = Forêt", "text needs quotes"),
        ("squad = [guard, scout]", "text needs quotes"),
        ("```toml", "Markdown"),
        ('title: "Mill"', "not by a colon"),
        ("volume = 0,5", "with a point"),
        ("hp = \u22121", "typographic"),
        ('map = "C:\\maps"', "backslash"),
    ],
)
def test_a_common_slip_is_named(write, line, said):
    with pytest.raises(InputError, match=f"line 2: .*{said}"):
        Document(write(f"# It\u2019s mine\n{line}\nlast = 1\n"), 1)


def test_curly_quotes_in_text_are_not_blamed(write):
    with pytest.raises(InputError, match="not valid TOML"):
        Document(write('title = "\u201cMill\u201d" 3\n'), 1)


@pytest.mark.parametrize(
    "text",
    [
        f"# '''\n{DEEP}",
        f'# """\n{DEEP}',
        f"b = \"'''\"\n{DEEP}",
        f'b = """\\""""\n{DEEP}',
        f"b = '''x''''\n{DEEP}",
        f'b = {{c = """x""", {DEEP}}}',
        f'b = {{c = "\\"#", {DEEP}}}',
        '"a" . ' * 17 + "'a' = 1",
    ],
)
def test_no_spelling_gets_a_deep_key_to_the_parser(write, text):
    # The parser would complain of the last line instead.
    with pytest.raises(InputError, match="nested more than 16"):
        Document(write(text + "\n?"), 1)


@pytest.mark.parametrize("start", ["0x", "0o", "0b", "", "-", "1.", "1e", "1_"])
def test_a_long_number_is_refused_in_any_base(write, start):
    with pytest.raises(InputError, match="far too long"):
        Document(write(f"format = {start}{'1' * 20_000}"), 1)


def test_text_that_looks_like_code_stays_text(write):
    words = f"sure = TRUE\n{DEEP}\n{'9' * 200}\n"
    doc = Document(write(f'say = """\n{words}"""\nb = {{c = TRUE}} # {DEEP}'), 1)
    assert doc.data == {"say": words, "b": {"c": True}}


def test_a_comment_does_not_hide_the_lines_after_it(write):
    doc = Document(write('# """\n[class."a.b c"]\nhp = 1'), 1)
    assert "line 3" in str(doc.error(("class", "a.b c", "hp"), "too low"))


def test_accents_are_composed_all_through_a_long_file(write):
    assert Document(write('a = "' + "abe\u0301" * 999 + '"'), 1).data["a"] == "abé" * 999
