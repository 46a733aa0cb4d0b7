"""A player's work on one puzzle, through all their tries at it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine.content.puzzles.puzzle import Puzzle
from engine.errors import FoglineError
from engine.play.puzzles.progress import note_solved
from engine.play.puzzles.proof import Proof, proving
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App
from engine.ui.shell.background import Background


class Attempt:
    """`source` is a shipped puzzle's name, or a daily one's date. `onward` opens the next."""

    def __init__(
        self,
        app: App,
        puzzle: Puzzle,
        source: str | date | None = None,
        caption: str = "",
        onward: Callable[[], None] | None = None,
    ) -> None:
        self.puzzle = puzzle
        self.caption = caption
        self.onward = onward
        self.is_helped = False
        """By a hint, or by treading on a mine."""
        self.is_given_away = False
        self._app = app
        self._source = source
        self._is_noted = False
        self._proving: Background[Proof] | None = None

    def proof(self) -> Proof | None:
        """Asked in each frame for as long as it is awaited. None until it has been worked out."""
        self._proving = job = self._proving or Background(self._app, partial(proving, self.puzzle))
        if job.latest is None:
            job.update()
        return Proof(0) if job.failure else job.latest

    def note_solved(self) -> str:
        """Returns what there is to say of it."""
        if self.is_given_away and not isinstance(self._source, str):
            return tr("It does not count, since you have seen the solution.")
        is_unaided = not (self.is_helped or self.is_given_away)
        words = tr("Without help.") if is_unaided else tr("With some help.")
        if self._is_noted or not self._app.platform.storage.autosaver:
            return words
        self._is_noted = True
        try:
            solved = note_solved(self._source, is_unaided)
        except FoglineError as error:
            return tr_message(error)
        if isinstance(self._source, date):
            return tr("Days in a row: {count}.", count=solved.streak(self._source))
        return words

    def close(self) -> None:
        if self._proving:
            self._proving.close()
