"""Playing a tactic: the usual orders, any of which can be taken back, and hints by degrees."""

from engine.play.puzzles.hints import next_order
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud.names import title
from engine.ui.battle.hud.toolbar import steer_or_skip, tool
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.orders.plans import plan_from
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.puzzles.controls import MEANT, Advice, PuzzleControls
from engine.ui.puzzles.words import IDEAS
from engine.ui.toolkit.widgets import Ui


class TacticControls(PuzzleControls):
    _named: int | None = None
    """The unit that the last hint pointed to."""

    def advise(self, players: LocalPlayers) -> Advice | None:
        """First the idea, then who is next, and then that unit's whole order."""
        proof, view = self.attempt.proof(), players.watch.display.view
        if proof is None or players.controller is None:
            return None
        if not proof.solutions:
            return Advice(tr("No solution to this puzzle could be found."))
        if proof.motifs and not self.attempt.is_helped:
            return Advice(tr(IDEAS[proof.motifs[0]]))
        plan = plan_from(view, next_order(view, self.session.given, proof.line))
        if plan is None:
            return Advice(tr("This is not the way. Take an order back, or start again."))
        if self._named != plan.unit.id or self.advice is None:
            self._named, marks = plan.unit.id, [(view.land.grid.bit(plan.unit.pos), MEANT)]
            return Advice(tr("The {unit} goes next.", unit=title(plan.unit.kind)), marks)
        players.controller.orders.adopt(plan)
        players.watch.display.board.point_at(plan.path[-1] if plan.target is None else plan.target)
        return Advice(tr("Its order is laid out. Confirm it to go on."))

    def steer(self, ui: Ui, players: LocalPlayers) -> None:
        why_not = "" if self.session.given else tr("No order has been given yet.")
        if tool(ui, 3, "undo", Intent.UNDO, tr("Take back"), why_not=why_not):
            self.take_back()
        controller = players.controller if players.is_ready else None
        if tool(ui, 4, "next", Intent.NEXT_UNIT, tr("Next unit")) and controller:
            controller.next_unit()
        if controller is None:
            steer_or_skip(ui, players.watch.display)
            return
        controller.show(ui)
        controller.steer(ui)

    def take_back(self) -> None:
        self.go_back(self.session.before_last_order())

    def menu(self) -> list[MenuItem]:
        can_go_back = bool(self.session.given) and not self.is_locked
        return [(tr("Take back"), self.take_back)] * can_go_back + super().menu()
