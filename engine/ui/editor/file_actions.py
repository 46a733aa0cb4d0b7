"""Opening, saving and leaving, none of which loses work without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.errors import FoglineError
from engine.rules.model.catalog import Catalog
from engine.ui.editor.draft import Draft, discard, unsaved_work, unused_path
from engine.ui.editor.forms import TitleForm
from engine.ui.editor.open_form import OpenForm
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App
from engine.ui.toolkit.dialog import Answer, Dialog

_BACKUP_SECONDS = 1.0

Then = Callable[[], object]


class FileActions:
    def __init__(self, app: App, path: Path | None, catalog: Catalog) -> None:
        """Raises InputError if there is a file at the path and it is not a map."""
        self._app = app
        self._catalog = catalog
        self.draft = self._read(path)
        self._left_behind = unsaved_work(path)
        self._rest = 0.0

    def update(self, seconds: float) -> None:
        if backup := self._left_behind:
            self._left_behind = None
            self._offer(backup)
        self._rest -= seconds
        if self._rest <= 0:
            self.back_up()

    def back_up(self) -> None:
        try:
            self._rest = _BACKUP_SECONDS * self.draft.back_up()
        except FoglineError as error:
            self._app.toasts.warn(tr_message(error))

    def new(self) -> None:
        self._open(None)

    def open(self) -> None:
        self._app.push(OpenForm(self._app, self._catalog, self._open))

    def save(self, then: Then | None = None) -> None:
        if self.draft.path:
            self._write(self.draft.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        def titled(title: str) -> None:
            self.draft.change(replace(self.draft.map, title=title))
            self._write(unused_path(title), then)

        title = self.draft.map.title
        self._app.push(TitleForm(self._app, "" if title == tr("Untitled") else title, titled))

    def unless_unsaved(self, then: Then) -> None:
        """Goes ahead once the draft is saved, or the player has let it go."""

        def regardless() -> None:
            self.draft.let_go()
            then()

        if self.draft.is_saved:
            then()
            return
        answers = [
            Answer(tr("Discard"), regardless),
            Answer(tr("Save"), partial(self.save, then)),
            Answer(tr("Cancel")),
        ]
        text = tr("{title} has changes that are not saved.", title=self.draft.map.title)
        self._app.push(Dialog(self._app, tr("Save your work?"), text, answers))

    def _open(self, path: Path | None) -> None:
        try:
            self.unless_unsaved(partial(self._take, self._read(path)))
        except FoglineError as error:
            self._app.toasts.warn(tr_message(error))

    def _read(self, path: Path | None) -> Draft:
        draft, warnings = Draft.open(path, self._catalog)
        for warning in warnings:
            self._app.toasts.warn(warning)
        return draft

    def _write(self, path: Path, then: Then | None) -> None:
        try:
            self.draft.save(path)
        except FoglineError as error:
            self._app.toasts.warn(tr_message(error))
            return
        self._app.toasts.tell(tr("Saved as {name}", name=path.name))
        if then:
            then()

    def _offer(self, backup: Path) -> None:
        try:
            found = Draft.recover(backup, self._catalog)
        except FoglineError as error:
            self._app.toasts.warn(tr_message(error))
            return
        answers = [
            Answer(tr("Discard"), partial(discard, backup)),
            Answer(tr("Recover"), partial(self._take, found)),
        ]
        text = tr("The editor closed before {title} was saved.", title=found.map.title)
        self._app.push(Dialog(self._app, tr("Recover your work?"), text, answers))

    def _take(self, draft: Draft) -> None:
        self.draft = draft
