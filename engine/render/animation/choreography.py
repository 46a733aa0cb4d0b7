"""How each seen event is shown: its motions, its sounds, and the pause after it.

Everything that the player can notice, such as pauses, sounds and where the camera goes, is
decided here from filtered events alone.
"""

from engine.grid.position import Pos, distance
from engine.render.animation import motions
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.animation.cues import Cues
from engine.render.board.projection import Place, place_of
from engine.render.sprites.cast import Cast
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.model import events as ev
from engine.rules.model.status import EffectKind
from engine.rules.model.unit import Side, side_of
from engine.rules.model.world import View

# How long each lasts, in seconds.
_STEP, _SWING, _FLIGHT, _EFFECT, _BURST, _FLINCH = 0.15, 0.56, 0.3, 0.3, 0.55, 0.3
_CARRY = 0.6
DEATH, BANNER, POWER_BANNER = 0.9, 0.9, 1.8

_BLOWS = (ev.Cause.STRIKE, ev.Cause.REPLY, ev.Cause.AMBUSH)
_ONSETS = {
    EffectKind.FIRE: ("ignite", "fire"),
    EffectKind.SMOKE: ("billow", "smoke"),
    EffectKind.FLARE: ("flash", "flare"),
}
"""The animation and the sound with which each begins."""


def springs(view: View, event: ev.LayInWait) -> bool:
    """A unit that stops waiting in another side's turn has sprung its ambush."""
    return not event.waiting and side_of(event.unit) != view.status.side


def fills(view: View, event: ev.Charged) -> bool:
    """Whether it brings a commander's power to its full charge."""
    commander = view.setup.commander(event.side)
    return commander is not None and event.charge >= commander.charge


class Choreography:
    def __init__(self, view: View, cast: Cast, cues: Cues) -> None:
        self.is_lively = True
        """False for reduced motion: nothing flashes, lunges, recoils or shakes."""
        self.focus: Pos | None = None
        """Where the latest action was, until the camera takes it."""
        self._view = view
        self._cast = cast
        self._cues = cues
        self._attacker: Place | None = None

    def cue(self, event: ev.Event) -> float:
        """Call it before the view takes the event in. Returns the seconds until the next."""
        if isinstance(event, ev.Spent | ev.TurnBegan):
            self._attacker = None
        if isinstance(event, ev.UnitEvent):
            return self._unit_event(event)
        if isinstance(event, ev.TeamEvent):
            return self._team_event(event) if event.team == self._view.team else 0
        return self._match_event(event)

    def _unit_event(self, event: ev.UnitEvent) -> float:
        unit, land = self._view.units[event.unit], self._view.land
        match event:
            case ev.Pushed() if distance(unit.pos, event.pos) > 1:
                self._cues.gesture(
                    unit.id, motions.Flight(unit.pos, place_of(land, unit.pos)), _CARRY
                )
                self._cues.flourish(motions.Effect("dust", (event.pos,)), _EFFECT, _CARRY)
                self.focus = event.pos
                return _CARRY
            case ev.Stepped() | ev.Pushed():
                walks = isinstance(event, ev.Stepped)
                stride = motions.Stride(
                    unit.pos, place_of(land, unit.pos), "walk" if walks else "hit"
                )
                self._cues.gesture(unit.id, stride, _STEP)
                self._cues.sound("step" if walks and not self._view.stats(unit).flies else "")
                self.focus = event.pos
                return _STEP
            case ev.Acted():
                self.focus = unit.pos if event.target is None else event.target
                return self._act(event)
            case ev.Hurt():
                source = self._attacker if self.is_lively and event.cause in _BLOWS else None
                self._cues.gesture(unit.id, motions.Flinch(self.is_lively, source), _FLINCH)
                self._jolt(min(1 + event.damage // 3, 3), 0.22)
                self._cues.sound("splash" if event.cause is ev.Cause.DROWNING else "hit")
                return 0 if event.damage >= unit.hp else _FLINCH + 0.1
            case ev.Healed():
                self._cues.flourish(motions.Effect("heal", (unit.pos,)), 0.6)
                return 0.5
            case ev.Fell():
                figure = self._cast.figure(land, unit)
                self._cues.flourish(
                    motions.Departure(figure, dies=True, flash=self.is_lively), DEATH
                )
                self._shockwave(unit.pos, unit.side, 4)
                if event.cause is ev.Cause.DROWNING:
                    self._cues.flourish(motions.Effect("splash", (unit.pos,)), 0.6)
                self._cues.sound("death")
                return DEATH * 0.8
            case ev.Unmasked():
                self._cues.flourish(
                    motions.Departure(self._cast.figure(land, unit), dies=False), 0.3
                )
                self._cues.flourish(motions.Effect("straw", (unit.pos,)), 0.7)
                self._cues.sound("unmask")
                self.focus = unit.pos
                return 0.7
        return 0

    def _act(self, event: ev.Acted) -> float:
        unit, land, target = self._view.units[event.unit], self._view.land, event.target
        look = ABILITY_LOOKS[event.action]
        close = target is not None and distance(unit.pos, target) == 1
        aim = None if target is None else place_of(land, target)
        self._attacker = place_of(land, unit.pos)
        self._cues.gesture(unit.id, motions.Swing(aim if self.is_lively else None, close), _SWING)
        lands, thrown = _SWING / 2, look.missile and not close
        self._cues.sound("arrow" if thrown else look.sound, lands)
        if target is None or aim is None:
            return _SWING
        if thrown:
            magic = bool(self._view.stats(unit).splash)
            self._cues.flourish(
                motions.Missile(place_of(land, unit.pos), aim, magic), _FLIGHT, lands
            )
            lands += _FLIGHT
        if look.burst:
            tiles = land.grid.positions(ABILITIES[event.action].footprint(land, unit.pos, target))
            self._cues.flourish(motions.Effect(look.effect, tuple(tiles)), _BURST, lands)
            self._cues.sound(look.burst, lands)
            self._jolt(3, 0.35, lands)
            return lands + 0.2
        if look.effect:
            self._cues.flourish(motions.Effect(look.effect, (target,)), _EFFECT, lands)
        # With no wound to show, the swing itself is the pause.
        return lands if ABILITIES[event.action].target is not Target.TILE else lands + _SWING / 2

    def _team_event(self, event: ev.TeamEvent) -> float:
        match event:
            case ev.SightChanged():
                self._cues.flourish(motions.FogShift(event.flipped << event.offset), 0.3)
            case ev.Spotted():
                self._cues.gesture(event.unit.id, motions.Emerge(), 0.15)
                self._cues.sound("spot")
                self.focus = event.unit.pos
                return 0.15
            case ev.Lost():
                figure = self._cast.figure(self._view.land, self._view.units[event.unit])
                self._cues.flourish(motions.Departure(figure, dies=False), 0.3)
            case ev.Ambushed():
                self._cues.sound("ambush")
                return 0.6
            case ev.LayInWait(waiting=True):
                self._cues.sound("crouch")
            case ev.LayInWait() if springs(self._view, event):
                watcher = self._view.units[event.unit]
                self._shockwave(watcher.pos, watcher.side, 1)
                self._cues.sound("ambush")
                return 0.6
            case ev.Charged() if fills(self._view, event):
                self._cues.sound("charged")
            case ev.Flagged(side=int()):
                self._cues.sound("flag")
        return 0

    def _match_event(self, event: ev.Event) -> float:
        match event:
            case ev.TurnBegan():
                self._cues.sound("turn")
                return BANNER
            case ev.BeaconTaken():
                self._cues.flourish(motions.Effect("heal", (event.pos,)), 0.6)
                self._shockwave(event.pos, event.side, 1)
                self._cues.sound("beacon")
                self.focus = event.pos
                return 0.6
            case ev.MineBurst():
                arms = self._view.land.grid.neighbours(event.pos) if event.wide else ()
                self._cues.flourish(motions.Effect("blast", (event.pos,)), _BURST)
                self._cues.flourish(motions.Effect("blast", arms), _BURST, 0.08)
                self._jolt(5, 0.4)
                self._cues.sound("mine")
                self.focus = event.pos
                return 0.3
            case ev.SideOut() | ev.Ended():
                return 0.5
        return self._blaze_ground_or_power(event)

    def _blaze_ground_or_power(self, event: ev.Event) -> float:
        match event:
            case ev.BlazeMoved():
                self._cues.flourish(motions.Effect("ignite", (event.pos,)), 0.8)
                self._jolt(2, 0.4)
                self._cues.sound("blaze")
                self.focus = event.pos
                return 1.1
            case ev.BlazeNamed():
                self._shockwave(event.pos, event.side, 0)
                self._cues.sound("name")
                self.focus = event.pos
                return 0.9
            case ev.EffectBegan(effect=effect):
                animation, sound = _ONSETS[effect.kind]
                self._cues.flourish(motions.Effect(animation, effect.tiles), _BURST)
                self._cues.sound(sound)
                self.focus = effect.tiles[len(effect.tiles) // 2]
                return 0.35
            case ev.GroundChanged():
                tiles = tuple(pos for pos, _ in event.patches)
                self._cues.flourish(motions.Effect("dust", tiles), _BURST)
            case ev.PowerUsed():
                led = tuple(u.pos for u in self._view.units.values() if u.side == event.side)
                self._cues.flourish(
                    motions.Effect("aura", led, self._cast.colour(event.side)), 0.9, 0.3
                )
                self._jolt(3, 0.4)
                self._cues.sound("power")
                return POWER_BANNER
        return 0

    def _shockwave(self, pos: Pos, side: Side, pixels: int) -> None:
        """A ring and a shake, for the moments that decide a match."""
        if self.is_lively:
            self._cues.flourish(motions.Effect("ring", (pos,), self._cast.colour(side)), 0.45)
        self._jolt(pixels, 0.35)

    def _jolt(self, pixels: int, seconds: float, delay: float = 0) -> None:
        if self.is_lively:
            self._cues.flourish(motions.Jolt(pixels), seconds, delay)
