"""Every screen has room for a language that is two fifths longer than English."""

from itertools import cycle, islice

from babel.messages.pofile import write_po

from engine.ui.i18n.blanks import BLANK
from engine.ui.i18n.languages import SHIPPED
from engine.ui.i18n.po_file import read_file
from engine.ui.i18n.translate import tr
from engine.ui.shell import navigation
from tests.ui.i18n.tour import faults, tour
from tests.ui.players import MousePlayer


def stretched(phrase, share):
    """Each word goes on into a second copy of itself. Every other piece is a blank's name."""
    pieces = BLANK.split(phrase)
    pieces[1::2] = [f"{{{name}}}" for name in pieces[1::2]]
    pieces[::2] = [
        " ".join(
            "".join(islice(cycle(word), len(word) + round((len(word) + 1) * share)))
            for word in piece.split(" ")
        )
        for piece in pieces[::2]
    ]
    return "".join(pieces)


def install(home, share):
    (home / "lang" / "long").mkdir(parents=True)
    for path in SHIPPED.glob("*.pot"):
        file = read_file(path)
        for message in file:
            if message.pluralizable:
                message.string = tuple(stretched(message.id[1], share) for _ in message.id)
            else:
                message.string = stretched(message.id, share)
        with (home / "lang" / "long" / f"{path.stem}.po").open("wb") as out:
            write_po(out, file, width=0)


def test_no_screen_clips(home):
    install(home, 0.4)
    found = {name: wrong for name, player in tour("long") if (wrong := faults(player))}
    assert tr("Keys and gamepad") == "KeysKe andan gamepadgam"
    assert found == {}


def test_clipping_would_be_noticed(home):
    (home / "lang").mkdir(parents=True)
    (home / "lang" / "x.po").write_text(f'msgid "Language"\nmsgstr "{"W" * 90}"')
    assert faults(MousePlayer(navigation.settings, language="x")) == [f"cut short: {'W' * 90}"]
