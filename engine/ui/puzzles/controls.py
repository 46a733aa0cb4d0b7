"""What both kinds of puzzle put on the battle screen: a heading, a hint, and their buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from engine.grid.position import Pos
from engine.play.puzzles.session import PuzzleSession
from engine.render.scene import Scene, Wash
from engine.rules.model.commands import Command
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.hud.score_panel import note_height
from engine.ui.battle.hud.toolbar import main_box, steer_or_skip, tool
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr, tr_title
from engine.ui.input.bindings import Intent
from engine.ui.puzzles.attempt import Attempt
from engine.ui.puzzles.words import AIMS, GRADES, draw_grade
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height
from engine.ui.toolkit.widgets import Ui

MEANT = Wash((60, 140, 255), fill=150)
_HINT_SIZE = 15


class Advice(NamedTuple):
    text: str
    marks: Sequence[tuple[int, Wash]] = ()
    proved: Mapping[Pos, bool] = {}
    """Whether each of some tiles is mined."""


class PuzzleControls(Extension, ABC):
    """`go_back` begins again after some commands, and `give_up` shows the solution."""

    leads_squad = False

    def __init__(
        self,
        app: App,
        attempt: Attempt,
        session: PuzzleSession,
        go_back: Callable[[Sequence[Command]], object],
        give_up: Callable[[], None],
    ) -> None:
        self.app = app
        self.attempt = attempt
        self.session = session
        self.is_locked = False
        """The solution is being shown."""
        self.advice: Advice | None = None
        self.wants_hint = False
        self.go_back = go_back
        self._give_up = give_up

    @abstractmethod
    def advise(self, players: LocalPlayers) -> Advice | None:
        """None if it has to be asked again, in a later frame."""

    @abstractmethod
    def steer(self, ui: Ui, players: LocalPlayers) -> None:
        """The controls of its own kind."""

    def ask_for_hint(self) -> None:
        self.wants_hint = True

    def carry_on(self) -> None:
        """Runs in each frame in which an order could be given."""

    def start_again(self) -> None:
        self.go_back(())

    def decorate(self, scene: Scene) -> None:
        scene.washes += self.advice.marks if self.advice else ()

    def show_heading(self, ui: Ui, room: Rect, display: TeamDisplay) -> int:
        puzzle, width = self.attempt.puzzle, room.width - 32
        aim = "\n".join([tr(AIMS[puzzle.kind]), *self.notes(display)])
        box = room.move_to(height=78 + note_height(ui, aim, width))
        ui.panel(box)
        line = Rect(box.x + 16, box.y + 10, width, 30)
        ui.text(line, tr_title(puzzle.setup.map.title), theme.HEADING, theme.GOLD, bold=True)
        line = Rect(line.x, line.bottom, width, 22)
        ui.text(line.move_to(width=width - 120), self.attempt.caption, theme.SMALL, theme.DIM)
        ui.text(line.move(-56, 0), tr(GRADES[puzzle.grade]), theme.SMALL, theme.DIM, "right")
        draw_grade(ui, line.midright, puzzle.grade)
        ui.paragraph(Rect(line.x, line.bottom + 4, width, box.height - 78), aim, theme.SMALL)
        return self._show_advice(ui, room.move_to(y=box.bottom + 6))

    def notes(self, display: TeamDisplay) -> list[str]:
        """More sentences for the heading."""
        return []

    def show_controls(self, ui: Ui, players: LocalPlayers) -> bool:
        display = players.watch.display
        if self.is_locked or self.session.ended:
            steer_or_skip(ui, display)
            return True
        if ui.button(
            main_box(ui),
            tr("Hint"),
            icon="hint",
            intent=Intent.HINT,
            on=self.wants_hint,
            focusable=False,
        ):
            self.ask_for_hint()
        if tool(ui, 1, "question", Intent.DANGER, tr("Show the solution")):
            self._give_up()
        if tool(ui, 2, "back", Intent.END_TURN, tr("Start again")):
            self.start_again()
        self.steer(ui, players)
        return True

    def menu(self) -> list[MenuItem]:
        entries: list[MenuItem] = [
            (tr("Hint"), self.ask_for_hint),
            (tr("Show the solution"), self._give_up),
        ]
        return [*([] if self.is_locked else entries), (tr("Start again"), self.start_again)]

    def _show_advice(self, ui: Ui, room: Rect) -> int:
        text = tr("Working it out…") if self.wants_hint else self.advice and self.advice.text
        if not text:
            return room.y
        height = len(ui.lines(text, room.width - 68, _HINT_SIZE)) * line_height(_HINT_SIZE)
        card = room.move_to(height=height + 24)
        ui.plate(card, theme.INK, theme.GOLD, 235, bevel=False)
        ui.sprite(card.move_to(width=52), "icon/hint", 2, 0)
        ui.paragraph(Rect(card.x + 52, card.y + 12, card.width - 68, height), text, _HINT_SIZE)
        return card.bottom + 6
