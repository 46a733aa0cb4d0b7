"""Playing seen events out in time. The view here trails the match by what is still to be shown.

Everything that the player can notice, such as pauses, sounds and where the camera goes, is
decided here from filtered events alone.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from engine.grid.position import Pos, distance
from engine.render.animation import motions
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.board.projection import Place, place_of
from engine.render.scene import Scene
from engine.render.scene_builder import SceneBuilder
from engine.render.sprites.cast import Cast
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.model import events as ev
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Side, UnitId, side_of
from engine.rules.model.world import View
from engine.rules.reducer import advance

_T = TypeVar("_T")

_STEP, _SWING, _FLIGHT, _EFFECT, _BURST, _FLINCH, _DEATH = 0.15, 0.56, 0.3, 0.3, 0.55, 0.3, 0.9
_CARRY = 0.6
BANNER, POWER_BANNER = 0.9, 1.8

_BLOWS = (ev.Cause.STRIKE, ev.Cause.REPLY, ev.Cause.AMBUSH)
_ONSETS = {
    EffectKind.FIRE: ("ignite", "fire"),
    EffectKind.SMOKE: ("billow", "smoke"),
    EffectKind.FLARE: ("flash", "flare"),
}
"""The animation and the sound with which each begins."""
_OPENINGS = (ev.TurnBegan, ev.Stepped, ev.Acted)


def springs(view: View, event: ev.LayInWait) -> bool:
    """A unit that stops waiting in another side's turn has sprung its ambush."""
    return not event.waiting and side_of(event.unit) != view.status.side


def fills(view: View, event: ev.Charged) -> bool:
    commander = view.setup.commander(event.side)
    return commander is not None and event.charge >= commander.charge


class _Timed(NamedTuple, Generic[_T]):
    what: _T
    start: float
    seconds: float

    def share(self, now: float) -> float:
        return (now - self.start) / self.seconds


class Playback:
    def __init__(self, view: View, cast: Cast) -> None:
        self.view = view
        self.cast = cast
        self.scene_builder = SceneBuilder(view, cast)
        self.is_lively = True
        """False for reduced motion: nothing flashes, lunges, recoils or shakes."""
        self.listeners: list[Callable[[View, ev.Event], None]] = []
        """Each is told of an event as it is shown, while the view is still as it was before."""
        self.focus: Pos | None = None
        """Where the latest action was, until the camera takes it."""
        self.is_held = False
        """What is under way plays out, but no new move, blow or turn begins."""
        self._attacker: Place | None = None
        self._queue: deque[ev.Event] = deque()
        self._clock = self._busy_until = 0.0
        self._gestures: dict[UnitId, _Timed[motions.Gesture]] = {}
        self._flourishes: list[_Timed[motions.Flourish]] = []
        self._sounds: list[tuple[float, str]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._queue) or self._clock < self._busy_until

    @property
    def is_moving(self) -> bool:
        """Sparks and sounds may outlast the pause that their event makes."""
        return self.is_busy or bool(self._gestures or self._flourishes or self._sounds)

    @property
    def is_still(self) -> bool:
        """All has been shown that may be."""
        is_showing = self._clock < self._busy_until or self._gestures or self._flourishes
        return not is_showing and not self._may_go_on()

    def show(self, events: Iterable[ev.Event]) -> None:
        if not self.is_busy:
            self._busy_until = self._clock
        self._queue.extend(events)

    def run(self, seconds: float) -> list[str]:
        """Lets time pass, and returns the sounds that fall due."""
        self._clock += seconds
        while self._may_go_on() and self._busy_until <= self._clock:
            self._play_next()
        now = self._clock
        if self.is_held:
            self._busy_until = max(self._busy_until, now)
        self._gestures = {key: g for key, g in self._gestures.items() if g.share(now) < 1}
        self._flourishes = [timed for timed in self._flourishes if timed.share(now) < 1]
        due = [name for start, name in self._sounds if start <= now]
        self._sounds = [sound for sound in self._sounds if sound[0] > now]
        return list(dict.fromkeys(due))

    def skip(self) -> list[str]:
        """Shows all that is queued at once, with only its last sound."""
        while self._may_go_on():
            self._play_next()
        return self.run(max(self._busy_until - self._clock, 0) + _DEATH)[-1:]

    def scene(self, clock: float) -> Scene:
        scene = self.scene_builder.scene(clock)
        for number, key in enumerate(self.view.units if self._gestures else ()):
            if (timed := self._gestures.get(key)) and (share := timed.share(self._clock)) >= 0:
                scene.figures[number] = timed.what.pose(scene.figures[number], share)
        for flourish in self._flourishes:
            if (share := flourish.share(self._clock)) >= 0:
                flourish.what.draw(scene, share)
        return scene

    def _may_go_on(self) -> bool:
        return bool(self._queue) and not (self.is_held and isinstance(self._queue[0], _OPENINGS))

    def _play_next(self) -> None:
        event = self._queue.popleft()
        for listener in self.listeners:
            listener(self.view, event)
        if isinstance(event, ev.UnitEvent):
            pause = self._perform(event)
        elif isinstance(event, ev.TeamEvent):
            pause = self._notice(event) if event.team == self.view.team else 0
        else:
            pause = self._announce(event)
        if isinstance(event, ev.Spent | ev.TurnBegan):
            self._attacker = None
        advance(self.view, event)
        self._busy_until += pause

    def _perform(self, event: ev.UnitEvent) -> float:
        unit, land = self.view.units[event.unit], self.view.land
        match event:
            case ev.Pushed() if distance(unit.pos, event.pos) > 1:
                self._gesture(unit.id, motions.Flight(unit.pos, place_of(land, unit.pos)), _CARRY)
                self._flourish(motions.Effect("dust", (event.pos,)), _EFFECT, _CARRY)
                self.focus = event.pos
                return _CARRY
            case ev.Stepped() | ev.Pushed():
                walks = isinstance(event, ev.Stepped)
                stride = motions.Stride(
                    unit.pos, place_of(land, unit.pos), "walk" if walks else "hit"
                )
                self._gesture(unit.id, stride, _STEP)
                self._sound("step" if walks and not self.view.stats(unit).flies else "")
                self.focus = event.pos
                return _STEP
            case ev.Acted():
                self.focus = unit.pos if event.target is None else event.target
                return self._act(event)
            case ev.Hurt():
                source = self._attacker if self.is_lively and event.cause in _BLOWS else None
                self._gesture(unit.id, motions.Flinch(self.is_lively, source), _FLINCH)
                self._jolt(min(1 + event.damage // 3, 3), 0.22)
                self._sound("splash" if event.cause is ev.Cause.DROWNING else "hit")
                return 0 if event.damage >= unit.hp else _FLINCH + 0.1
            case ev.Healed():
                self._flourish(motions.Effect("heal", (unit.pos,)), 0.6)
                return 0.5
            case ev.Fell():
                figure = self.cast.figure(land, unit)
                self._flourish(motions.Departure(figure, dies=True, flash=self.is_lively), _DEATH)
                self._shockwave(unit.pos, unit.side, 4)
                if event.cause is ev.Cause.DROWNING:
                    self._flourish(motions.Effect("splash", (unit.pos,)), 0.6)
                self._sound("death")
                return _DEATH * 0.8
            case ev.Unmasked():
                self._flourish(motions.Departure(self.cast.figure(land, unit), dies=False), 0.3)
                self._flourish(motions.Effect("straw", (unit.pos,)), 0.7)
                self._sound("unmask")
                self.focus = unit.pos
                return 0.7
        return 0

    def _act(self, event: ev.Acted) -> float:
        unit, land, target = self.view.units[event.unit], self.view.land, event.target
        look, close = (
            ABILITY_LOOKS[event.action],
            target is not None and distance(unit.pos, target) == 1,
        )
        aim = None if target is None else place_of(land, target)
        self._attacker = place_of(land, unit.pos)
        self._gesture(unit.id, motions.Swing(aim if self.is_lively else None, close), _SWING)
        lands, thrown = _SWING / 2, look.missile and not close
        self._sound("arrow" if thrown else look.sound, lands)
        if target is None or aim is None:
            return _SWING
        if thrown:
            magic = bool(self.view.stats(unit).splash)
            self._flourish(motions.Missile(place_of(land, unit.pos), aim, magic), _FLIGHT, lands)
            lands += _FLIGHT
        if look.burst:
            tiles = land.grid.positions(ABILITIES[event.action].footprint(land, unit.pos, target))
            self._flourish(motions.Effect(look.effect, tuple(tiles)), _BURST, lands)
            self._sound(look.burst, lands)
            self._jolt(3, 0.35, lands)
            return lands + 0.2
        if look.effect:
            self._flourish(motions.Effect(look.effect, (target,)), _EFFECT, lands)
        # With no wound to show, the swing itself is the pause.
        return lands if ABILITIES[event.action].target is not Target.TILE else lands + _SWING / 2

    def _notice(self, event: ev.TeamEvent) -> float:
        match event:
            case ev.SightChanged():
                self._flourish(motions.Rollback(event.flipped << event.offset), 0.3)
            case ev.Spotted():
                self._gesture(event.unit.id, motions.Emerge(), 0.15)
                self._sound("spot")
                self.focus = event.unit.pos
                return 0.15
            case ev.Lost():
                figure = self.cast.figure(self.view.land, self.view.units[event.unit])
                self._flourish(motions.Departure(figure, dies=False), 0.3)
            case ev.Ambushed():
                self._sound("ambush")
                return 0.6
            case ev.LayInWait(waiting=True):
                self._sound("crouch")
            case ev.LayInWait() if springs(self.view, event):
                watcher = self.view.units[event.unit]
                self._shockwave(watcher.pos, watcher.side, 1)
                self._sound("ambush")
                return 0.6
            case ev.Charged() if fills(self.view, event):
                self._sound("charged")
            case ev.Flagged(side=int()):
                self._sound("flag")
        return 0

    def _announce(self, event: ev.Event) -> float:
        match event:
            case ev.TurnBegan():
                self._sound("turn")
                return BANNER
            case ev.BeaconTaken():
                self._flourish(motions.Effect("heal", (event.pos,)), 0.6)
                self._shockwave(event.pos, event.side, 1)
                self._sound("beacon")
                self.focus = event.pos
                return 0.6
            case ev.MineBurst():
                arms = self.view.land.grid.neighbours(event.pos) if event.wide else ()
                self._flourish(motions.Effect("blast", (event.pos,)), _BURST)
                self._flourish(motions.Effect("blast", arms), _BURST, 0.08)
                self._jolt(5, 0.4)
                self._sound("mine")
                self.focus = event.pos
                return 0.3
            case ev.SideOut() | ev.Ended():
                return 0.5
        return self._herald(event)

    def _herald(self, event: ev.Event) -> float:
        """The blaze, the ground and powers."""
        match event:
            case ev.BlazeMoved():
                self._flourish(motions.Effect("ignite", (event.pos,)), 0.8)
                self._jolt(2, 0.4)
                self._sound("blaze")
                self.focus = event.pos
                return 1.1
            case ev.BlazeNamed():
                self._shockwave(event.pos, event.side, 0)
                self._sound("name")
                self.focus = event.pos
                return 0.9
            case ev.EffectBegan(effect=effect):
                animation, sound = _ONSETS[effect.kind]
                self._flourish(motions.Effect(animation, effect.tiles), _BURST)
                self._sound(sound)
                self.focus = effect.tiles[len(effect.tiles) // 2]
                return 0.35
            case ev.GroundChanged():
                tiles = tuple(pos for pos, _ in event.patches)
                self._flourish(motions.Effect("dust", tiles), _BURST)
            case ev.PowerUsed():
                led = tuple(u.pos for u in self.view.units.values() if u.side == event.side)
                self._flourish(motions.Effect("aura", led, self.cast.colour(event.side)), 0.9, 0.3)
                self._jolt(3, 0.4)
                self._sound("power")
                return POWER_BANNER
        return 0

    def _shockwave(self, pos: Pos, side: Side, pixels: int) -> None:
        """For the moments that decide a match."""
        if self.is_lively:
            self._flourish(motions.Effect("ring", (pos,), self.cast.colour(side)), 0.45)
        self._jolt(pixels, 0.35)

    def _jolt(self, pixels: int, seconds: float, delay: float = 0) -> None:
        if self.is_lively:
            self._flourish(motions.Jolt(pixels), seconds, delay)

    def _gesture(self, unit: UnitId, gesture: motions.Gesture, seconds: float) -> None:
        self._gestures[unit] = _Timed(gesture, self._busy_until, seconds)

    def _flourish(self, flourish: motions.Flourish, seconds: float, delay: float = 0) -> None:
        self._flourishes.append(_Timed(flourish, self._busy_until + delay, seconds))

    def _sound(self, name: str, delay: float = 0) -> None:
        if name:
            self._sounds.append((self._busy_until + delay, name))
