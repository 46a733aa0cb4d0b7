"""The expedition at this window. Every step is saved before anything of it is shown."""

from collections.abc import Callable

from engine.errors import FoglineError
from engine.play.expedition import files, paths
from engine.play.expedition.run import Due, Run
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen


class Journey:
    def __init__(self, app: App, run: Run, screen_for: Callable[["Journey"], Screen]) -> None:
        self.app = app
        self.run = run
        self._screen_for = screen_for

    def take(self, run: Run) -> None:
        """A disk that fails is reported, and the expedition goes on."""
        self.run = run
        try:
            if run.due is Due.BATTLE:
                # Before the run, so that the last battle's save is never taken for this one's.
                files.discard(paths.battle_path())
            files.keep(run)
        except FoglineError as error:
            self.app.toasts.warn(
                tr("The expedition is not being saved. {why}", why=tr_message(error))
            )

    def screen(self) -> Screen:
        """The one for whatever is due."""
        return self._screen_for(self)

    def move_on(self, screen: Screen, run: Run | None = None) -> None:
        if run:
            self.take(run)
        self.app.replace(screen, self.screen())
