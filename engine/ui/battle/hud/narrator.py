"""Putting seen events into words: the battle log, numbers over heads, and the turn's banner."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect

from engine.grid.position import Pos
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.animation.choreography import BANNER, POWER_BANNER, fills, springs
from engine.render.board.camera import Camera
from engine.render.board.projection import place_of
from engine.render.colour.palette import RGB, side_colour
from engine.render.sprites.cast import Cast
from engine.rules.abilities.table import ABILITIES
from engine.rules.model import events as ev
from engine.rules.model.catalog import Commander
from engine.rules.model.status import EffectKind, Ending
from engine.rules.model.unit import Side
from engine.rules.model.world import View
from engine.rules.reducer import advance
from engine.ui.battle.hud import names
from engine.ui.battle.hud.faces import show_face
from engine.ui.i18n.translate import mark, tr, tr_name
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas

_FLOAT_SECONDS = 1.1
_WARNING_SECONDS = 2.2
_LOG_LINES = 200
_ONSETS = {
    EffectKind.FIRE: mark("The fire takes hold."),
    EffectKind.SMOKE: mark("Smoke rises."),
    EffectKind.FLARE: mark("A flare lights up."),
}


@dataclass
class _Floater:
    text: str
    colour: RGB
    pos: Pos
    age: float


@dataclass
class _Banner:
    heading: str
    note: str
    side: Side
    seconds: float = BANNER
    age: float = 0
    commander: Commander | None = None


class Narrator:
    def __init__(self, cast: Cast, own_sides: list[Side]) -> None:
        self.log: deque[tuple[str, RGB]] = deque(maxlen=_LOG_LINES)
        self._cast = cast
        self._own_sides = own_sides
        self._floaters: list[_Floater] = []
        self._banner: _Banner | None = None
        self._digging = False

    @property
    def is_moving(self) -> bool:
        return bool(self._floaters or self._banner)

    def hear(self, view: View, event: ev.Event) -> None:
        if isinstance(event, ev.UnitEvent):
            self._hear_unit(view, event)
        elif isinstance(event, ev.TeamEvent) and event.team == view.team:
            self._hear_team(view, event)
        else:
            self._hear_match(event)
            self._hear_herald(view, event)
        if isinstance(event, ev.TurnBegan | ev.Scored | ev.BeaconTaken):
            self._warn_of_the_end(view, event)

    def run(self, seconds: float, pace: float) -> None:
        if banner := self._banner:
            banner.age += seconds * pace
            self._banner = banner if banner.age < banner.seconds else None
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < _FLOAT_SECONDS]

    def hush(self) -> None:
        self._floaters, self._banner = [], None

    def draw(self, canvas: Canvas, camera: Camera, still: bool) -> None:
        for floater in (floater for floater in self._floaters if floater.age >= 0):
            rise = 5 if still else 6.8 - 3 * (1 - floater.age / _FLOAT_SECONDS) ** 3
            place = place_of(camera.projection.land, floater.pos).raised(rise)
            box = Rect(0, 0, 240, 30).move_to(center=canvas.points(camera.window_point(place)))
            canvas.text(box, floater.text, 24, floater.colour, "centre", bold=True, outline=True)
        if self._banner:
            self._draw_banner(canvas, self._banner, still)

    def _draw_banner(self, canvas: Canvas, banner: _Banner, still: bool) -> None:
        heading, note, age = banner.heading, banner.note, banner.age
        opening = 1 if still else min(age / 0.12, (banner.seconds - age) / 0.12, 1)
        band = Rect(0, 0, round(600 * (0.6 + 0.4 * opening) / 20) * 20, round(21 * opening + 3) * 4)
        band.center = canvas.area.centerx, 150
        colour = self._cast.colour(banner.side)
        canvas.plate(band, theme.INK, side_colour(colour, canvas.paints.mode), 230, bevel=False)
        if opening == 1:
            line = band.move_to(y=band.y + 12, height=46)
            canvas.text(line.inflate(-130, 0), heading, theme.TITLE, align="centre", bold=True)
            canvas.text(band.move_to(y=band.y + 58, height=22), note, 14, theme.DIM, "centre")
            if banner.commander:
                face = Rect(0, 0, 104, 104).move_to(midright=(band.left + 6, band.centery))
                show_face(canvas, face, banner.commander, colour)
            gap = min(canvas.text_width(heading, theme.TITLE, bold=True) // 2 + 36, 266)
            for way in (-1, 1):
                canvas.sprite(line.move(way * gap, 0), f"emblem/{colour}", 3, colour)

    def _hear_unit(self, view: View, event: ev.UnitEvent) -> None:
        unit = view.units[event.unit]
        name = names.unit_name(self._cast, unit)
        match event:
            case ev.Acted():
                self._digging = not ABILITIES[event.action].harms
                words = ABILITY_LOOKS[event.action].log
                self.note(tr(mark("{unit} strikes back.") if event.reply else words, unit=name))
            case ev.Hurt():
                cause = tr(names.CAUSES[event.cause])
                words = tr("{unit} loses {hp} ({cause}).", unit=name, hp=event.damage, cause=cause)
                self.note(words, theme.DIM)
                self._float(f"-{event.damage}", theme.BAD, unit.pos)
            case ev.Healed():
                self.note(tr("{unit} regains {hp}.", unit=name, hp=event.amount), theme.GOOD)
                self._float(f"+{event.amount}", theme.GOOD, unit.pos)
            case ev.Fell():
                self.note(tr("{unit} falls.", unit=name), theme.BAD)
            case ev.Unmasked():
                self.note(tr("{unit} was a decoy.", unit=name), theme.CAUTION)
                self._float(tr("A decoy!"), theme.CAUTION, unit.pos)

    def _hear_team(self, view: View, event: ev.TeamEvent) -> None:
        match event:
            case ev.Ambushed():
                unit = view.units[event.unit]
                name = names.unit_name(self._cast, unit)
                self.note(tr("{unit} is ambushed.", unit=name), theme.BAD)
                self._float(tr("Ambush!"), theme.CAUTION, unit.pos)
            case ev.LayInWait():
                self._hear_watcher(view, event)
            case ev.Charged() if fills(view, event):
                self.note(tr("Your commander's power is charged."), theme.GOLD)
            case ev.Spotted() if event.unit.id not in view.sight.markers:
                self.note(tr("{unit} is sighted.", unit=names.unit_name(self._cast, event.unit)))
                self._float("!", theme.GOLD, event.unit.pos)
            case ev.MineGone() if self._digging:
                self.note(tr("A mine is lifted."), theme.GOOD)
                self._float(tr("Mine lifted"), theme.GOOD, event.pos)
            case ev.Spent():
                self._digging = False
            case ev.Undone():
                self.note(tr("The move is taken back."), theme.DIM)

    def _hear_match(self, event: ev.Event) -> None:
        match event:
            case ev.TurnBegan():
                heading, note = self._whose_turn(event.side), tr("Round {round}", round=event.round)
                self._banner = _Banner(heading, note, event.side)
                self._digging = False
                self.note(f"{note}: {heading}", theme.GOLD)
            case ev.BeaconTaken():
                self.note(
                    tr("{side} takes a beacon.", side=names.side_name(self._cast, event.side))
                )
                self._float(tr("Beacon taken"), theme.GOLD, event.pos)
            case ev.MineBurst():
                self._digging = False
                self.note(tr("A mine goes off."), theme.CAUTION)
            case ev.Triggered() if story := self._cast.story:
                for speech in story.during[event.trigger]:
                    self.note(": ".join(filter(None, [tr_name(speech.speaker), tr(speech.text)])))
            case ev.SideOut():
                resigned = event.reason is Ending.RESIGN
                words = mark("{side} resigns.") if resigned else mark("{side} is out.")
                self.note(tr(words, side=names.side_name(self._cast, event.side)), theme.BAD)

    def _hear_watcher(self, view: View, event: ev.LayInWait) -> None:
        unit = view.units[event.unit]
        name = names.unit_name(self._cast, unit)
        if event.waiting:
            self.note(tr("{unit} lies in wait.", unit=name), theme.DIM)
        elif springs(view, event):
            self.note(tr("{unit} springs its ambush.", unit=name), theme.GOOD)
            self._float(tr("Ambush!"), theme.GOOD, unit.pos)

    def _hear_herald(self, view: View, event: ev.Event) -> None:
        """The blaze, the ground and powers."""
        match event:
            case ev.BlazeMoved():
                self.note(tr("The blaze moves."), theme.GOLD)
                self._float(tr("The blaze is here"), theme.GOLD, event.pos)
            case ev.BlazeNamed():
                side = names.side_name(self._cast, event.side)
                self.note(tr("{side} names the next blaze.", side=side), theme.GOLD)
                self._float(tr("Blazes next"), theme.GOLD, event.pos)
            case ev.EffectBegan(effect=effect):
                self.note(tr(_ONSETS[effect.kind]), theme.CAUTION)
            case ev.GroundChanged(patches=[(pos, now), *_]):
                was = names.ground_name(view.land, pos)
                self.note(tr("{was} turns to {now}.", was=was, now=names.title(now)), theme.DIM)
            case ev.PowerUsed() if commander := view.setup.commander(event.side):
                power, about = tr(commander.power_name), tr(commander.power_about)
                side = names.side_name(self._cast, event.side)
                note = about if event.side in self._own_sides else f"{side}: “{about}”"
                self._banner = _Banner(power, note, event.side, POWER_BANNER, commander=commander)
                self.note(tr("{side} uses {power}.", side=side, power=power), theme.GOLD)

    def _warn_of_the_end(self, view: View, event: ev.Event) -> None:
        """Each turn that may be the last opens with it, and the log has it once."""
        advance(after := view.copy(), event)
        heading = names.ending_heading(after)
        is_news = heading != names.ending_heading(view)
        if heading and (is_news or isinstance(event, ev.TurnBegan)):
            side, ending = after.status.side, names.ending_text(after)
            note = f"{self._whose_turn(side)}  ·  {ending}"
            self._banner = _Banner(heading, note, side, _WARNING_SECONDS)
            if is_news:
                self.note(f"{heading}: {ending}", theme.CAUTION)

    def _whose_turn(self, side: Side) -> str:
        if self._own_sides == [side]:
            return tr("Your turn")
        return tr("{side}'s turn", side=names.side_name(self._cast, side))

    def note(self, text: str, colour: RGB = theme.TEXT) -> None:
        self.log.append((text, colour))

    def _float(self, text: str, colour: RGB, pos: Pos) -> None:
        """Waits for any that is still rising from the same tile."""
        ages = [floater.age - 0.45 for floater in self._floaters if floater.pos == pos]
        self._floaters.append(_Floater(text, colour, pos, min([0, *ages])))
