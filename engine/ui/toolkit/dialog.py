"""A notice or a question, over whatever is on screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, line_height
from engine.ui.toolkit.widgets import Ui

_WIDTH = 560


class Answer(NamedTuple):
    label: str
    act: Callable[[], object] | None = None
    shortcut: Intent | None = None


class Dialog(Screen):
    """The last answer is the safe one: it has the focus, and backing out chooses it."""

    opaque = False

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._answers = answers or [Answer(tr("OK"))]
        self.is_question = len(answers) > 1

    def show(self, ui: Ui) -> None:
        height = min(len(ui.lines(self.text, _WIDTH - 40)), 18) * line_height(theme.BODY)
        inside = ui.panel(ui.centred(_WIDTH, height + 148), self.title)
        ui.paragraph(inside.move_to(height=height), self.text)
        strip = inside.move_to(height=44, bottom=inside.bottom)
        boxes = columns(strip, max(len(self._answers), 2), 12)[-len(self._answers) :]
        for answer, box in zip(self._answers, boxes, strict=True):
            is_safe = answer is self._answers[-1]
            chosen = ui.button(box, answer.label, primary=is_safe, intent=answer.shortcut)
            if chosen or (is_safe and ui.backed_out()):
                self.app.dismiss(self)
                if answer.act:
                    answer.act()


def ask(app: App, title: str, text: str, verb: str, act: Callable[[], object]) -> None:
    app.push(Dialog(app, title, text, [Answer(verb, act), Answer(tr("Cancel"))]))


def cannot_open(app: App, why: str) -> None:
    app.push(Dialog(app, tr("That cannot be opened"), why))
