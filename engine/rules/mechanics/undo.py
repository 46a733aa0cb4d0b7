"""Taking back a command that taught its side nothing."""

from collections.abc import Sequence

from engine.grid.position import Pos
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.commands import Act, Move, Wait
from engine.rules.model.unit import Team
from engine.rules.model.world import View
from engine.rules.queries.deduction import is_proved_clear


def can_be_undone(view: View, command: Move | Act | Wait) -> bool:
    """Judged from the view alone: were it not, the answer itself would scout."""
    if not view.setup.undo or isinstance(command, Act):
        return False
    if isinstance(command, Wait):
        return True
    land, unit, steps = view.land, view.units[command.unit], command.path[1:]
    stats, chart, visible = view.stats(unit), view.chart, view.visible
    for pos in steps:
        if land.sight(stats, pos) | visible != visible:
            return False
    if _may_be_surprised(view, steps):
        return False
    if stats.reads_mines and any(
        land.terrain(pos).walkable and chart.number(pos) is None
        for pos in land.grid.neighbours(steps[-1])
    ):
        return False
    return stats.flies or all(
        chart.is_swept(pos) and pos not in chart.flags and is_proved_clear(view, pos)
        for pos in steps
    )


def _may_be_surprised(view: View, steps: Sequence[Pos]) -> bool:
    """Getting by unharmed would show that nobody lies in wait, or that a neighbour is real."""
    land, grid = view.land, view.land.grid
    if (
        land.has_decoys
        and view.team is not None
        and view.enemies_on(grid.neighbours(steps[-1]), view.team)
    ):
        return True
    if not land.tuning.lie_in_wait:
        return False
    return bool(grid.spread(grid.bits(steps), land.longest_reach) & land.walkable & ~view.visible)


def keep_checkpoint(ledger: Ledger, team: Team, undoable: bool) -> None:
    if undoable:
        ledger.emit(ev.Checkpointed(team))
    elif ledger.state.checkpoints:
        ledger.emit(ev.Committed(team))


def undo(ledger: Ledger, team: Team) -> None:
    """Only those who watched the move are told that it has been taken back."""
    state = ledger.state
    watchers = {other: state.view(other) for other in state.sights if other != team}
    ledger.emit(ev.Undone(team))
    for other, before in watchers.items():
        after = state.view(other)
        if after != before:
            markers = tuple(marker for _, marker in sorted(after.sight.markers.items()))
            ledger.emit(ev.Restored(other, tuple(after.enemies(other)), markers))
