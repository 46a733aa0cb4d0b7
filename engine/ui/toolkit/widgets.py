"""Immediate-mode widgets: a call draws one and says what the player did to it.

Each works by mouse, keyboard and pad. Its key, by default its label, must be unique on a screen.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from engine.render.colour.palette import RGB, Light
from engine.render.sprites.recolour import Paints
from engine.ui.input.bindings import DIRECTIONS, Intent
from engine.ui.input.devices import Device, Input, Inputs
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas, line_height
from engine.ui.toolkit.focus import Spot, neighbour

_T = TypeVar("_T")

_ARROW = 30


class KeptPanel(NamedTuple):
    state: object
    box: Rect
    picture: Surface
    spots: list[Spot]


class Ui(Canvas):
    def __init__(self, paints: Paints, inputs: Inputs) -> None:
        super().__init__(paints)
        self.inputs = inputs
        self.input = Input()
        self.active = True
        """False for a screen that only shows behind another."""
        self.focus: str | None = None
        self.editing: str | None = None
        """The key of the text field that has the keyboard."""
        self.spots: list[Spot] = []
        self.pointer = (-1, -1)
        self.over_panel = False
        """The pointer is on something drawn earlier in this pass, and so not on the board."""
        self.sounds: list[str] = []
        self.refusals: list[str] = []
        self.kept: dict[Hashable, KeptPanel] = {}
        """See `show_kept`."""
        self._default: str | None = None
        self._tip: tuple[Rect, str] | None = None

    def begin(self, done: Input, focus: str | None, active: bool, drawing: bool) -> None:
        self.input, self.focus, self.active, self.drawing = done, focus, active, drawing
        self._last_text = Rect()
        self.pointer = self.points(self.inputs.mouse) if active else (-1, -1)
        self.spots, self.over_panel, self._default, self._tip = [], False, None, None
        if self.editing and done.key:
            done.intent = None

    def end(self) -> None:
        spots = [spot for spot in self.spots if spot.focusable]
        if self.active and not any(spot.key == self.editing for spot in self.spots):
            self.editing = None
        current = next((spot for spot in spots if spot.key == self.focus), None)
        if current is None:
            self.focus = self._default or (spots[0].key if spots else None)
        elif self.input.intent in DIRECTIONS:
            self.focus = neighbour(spots, current, DIRECTIONS[self.input.intent]).key
        elif self.input.intent is Intent.NEXT_UNIT:
            self.focus = spots[(spots.index(current) + 1) % len(spots)].key
        if self._tip:
            self._draw_tip(*self._tip)

    def take(self, intent: Intent) -> bool:
        """Whether the player meant this. Only the first to ask is told so."""
        if self.input.intent is not intent:
            return False
        self.input.intent = None
        return True

    def backed_out(self) -> bool:
        """Esc, the pad's back button or a right click."""
        if self.input.release == pygame.BUTTON_RIGHT and not self.input.dragged:
            self.input.release = 0
            return True
        return self.take(Intent.CANCEL)

    def hovering(self, rect: Rect) -> bool:
        return self.inputs.device is Device.MOUSE and rect.collidepoint(self.pointer)

    def clicked(self, rect: Rect) -> bool:
        began_here = rect.collidepoint(self.points(self.inputs.pressed_at))
        if self.input.release != pygame.BUTTON_LEFT or not (began_here and self.hovering(rect)):
            return False
        self.input.release = 0
        return True

    def spot(self, rect: Rect, key: str, focusable: bool = True, tip: str = "") -> bool:
        """Makes a rect a widget. True if it is the one that the player is on."""
        self.spots.append(Spot(key, rect, focusable, tip))
        hovered = self.hovering(rect)
        self.over_panel |= hovered
        if hovered and focusable and self.input.moved:
            self.focus = key
        by_keys = self.inputs.device is not Device.MOUSE and focusable and self.focus == key
        current = self.active and (hovered or by_keys)
        if current and tip:
            self._tip = rect, tip
        return current

    def pressed(self, rect: Rect, key: str) -> bool:
        return self.clicked(rect) or (self.focus == key and self.take(Intent.CONFIRM))

    def panel(self, rect: Rect, title: str = "", edge: RGB = theme.EDGE) -> Rect:
        """Returns the room inside it."""
        self.over_panel |= self.hovering(rect)
        self.frame(rect, edge)
        inside = rect.inflate(-40, -32)
        if not title:
            return inside
        self.text(inside.move_to(height=32), title, theme.HEADING, theme.GOLD, bold=True)
        self.rule(inside.x, inside.right, inside.y + 40)
        return Rect(inside.x, inside.y + 52, inside.width, inside.height - 52)

    def show_kept(self, name: Hashable, state: object, show: Callable[[], Rect]) -> Rect:
        """An opaque panel, whose picture is kept until `state`, a setting or the screens change."""
        state = state, self.scale, self.area, self.paints.mode, self.inputs.device
        kept = self.kept.get(name)
        if self.drawing and kept and kept.state == state and not self.hovering(kept.box):
            self.surface.blit(kept.picture, self.pixels(kept.box))
            self.spots += kept.spots
            return kept.box
        first, box = len(self.spots), show()
        pixels = self.pixels(box)
        if self.drawing and self.surface.get_rect().contains(pixels) and not self.hovering(box):
            picture = self.surface.subsurface(pixels).copy()
            self.kept[name] = KeptPanel(state, box, picture, self.spots[first:])
        return box

    def button(
        self,
        rect: Rect,
        label: str = "",
        *,
        key: str = "",
        icon: str = "",
        intent: Intent | None = None,
        primary: bool = False,
        on: bool = False,
        why_not: str = "",
        tip: str = "",
        focusable: bool = True,
        caption: str = "",
    ) -> bool:
        """`intent` is a shortcut. With `why_not` it is greyed, and says that when pressed."""
        key = key or label or tip
        caption = self.inputs.caption(intent) if intent else caption
        tip = f"{tip}  [{caption}]" if tip and caption else tip
        current = self.spot(rect, key, focusable, tip)
        if primary and focusable:
            self._default = key
        gold = primary and not why_not
        faces = (theme.GOLD, theme.GOLD_LIT) if gold else (theme.RAISED, theme.LIT)
        edge = (
            theme.TEXT if current else theme.GOLD_DEEP if gold else theme.GOLD if on else theme.EDGE
        )
        self.plate(rect, theme.WELL if why_not else faces[current or on], edge, bevel=not why_not)
        ink = (
            theme.FAINT if why_not else theme.INK if gold else theme.GOLD_LIT if on else theme.TEXT
        )
        self._draw_face(rect, label, icon, caption if label else "", ink, bool(why_not))
        if not (self.pressed(rect, key) or (intent is not None and self.take(intent))):
            return False
        (self.refusals if why_not else self.sounds).append(why_not or "click")
        return not why_not

    def choice(
        self,
        rect: Rect,
        label: str,
        value: _T,
        options: Sequence[_T],
        name: Callable[[_T], str] = str,
        *,
        key: str = "",
        tip: str = "",
        colour: RGB = theme.TEXT,
    ) -> _T:
        """Steps through options: by its arrows, by confirming, or by left and right if labelled.

        One with no label is taken to stand in a row of widgets, where left and right move along.
        """
        key = key or label
        current, box = self.labelled(rect, label, key, tip)
        self.text(
            box.inflate(-2 * _ARROW + 8, 0), name(value), colour=colour, align="centre", bold=True
        )
        back = box.move_to(width=_ARROW)
        for arrow, way in ((back, -1), (back.move_to(right=box.right), 1)):
            self.arrow(arrow, way, theme.GOLD if current else theme.DIM)
        step = -1 if self.clicked(back) else 1 if self.pressed(box, key) else 0
        step = step or (self._nudge(key) if label else 0)
        if not step or not options:
            return value
        self.sounds.append("click")
        return options[(options.index(value) + step) % len(options) if value in options else 0]

    def toggle(self, rect: Rect, label: str, value: bool, *, key: str = "", tip: str = "") -> bool:
        key = key or label
        current = self.spot(rect, key, tip=tip)
        self.text(
            rect.move_to(width=rect.width - 64), label, colour=theme.TEXT if current else theme.DIM
        )
        track = Rect(0, 0, 56, 28).move_to(midright=rect.midright)
        self.plate(track, theme.WELL, theme.TEXT if current else theme.EDGE, bevel=False)
        knob = Rect(track.x + (28 if value else 4), track.y + 4, 24, 20)
        self.plate(knob, *(theme.GOLD, theme.GOLD) if value else (theme.FAINT, theme.FAINT))
        if self.pressed(rect, key):
            self.sounds.append("click")
            return not value
        return value

    def slider(
        self, rect: Rect, label: str, value: int, most: int, step: int = 1, key: str = ""
    ) -> int:
        key = key or label
        current, box = self.labelled(rect, label, key, "")
        track = box.inflate(-28, 0).move_to(height=6, centery=box.centery)
        self.bar(track, value / max(most, 1), theme.GOLD_DEEP)
        knob = Rect(0, 0, 14, 22).move_to(
            center=(track.x + track.width * value // max(most, 1), box.centery)
        )
        self.plate(knob, theme.GOLD_LIT if current else theme.GOLD, theme.GOLD_DEEP)
        grabbed = self.active and box.collidepoint(self.points(self.inputs.pressed_at))
        if grabbed and self.input.moved and pygame.BUTTON_LEFT in self.inputs.buttons:
            value = round((self.pointer[0] - track.x) * most / track.width)
        return min(max(value + step * self._nudge(key), 0), most)

    def labelled(self, rect: Rect, label: str, key: str, tip: str) -> tuple[bool, Rect]:
        """A label on the left, and a well on the right for the value."""
        current = self.spot(rect, key, tip=tip)
        box = rect.move_to(width=rect.width * 11 // 20 if label else rect.width, right=rect.right)
        words = rect.move_to(width=rect.width - box.width - 6)
        self.text(words, label, colour=theme.TEXT if current else theme.DIM)
        self.plate(box, theme.WELL, theme.TEXT if current else theme.RAISED, bevel=False)
        return current, box

    def keycap(self, left_middle: tuple[int, int], caption: str) -> Rect:
        cap = Rect(0, 0, self.text_width(caption, 11, bold=True) + 12, 20).move_to(
            midleft=left_middle
        )
        self.plate(cap, theme.WELL, theme.FAINT, bevel=False)
        self.text(cap, caption, 11, theme.DIM, "centre", bold=True)
        return cap

    def hints(self, centre: tuple[int, int], hints: Sequence[tuple[str, str]]) -> None:
        """A line of keys and what they do."""
        hints = [(caption, words) for caption, words in hints if caption]
        widths = [
            self.text_width(c, 11, True) + self.text_width(w, theme.SMALL) + 34 for c, w in hints
        ]
        x = centre[0] - sum(widths) // 2 + 8
        pill = Rect(0, 0, sum(widths) + 4, 30).move_to(center=centre)
        self.plate(pill, theme.INK, theme.INK, 190, bevel=False)
        for (caption, words), width in zip(hints, widths, strict=True):
            cap = self.keycap((x, centre[1]), caption)
            self.text(Rect(cap.right + 6, cap.y, width, 20), words, theme.SMALL)
            x += width

    def _nudge(self, key: str) -> int:
        return self.take(Intent.RIGHT) - self.take(Intent.LEFT) if self.focus == key else 0

    def _draw_face(
        self, rect: Rect, label: str, icon: str, caption: str, ink: RGB, grey: bool
    ) -> None:
        room = rect.inflate(-16, 0)
        if icon:
            square = room.move_to(width=32) if label else rect
            zoom = 2 if rect.height >= 36 else 1
            self.sprite(square, f"icon/{icon}", zoom, 0, Light.SPENT if grey else Light.DAY)
            room = room.move_to(width=room.width - 40, right=room.right)
        if caption:
            width = self.text_width(caption, 11, bold=True) + 12
            self.keycap((room.right - width, room.centery), caption)
            room.width -= width + 4
        self.text(room, label, theme.LABEL, ink, "left" if icon else "centre", bold=True)

    def arrow(self, rect: Rect, way: int, colour: RGB) -> None:
        for column in range(4):
            bar = Rect(0, 0, 2, 14 - 4 * column)
            self.fill(
                bar.move_to(center=(rect.centerx + way * (2 * column - 3), rect.centery)), colour
            )

    def _draw_tip(self, rect: Rect, tip: str) -> None:
        lines = self.lines(tip, 320, theme.SMALL)
        width = max(self.text_width(line, theme.SMALL) for line in lines) + 26
        box = Rect(0, 0, width, len(lines) * line_height(theme.SMALL) + 14)
        box.midbottom = rect.centerx, rect.top - 4
        if box.top < 0:
            box.top = rect.bottom + 4
        box.clamp_ip(self.area.inflate(-8, -8))
        self.plate(box, theme.INK, theme.EDGE, bevel=False)
        self.paragraph(box.inflate(-20, -14), tip, theme.SMALL, align="centre")
