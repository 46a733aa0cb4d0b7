"""Crossing a minefield: one click walks over safe ground, and a doubtful step takes two."""

from engine.content.puzzles.puzzle import SOLVER
from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.play.puzzles.hints import next_step
from engine.play.puzzles.minefields.crossing import Deduction, lookouts, move_along, ways
from engine.render.scene import Item, Pattern, Scene, Wash
from engine.rules.model.commands import Flag, Move
from engine.rules.model.world import View
from engine.rules.queries.deduction import suspects
from engine.ui.battle.hud.toolbar import tool
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.orders.highlights import CHOSEN, HELPED, STRUCK
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.puzzles.controls import MEANT, Advice, PuzzleControls
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.widgets import Ui

_UNREAD = Wash((30, 110, 255), fill=255, edge=0, pattern=Pattern.DOTS)


class FieldControls(PuzzleControls):
    _is_reading = False
    """The walker is going round all the clear tiles that have yet to be read."""
    _is_flagging = False
    _dared: Pos | None = None
    """A doubtful tile that has been chosen once."""
    _path: tuple[Pos, ...] = ()
    _is_risky = False

    def notes(self, display: TeamDisplay) -> list[str]:
        view = display.view
        mines = view.setup.map.minefields[0].mines
        return [tr("Mines: {mines}. Flags: {flags}.", mines=mines, flags=len(view.chart.flags))]

    def advise(self, players: LocalPlayers) -> Advice:
        view, self._is_reading = self.session.view(SOLVER), False
        grid, step = view.land.grid, next_step(view)
        if step is None:
            return Advice(tr("Nothing more can be worked out from here."))
        if not isinstance(step, Deduction):
            return Advice(tr("You can safely walk to the green tile."), [(grid.bit(step), HELPED)])
        mined = grid.bits(pos for pos, is_mined in step.mined.items() if is_mined)
        clear, sources = grid.bits(step.mined) & ~mined, [p for p in step.numbers if p is not None]
        if None in step.numbers:
            reason = tr("Count the mines that are left in the whole field.")
        elif len(sources) == 2:
            reason = tr("Compare the numbers on the two blue tiles.")
        else:
            reason = tr("Look at the number on the blue tile.")
        result = tr("A skull is a mine: flag it.") if mined else tr("A tick is clear.")
        marks = [(grid.bits(sources), MEANT), (mined, STRUCK), (clear, HELPED)]
        return Advice(f"{reason} {result}", marks, step.mined)

    def start_again(self) -> None:
        text = tr("Your flags and the numbers that you have read are cleared. The mines stay put.")
        ask(self.app, tr("Start again?"), text, tr("Start again"), super().start_again)

    def carry_on(self) -> None:
        view = self.session.view(SOLVER)
        unread = view.land.grid.positions(_unread(view)) if self._is_reading else []
        self._is_reading = bool(unread)
        if unread:
            reach = ways(view, _shunned(view))
            self.session.send(
                move_along(view, reach, min(unread, key=lambda p: reach.cost(p) or 0))
            )

    def decorate(self, scene: Scene) -> None:
        super().decorate(scene)
        for pos, is_mined in self.advice.proved.items() if self.advice else ():
            scene.badges[pos].append(Item(f"icon/{'skull' if is_mined else 'tick'}", dx=-8, dy=-9))
        if not self.is_locked and not self.session.ended:
            scene.washes.insert(0, (_unread(self.session.view(SOLVER)), _UNREAD))
            scene.path = self._path
            scene.perils = frozenset(self._path[-1:] if self._is_risky else ())
        if self._dared is not None:
            scene.washes.append((scene.land.grid.bit(self._dared), CHOSEN))

    def steer(self, ui: Ui, players: LocalPlayers) -> None:
        display, view = players.watch.display, self.session.view(SOLVER)
        board, wants_flag = display.board, ui.take(Intent.FLAG)
        self._is_flagging ^= tool(ui, 3, "flag", Intent.FLAG, tr("Plant flags"), self._is_flagging)
        why_not = "" if _unread(view) else tr("Every clear tile has been read.")
        if tool(ui, 4, "next", Intent.NEXT_UNIT, tr("Read the dotted tiles"), why_not=why_not):
            self._is_reading = True
        self._show_keys(ui)
        chosen = board.steer(ui, units=False)
        is_mouse, pos = ui.inputs.device is Device.MOUSE, board.cursor
        if pos != self._dared:
            self._dared = None
        wants_flag |= (is_mouse and ui.backed_out()) or (self._is_flagging and chosen is not None)
        move = None if pos is None or self._is_flagging else _route(view, pos)
        self._path = move.path if move and players.is_ready else ()
        self._is_risky = pos is not None and view.land.grid.has(suspects(view), pos)
        if pos is None or self.session.is_sending or not (wants_flag or chosen is not None):
            return
        self._is_reading = False
        # Nobody should have to wait for the last step to be shown before taking the next.
        ui.sounds += display.playback.skip() if display.playback.is_busy else []
        if wants_flag:
            self._flag(ui, view, pos)
        else:
            self._walk(ui, view, pos, move)

    def _flag(self, ui: Ui, view: View, pos: Pos) -> None:
        if view.land.grid.has(view.land.minefields, pos) and not view.chart.is_swept(pos):
            self.session.send(Flag(SOLVER, pos, pos not in view.chart.flags))
        else:
            ui.refusals.append(tr("No mine can be there."))

    def _walk(self, ui: Ui, view: View, pos: Pos, move: Move | None) -> None:
        if pos in view.chart.flags:
            ui.refusals.append(tr("Pull that flag before you step there."))
        elif move is None:
            ui.refusals += [tr("There is no safe way there yet.")] * (not view.unit_at(pos))
        elif self._is_risky and self._dared != pos:
            self._dared = pos
            ui.sounds.append("select")
        else:
            self._dared = None
            self.session.send(move)

    def _show_keys(self, ui: Ui) -> None:
        inputs = ui.inputs
        flag = tr("Right click") if inputs.device is Device.MOUSE else inputs.caption(Intent.FLAG)
        words = tr("Walk") if self._dared is None else tr("Again, if you are sure")
        words = tr("Plant or pull a flag") if self._is_flagging else words
        keys = [(inputs.confirm_caption(), words), (flag, tr("Flag a mine"))]
        keys.append((inputs.caption(Intent.NEXT_UNIT), tr("Read the dotted tiles")))
        ui.hints((ui.area.centerx, ui.area.bottom - 22), keys)


def _shunned(view: View) -> Bits:
    return suspects(view) | view.land.grid.bits(view.chart.flags)


def _unread(view: View) -> Bits:
    """The tiles that the board shows to be clear and within reach, and that have more to tell."""
    if not view.members(SOLVER):
        return 0
    doubtful = suspects(view) & ~view.land.grid.bits(view.chart.flags)
    return ways(view, _shunned(view)).tiles & lookouts(view, doubtful)


def _route(view: View, goal: Pos) -> Move | None:
    """Over tiles that the board shows to be clear. Only the last may be in doubt."""
    reach = ways(view, _shunned(view) & ~view.land.grid.bit(goal))
    return (
        move_along(view, reach, goal) if reach.cost(goal) and goal not in view.chart.flags else None
    )
