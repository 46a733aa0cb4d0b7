"""The select tool: marking a rectangle, carrying it, and the clipboard."""

from typing import NamedTuple

from engine.grid.position import Pos, pack
from engine.rules.model.gamemap import GameMap
from engine.ui.editor.area_edits import Area, cleared, pasted, shifted
from engine.ui.editor.draft import Draft


class _Load(NamedTuple):
    """What follows the cursor until it is put down."""

    area: Area
    grip: Pos
    source: GameMap | None = None
    """The map that it was copied from, or None if it is being moved."""


class Selection:
    """Each gesture is two presses, or the two ends of a drag."""

    def __init__(self) -> None:
        self.area: Area | None = None
        self.clipboard: _Load | None = None
        self._corner: Pos | None = None
        self._load: _Load | None = None
        self._at: Pos = 0

    @property
    def is_busy(self) -> bool:
        return self._corner is not None or self._load is not None

    @property
    def is_pasting(self) -> bool:
        return self._load is not None and self._load.source is not None

    def point_at(self, pos: Pos) -> None:
        self._at = pos

    def outline(self, gamemap: GameMap) -> Area | None:
        if self._load:
            return self._load.area.carried(self._load.grip, self._at, gamemap)
        return self.area if self._corner is None else Area.between(self._corner, self._at)

    def preview(self, gamemap: GameMap) -> GameMap:
        """The map if the load were put down now. Raises InputError if that would pass a limit."""
        load, target = self._load, self.outline(gamemap)
        if load is None or target is None:
            return gamemap
        if load.source:
            return pasted(gamemap, load.source, load.area, target)
        return gamemap if target == load.area else shifted(gamemap, load.area, target)

    def press(self, draft: Draft) -> None:
        if self.is_busy:
            draft.change(self.preview(draft.map))
            self.area, self._corner, self._load = self.outline(draft.map), None, None
        elif self.area and self._at in self.area.tiles():
            self._load = _Load(self.area, self._at)
        else:
            self._corner = self._at

    def step_back(self) -> None:
        self.area = self.area if self.is_busy else None
        self._corner = self._load = None

    def forget(self) -> None:
        """Everything but the clipboard, which can be pasted into another map."""
        self.area = self._corner = self._load = None

    def copy(self, draft: Draft) -> None:
        if area := self.area:
            middle = pack(area.left + area.width // 2, area.top + area.height // 2)
            self.clipboard = _Load(area, middle, draft.map)

    def cut(self, draft: Draft) -> None:
        self.copy(draft)
        if self.area:
            draft.change(cleared(draft.map, self.area))
        self.forget()

    def paste(self) -> None:
        self._corner, self._load = None, self.clipboard
