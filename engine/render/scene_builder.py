"""From a view to a scene: the board at rest, with all that its team knows."""

from collections.abc import Container, Sequence

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.render.colour.palette import Light
from engine.render.lasting_marks import BURNS_NEXT, stage_effect, stage_next_blaze
from engine.render.scene import Figure, Gauge, Item, Pattern, Scene, Wash, beat
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.blaze import next_blaze_round
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.knowledge import NEUTRAL, Chart
from engine.rules.model.land import Land
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Unit, unit_id
from engine.rules.model.world import View
from engine.rules.queries.deduction import known_hostile, suspects

MINEFIELD = Wash((255, 140, 30), fill=0, edge=200)
SUSPECT = Wash((255, 170, 40), fill=235, edge=0, pattern=Pattern.STRIPES)
DEDUCED = Wash((110, 255, 130), fill=90, edge=255, pattern=Pattern.DASHES)
GOAL = Wash((255, 226, 120), fill=150, pattern=Pattern.CHECKS)

_DECOY_OPACITY = 165
MARKER_ROUNDS = 2
"""A last-seen marker older than this would mislead more than help."""


def stage_ground(
    land: Land,
    clock: float = 0,
    holders: Sequence[int | None] = (),
    occupied: Container[Pos] = (),
    blaze: Pos | None = None,
) -> Scene:
    """A map with its beacons, minefields and goals. `holders` gives each beacon's colour."""
    scene = Scene(land, land.grid.everywhere, clock=clock)
    frame = beat(clock) % 4
    for number, pos in enumerate(land.map.beacons):
        colour = holders[number] if holders else None
        stage_beacon(scene, pos, colour, pos in occupied, pos == blaze)
    scene.washes.append((land.minefields, MINEFIELD))
    for field in land.map.minefields:
        for pos, dy in zip((*field.tiles[:1], *field.tiles[-1:]), (-9, 9), strict=False):
            scene.uprights[pos].append(Item("stake/0", light=Light.DAY, dy=dy))
    for aim in land.map.objectives:
        if aim.tiles:
            scene.washes.append((land.grid.bits(aim.tiles), GOAL))
            scene.uprights[aim.tiles[0]].append(Item(f"goal/{frame}", 2, Light.DAY, -10, -3))
    return scene


def stage_beacon(
    scene: Scene, pos: Pos, colour: int | None, is_occupied: bool = False, is_blazing: bool = False
) -> None:
    frame = beat(scene.clock) % 4
    # A tower would merge with a unit on its tile, so there it gives way to a low brazier.
    shape = "brazier" if is_occupied else "beacon"
    fire = f"blazing/{frame}" if is_blazing else "unlit/0" if colour is None else f"lit/{frame}"
    scene.flats[pos].append(Item("beacon/pad", colour, Light.DAY))
    if is_blazing:
        scene.uprights[pos].append(Item(f"blaze/rays/{frame}", light=Light.DAY))
    scene.uprights[pos].append(Item(f"{shape}/{fire}", colour, Light.DAY))


class SceneBuilder:
    """Stages one view again and again, doing the work only when it or the beat has changed."""

    def __init__(self, view: View, cast: Cast) -> None:
        self._view = view
        self._cast = cast
        self._staged: tuple[View, int, Scene] | None = None
        self._doubts_of_chart: tuple[Chart, Bits, Bits] | None = None

    def scene(self, clock: float = 0) -> Scene:
        """A copy, which the caller may add to."""
        if self._staged is None or self._staged[:2] != (self._view, beat(clock)):
            self._staged = self._view.copy(), beat(clock), self._build(clock)
        return self._staged[2].copy()

    def doubts(self) -> tuple[Bits, Bits]:
        """The tiles that may be mined, and those that only the player's flags have cleared."""
        view = self._view
        if view.team is None:
            return 0, 0
        if self._doubts_of_chart is None or self._doubts_of_chart[0] is not view.chart:
            doubtful = suspects(view)
            deduced = suspects(view, trust_flags=False) & ~doubtful if view.chart.flags else 0
            self._doubts_of_chart = view.chart, doubtful, deduced
        return self._doubts_of_chart[1:]

    def _build(self, clock: float) -> Scene:
        view, cast = self._view, self._cast
        holders = [None if side is None else cast.colour(side) for side in view.status.holders]
        occupied = {unit.pos for unit in view.units.values()}
        scene = stage_ground(view.land, clock, holders, occupied, view.status.blaze)
        if view.status.phase is not Phase.DEPLOY:
            scene.lit, scene.mist = view.visible, view.land.grid.everywhere & ~view.visible
        scene.washes[:0] = zip(self.doubts(), (SUSPECT, DEDUCED), strict=True)
        scene.figures = [resting(view, cast, unit, clock) for unit in view.units.values()]
        _stage_lasting(scene, view)
        _stage_markers(scene, view, cast, occupied)
        _stage_chart(scene, view, cast)
        _stage_numbers(scene, view, self.doubts()[0])
        return scene


def resting(view: View, cast: Cast, unit: Unit, clock: float) -> Figure:
    """A unit as it stands idle, with its gauge."""
    spent = unit.stage is Stage.DONE and unit.side == view.status.side
    # A decoy wears whatever its maker does.
    key = unit_id(unit.side, unit.number)
    leads = any(aim.unit == key for aim in view.setup.map.objectives)
    marks = {
        "leader": leads,
        "beacon": unit.pos in view.setup.map.beacons,
        "waiting": unit.waiting,
        "decoy": unit.decoy,
        "moved": unit.stage is Stage.MOVED and unit.side == view.status.side,
        "done": spent and not unit.decoy,
    }
    return cast.figure(view.land, unit)._replace(
        frame=0 if spent else beat(clock) + unit.pos % 7,
        light=Light.SPENT if spent else Light.DAY,
        opacity=_DECOY_OPACITY if unit.decoy else 255,
        gauge=Gauge(unit.hp, marks=tuple(mark for mark, is_so in marks.items() if is_so)),
    )


def _stage_lasting(scene: Scene, view: View) -> None:
    status = view.status
    for effect in status.effects:
        stage_effect(scene, effect.kind, effect.tiles)
    if burning := about_to_burn(view):
        scene.washes.append((burning, BURNS_NEXT))
    if status.next_blaze is not None:
        stage_next_blaze(scene, status.next_blaze, next_blaze_round(view) - status.round)


def _stage_markers(scene: Scene, view: View, cast: Cast, occupied: set[Pos]) -> None:
    for _, marker in sorted(view.sight.markers.items()):
        age = view.status.round - marker.round
        if age <= MARKER_ROUNDS and marker.unit.pos not in occupied:
            figure = cast.figure(view.land, marker.unit)
            scene.figures.append(figure._replace(light=Light.FOG, opacity=170 - 35 * age))
            scene.badges[marker.unit.pos].append(Item("icon/sight", None, Light.SPENT, -8, -42))


def _stage_chart(scene: Scene, view: View, cast: Cast) -> None:
    chart = view.chart
    for pos in chart.craters:
        scene.flats[pos].append(Item("crater/0"))
    for pos, owner in (view.mines | dict(chart.mines)).items():
        colour = None if owner == NEUTRAL else cast.team_colour(owner)
        scene.uprights[pos].append(Item("mine/0", colour, Light.DAY, dy=2))
    for pos, side in chart.flags.items():
        pennant = f"flag/{beat(scene.clock) % 4}"
        scene.labels[pos].append(Item(pennant, cast.colour(side), dx=-6, dy=2))


def _stage_numbers(scene: Scene, view: View, doubtful: Bits) -> None:
    """A bare digit says that its tile is safe, so one that was only read stands on a sign."""
    chart, mined = view.chart, known_hostile(view)
    for pos, number in sorted(chart.numbers.items()):
        if not number:
            continue
        light = Light.DAY if view.sees(pos) else Light.SPENT
        if chart.is_swept(pos):
            kind = "digit"
        elif view.land.grid.has(doubtful, pos) or pos in mined:
            kind, light = "reading/doubt", Light.DAY
        else:
            kind = "reading/clear"
        below = 6 if pos in chart.mines else 0
        scene.labels[pos].append(Item(f"{kind}/{number}", None, light, dy=below))
