"""The editor's screen: the board, with its tools, files and problems round it."""

from pathlib import Path

from pygame import Rect

from engine.content.generator import MIN_SIZE, any_seed, generate
from engine.content.unit_data import built_in_catalog
from engine.errors import FoglineError
from engine.grid.position import spell
from engine.rules.model.catalog import STANDARD, Catalog
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud import names
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.board_view import SIDEBAR
from engine.ui.editor import problems_panel, toolbox
from engine.ui.editor.balance_screen import BalanceScreen
from engine.ui.editor.drawing import Drawing
from engine.ui.editor.file_actions import FileActions
from engine.ui.editor.forms import SettingsForm
from engine.ui.editor.playtest import PlaytestScreen, Switch
from engine.ui.editor.tools import Toolset
from engine.ui.i18n.translate import Plural, mark, sentence, tr, tr_message
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_EDGE = 12
_BAR = 44
_HINTS = {
    Intent.CONFIRM: mark("Use the tool"),
    Intent.DANGER: mark("Next tool"),
    Intent.MENU: mark("Undo, save, playtest"),
}


class EditorScreen(Screen):
    """Raises InputError if there is a file at the path and it is not a map."""

    def __init__(self, app: App, path: Path | None = None, catalog: Catalog | None = None) -> None:
        super().__init__(app)
        self.toolset = Toolset()
        self._switch = Switch()
        self.file_actions = FileActions(app, path, catalog or built_in_catalog(STANDARD))
        self.drawing = Drawing(app, self.file_actions.draft, self.toolset)

    def update(self, seconds: float) -> None:
        self.file_actions.update(seconds)
        self._switch.update(seconds)
        self.drawing.board.update(seconds, has_input=self.app.top is self)

    def show(self, ui: Ui) -> None:
        if self.drawing.draft is not self.file_actions.draft:
            self.drawing = Drawing(self.app, self.file_actions.draft, self.toolset)
        drawing, inside = self.drawing, ui.area.inflate(-2 * _EDGE, -2 * _EDGE)
        tools = inside.move_to(width=toolbox.WIDTH)
        room = Rect(tools.right + 8, inside.y, inside.right - tools.right - 8, inside.height)
        scene = drawing.scene(ui, room)
        drawing.board.draw(ui, scene)
        toolbox.Toolbox(ui, tools, self.toolset, drawing).show()
        drawing.step_back(ui)
        self._show_files(ui, room.move_to(width=room.width - SIDEBAR - 8, height=_BAR))
        drawing.board.show_minimap(ui, scene)
        self._show_verdict(ui, room)
        self._show_tile(ui, room.move_to(height=24, bottom=room.bottom).move(8, 0))
        drawing.answer(ui)

    def may_quit(self) -> bool:
        if not self.file_actions.draft.is_saved and self.app.top is self:
            self.file_actions.unless_unsaved(self.app.quit)
            return False
        return True

    def close(self) -> None:
        """However it was closed, what is unsaved will be offered next time."""
        self.file_actions.back_up()

    def _show_files(self, ui: Ui, bar: Rect) -> None:
        draft, chord = self.file_actions.draft, ui.input.chord
        boxes = iter(Rect(bar.x + 50 * n, bar.y, 46, _BAR) for n in range(4))

        def tool(icon: str, tip: str, intent: Intent | None = None, why_not: str = "") -> bool:
            box = next(boxes)
            return ui.button(
                box, icon=icon, tip=tip, intent=intent, why_not=why_not, focusable=False
            )

        if tool("menu", tr("Menu"), Intent.MENU) or (ui.active and ui.take(Intent.CANCEL)):
            self.app.push(MenuScreen(self.app, draft.map, self._menu()))
        no_past = "" if draft.past else tr("There is nothing to undo.")
        if tool("back", tr("Undo"), Intent.UNDO, no_past) or (chord == "z" and draft.past):
            draft.undo()
        no_future = "" if draft.future else tr("There is nothing to redo.")
        redone = tool("forward", tr("Redo  [Ctrl+Y]"), None, no_future)
        if redone or (chord in ("y", "Z") and draft.future):
            draft.redo()
        if tool("dice", tr("Generate a map of this size")):
            self._generate()

        save = bar.move_to(width=110, right=bar.right)
        unsaved = not draft.is_saved
        if (
            ui.button(save, tr("Save"), intent=Intent.SAVE, on=unsaved, focusable=False)
            or chord == "s"
        ):
            self.file_actions.save()
        plate = Rect(bar.x + 200, bar.y, bar.width - 200 - save.width - 4, _BAR)
        if ui.button(plate, key="settings", tip=tr("Map settings"), focusable=False):
            self._open_settings()
        facts = f"{draft.map.width}x{draft.map.height}  ·  {tr(draft.map.biome.capitalize())}"
        words = plate.inflate(-28, 0)
        ui.text(words, facts, theme.SMALL, theme.DIM, "right")
        words.width -= ui.text_width(facts, theme.SMALL) + 12
        ui.text(words, "• " * unsaved + draft.map.title, 18, theme.GOLD_LIT, bold=True)

    def _show_verdict(self, ui: Ui, room: Rect) -> None:
        """The problems, over the two buttons that wait for them to be mended."""
        found = self.drawing.problems
        strip = Rect(0, 0, problems_panel.WIDTH, _BAR).move_to(bottomright=room.bottomright)
        trial, playtest = columns(strip, 2, 4)
        why_not = sentence(found[0].text) if found else ""
        if ui.button(trial, tr("Bot games"), why_not=why_not, focusable=False):
            self._run_trial()
        if self._switch.show(ui, playtest, tr("Playtest"), why_not):
            self._playtest()
        problems_panel.show(ui, strip.move(0, -4).topright, self.drawing)

    def _show_tile(self, ui: Ui, line: Rect) -> None:
        land, pos = self.drawing.land, self.drawing.board.cursor
        if ui.inputs.device is not Device.MOUSE:
            hints = [(ui.inputs.caption(intent), tr(words)) for intent, words in _HINTS.items()]
            ui.hints((line.x + (line.width - problems_panel.WIDTH) // 2, line.centery), hints)
            line = line.move(0, -32)
        if pos is None:
            if not land.map.camps:
                advice = tr("Paint a zone for each side and three beacons, or generate a map.")
                ui.text(line, advice, theme.SMALL, outline=True)
            elif ui.inputs.device is Device.MOUSE:
                advice = tr("Right click picks up a tile. Right drag pans; the wheel zooms.")
                ui.text(line, advice, theme.SMALL, outline=True)
            return
        facts = [spell(pos), names.ground_name(land, pos)]
        facts.append(tr("height {level}", level=land.height(pos)))
        facts += [
            tr(
                Plural("{mines} mine in {tiles} tiles", "{mines} mines in {tiles} tiles"),
                mines=field.mines,
                tiles=len(field.tiles),
            )
            for field in land.map.minefields
            if pos in field.tiles
        ]
        ui.text(line, "  ·  ".join(facts), outline=True)

    def _menu(self) -> list[MenuItem]:
        file_actions, draft = self.file_actions, self.file_actions.draft
        items: list[MenuItem] = [
            (tr("Map settings"), self._open_settings),
            (tr("New"), file_actions.new),
            (tr("Generate"), self._generate),
            (tr("Open"), file_actions.open),
            (tr("Save"), file_actions.save),
            (tr("Save as a new map"), file_actions.save_as),
        ]
        items += [(tr("Undo"), draft.undo)] if draft.past else []
        items += [(tr("Redo"), draft.redo)] if draft.future else []
        if not self.drawing.problems:
            items.append((tr("Playtest"), self._playtest))
            items.append((tr("Bot games"), self._run_trial))
        return [
            *items,
            (tr("Leave"), lambda: file_actions.unless_unsaved(lambda: self.app.dismiss(self))),
        ]

    def _open_settings(self) -> None:
        self.app.push(
            SettingsForm(self.app, self.file_actions.draft.map, self.file_actions.draft.change)
        )

    def _playtest(self) -> None:
        draft = self.file_actions.draft
        self.app.push(PlaytestScreen(self.app, draft.map, draft.catalog, self._switch))

    def _run_trial(self) -> None:
        self.app.push(
            BalanceScreen(self.app, self.file_actions.draft.map, self.file_actions.draft.catalog)
        )

    def _generate(self) -> None:
        """For as many sides as the draft has. Like any other change, it can be undone."""
        draft = self.file_actions.draft
        width, height = max(draft.map.width, MIN_SIZE), max(draft.map.height, MIN_SIZE)
        seed, sides = any_seed(), max(len(draft.map.camps), 2)
        try:
            draft.change(generate(width, height, seed, sides, draft.catalog))
        except FoglineError as error:
            self.app.toasts.warn(tr_message(error))
