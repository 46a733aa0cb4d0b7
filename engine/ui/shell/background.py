"""A job as a screen holds it."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from engine.errors import FoglineError
from engine.ui.i18n.translate import tr_message
from engine.ui.shell.app import App

_T = TypeVar("_T")


class Background(Generic[_T]):
    """Its owner updates it in each frame until it has what it wants, and closes it."""

    def __init__(self, app: App, work: Callable[[], Iterable[_T | None]]) -> None:
        self.latest: _T | None = None
        self.failure = ""
        self._app = app
        self._job = app.platform.run_job(work)

    def update(self) -> None:
        if self.failure:
            return
        if not self._job.runs_by_itself:
            self._app.stir()
        try:
            self.latest = next(filter(None, reversed(self._job.poll())), self.latest)
        except FoglineError as error:
            self.failure = tr_message(error)

    def close(self) -> None:
        self._job.close()
