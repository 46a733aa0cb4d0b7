"""A battle that is a puzzle."""

from collections import deque
from collections.abc import Sequence

from engine.content.puzzles.puzzle import Kind
from engine.play.puzzles.session import PuzzleEnd, PuzzleSession
from engine.play.record import Record
from engine.render.board.camera import Camera
from engine.rules.model.commands import Command, Flag
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.extension import MenuItem
from engine.ui.i18n.translate import tr
from engine.ui.menus.settings_screen import SettingsScreen
from engine.ui.puzzles.attempt import Attempt
from engine.ui.puzzles.controls import Advice
from engine.ui.puzzles.field_controls import FieldControls
from engine.ui.puzzles.steady_camera import SteadyCamera
from engine.ui.puzzles.tactic_controls import TacticControls
from engine.ui.puzzles.verdict_screen import VerdictScreen
from engine.ui.puzzles.words import FAILURES
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.dialog import ask

_PAUSES = {Kind.TACTIC: 0.6, Kind.MINEFIELD: 0.25}
"""Seconds between the commands of a solution that is being shown."""


class PuzzleScreen(BattleScreen):
    """One try, from after the commands that are `given`. Each try has a screen of its own."""

    is_for_keeps = True
    is_still = False
    """Its advice comes whenever the search ends."""

    def __init__(
        self,
        app: App,
        attempt: Attempt,
        given: Sequence[Command] = (),
        camera: Camera | None = None,
    ) -> None:
        self.attempt = attempt
        self._session = session = PuzzleSession(attempt.puzzle, app.platform.storage, given)
        kind = TacticControls if attempt.puzzle.kind is Kind.TACTIC else FieldControls
        self.controls = kind(app, attempt, session, self._go_back, self._give_up)
        super().__init__(app, session, self.controls)
        self._commands = len(given)
        self._unshown: deque[Command] | None = None
        self._rested = 0.0
        self._is_judged = self._is_handed_on = False
        self.display.shows_threats = False
        self.display.board.camera = camera or SteadyCamera(self.display.view, app.window.size)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.music, controls = "title", self.controls
        if self._commands != (commands := len(self._session.given)) and not controls.is_locked:
            self._commands, controls.advice = commands, None
        if self.app.top is not self or not self.players.is_ready or self._is_judged:
            return
        if ended := self._session.ended:
            self._judge(ended)
        elif controls.is_locked:
            self._demonstrate(seconds)
        elif controls.wants_hint and (advice := controls.advise(self.players)):
            controls.advice, controls.wants_hint, self.attempt.is_helped = advice, False, True
        else:
            controls.carry_on()

    def conclude(self, record: Record, choices: list[MenuItem]) -> None:
        """A puzzle can end before its match does, so `update` judges it."""

    def menu(self) -> list[MenuItem]:
        return [
            *self.controls.menu(),
            (tr("Guide"), self.open_guide),
            (tr("Settings"), lambda: self.app.push(SettingsScreen(self.app))),
            (tr("Leave"), self.withdraw),
        ]

    def withdraw(self) -> None:
        self.app.dismiss(self)

    def close(self) -> None:
        super().close()
        if not self._is_handed_on:
            self.attempt.close()

    def _go_back(self, given: Sequence[Command]) -> "PuzzleScreen":
        self._is_handed_on = True
        again = PuzzleScreen(self.app, self.attempt, given, self.display.board.camera)
        self.app.replace(self, again)
        return again

    def _give_up(self) -> None:
        def show() -> None:
            self.attempt.is_given_away = True
            controls = self._go_back(()).controls
            controls.is_locked, controls.advice = True, Advice(tr("Working it out…"))

        if self.attempt.is_given_away:
            show()
        else:
            text = tr("After that, it can no longer be solved without help.")
            ask(self.app, tr("Show the solution?"), text, tr("Show it"), show)

    def _demonstrate(self, seconds: float) -> None:
        self.app.stir()
        if self._unshown is None and (proof := self.attempt.proof()):
            self._unshown = deque(proof.line)
            self.controls.is_locked = bool(proof.line)
            lacking = tr("No solution to this puzzle could be found.")
            self.controls.advice = Advice(tr("This is the solution.") if proof.line else lacking)
        self._rested += seconds if self._unshown else 0
        pause = _PAUSES[self.attempt.puzzle.kind]
        if self._unshown and (self._rested > pause or isinstance(self._unshown[0], Flag)):
            self._rested = 0
            self.session.send(self._unshown.popleft())

    def _judge(self, ended: PuzzleEnd) -> None:
        app, attempt, session = self.app, self.attempt, self._session
        self._is_judged, self.controls.advice = True, None
        leave: MenuItem = tr("Leave"), self.withdraw
        onward: list[MenuItem] = [(tr("Next puzzle"), self._go_on)] if attempt.onward else []
        again: MenuItem = tr("Start again"), lambda: self._go_back(())
        if self.controls.is_locked:
            note, choices = tr("Now try it yourself."), [leave, *onward, again]
            app.push(VerdictScreen(app, tr("That is the way"), theme.TEXT, note, choices))
        elif ended is PuzzleEnd.SOLVED:
            app.ui.sounds.append("victory")
            choices = [leave, again, *onward] if onward else [leave, again, (tr("Done"), leave[1])]
            app.push(VerdictScreen(app, tr("Solved"), theme.GOLD, attempt.note_solved(), choices))
        else:
            attempt.is_helped |= ended is PuzzleEnd.MINE_TRODDEN
            back: MenuItem = tr("Take back"), lambda: self._go_back(session.before_last_order())
            ways_on = [back, again] if attempt.puzzle.kind is Kind.TACTIC else [again, back]
            choices = [leave, (tr("Solution"), self._give_up), *ways_on]
            app.push(VerdictScreen(app, tr("Not quite"), theme.BAD, tr(FAILURES[ended]), choices))

    def _go_on(self) -> None:
        self.withdraw()
        if self.attempt.onward:
            self.attempt.onward()
