"""Showing orders on the board before they are given."""

from engine.grid.position import Pos
from engine.render.board.projection import place_of
from engine.render.colour.palette import Light
from engine.render.lasting_marks import BURNS_NEXT, WATCHED
from engine.render.scene import Figure, Item, Pattern, Scene, Wash
from engine.render.sprites.cast import Cast
from engine.rules.abilities.ability import ADJACENT
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.ambush import watched_tiles
from engine.rules.model.catalog import ATTACKS, Action
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.threats import Threats
from engine.ui.battle.orders.order_input import OrderInput, Step
from engine.ui.battle.orders.plans import Plan, Preview, Toll, has_chance, would_lie_in_wait

RANGE = Wash((60, 140, 255), fill=140, edge=255, pattern=Pattern.TILES)
CHOSEN = Wash((255, 226, 120), fill=150, pattern=Pattern.TILES)
DANGER = Wash((255, 30, 70), fill=255, edge=255, pattern=Pattern.BRACKETS)
COUNTED = Wash((255, 255, 255), fill=30)
REACH = Wash((255, 70, 50), fill=235, edge=255, pattern=Pattern.RINGS)
STRUCK = Wash((255, 50, 50), fill=185, pattern=Pattern.TILES)
HELPED = Wash((70, 235, 130), fill=160, pattern=Pattern.TILES)
_UNKNOWN = Wash((255, 255, 255), fill=255, edge=0, pattern=Pattern.DOTS)


def show_orders(scene: Scene, orders: OrderInput, cast: Cast) -> None:
    view, grid = orders.view, scene.land.grid
    for number, unit in enumerate(view.units.values()):
        is_still = scene.figures[number].pose == "idle"
        resting = is_still and unit.side == orders.side and unit.stage is Stage.MOVED
        chosen = orders.plan and orders.plan.unit.id == unit.id
        if chosen and (gauge := scene.figures[number].gauge):
            scene.figures[number] = scene.figures[number]._replace(
                gauge=gauge._replace(is_chosen=True)
            )
        if resting:
            facing = orders.parting_facing(unit, unit.pos, unit.facing)
            scene.figures[number] = scene.figures[number]._replace(facing=facing)
        if resting and not chosen and not has_chance(view, unit):
            scene.figures[number] = scene.figures[number]._replace(light=Light.SPENT, frame=0)
    if orders.plan is None:
        return
    plan = orders.preview.plan if orders.preview else orders.plan
    if orders.step is Step.PATH and orders.moves:
        scene.washes.append((orders.moves.stops, RANGE))
    elif orders.step is Step.CHOICE and orders.moves:
        scene.washes.append((orders.moves.stops, RANGE._replace(fill=18, edge=80)))
    elif orders.step is Step.FACING:
        scene.washes.append((grid.bits(grid.neighbours(plan.path[-1])), RANGE))
        if (ahead := grid.step(plan.path[-1], orders.facing)) is not None:
            scene.washes.append((grid.bit(ahead), CHOSEN))
        if would_lie_in_wait(view, plan.unit):
            watched = watched_tiles(view.land, view.stats(plan.unit), plan.path[-1], orders.facing)
            scene.washes.append((watched, WATCHED))
    scene.washes.append((grid.bit(plan.unit.pos), CHOSEN))
    _show_aims(scene, orders, orders.plan)
    _show_ghost(scene, orders, plan, cast)
    if orders.preview:
        _show_outcome(scene, orders, orders.preview, cast)


def _marked(figure: Figure, mark: str) -> Figure:
    gauge = figure.gauge
    return figure._replace(gauge=gauge and gauge._replace(marks=(*gauge.marks, mark)))


def _show_aims(scene: Scene, orders: OrderInput, plan: Plan) -> None:
    land, grid = scene.land, scene.land.grid
    for action, tiles in orders.aims.items():
        if orders.step is Step.TARGET and action is plan.action:
            ability = ABILITIES[action]
            if ability.span != ADJACENT:
                in_range = ability.tiles_in_range(land, land.stats(plan.unit), plan.path[-1])
                scene.washes.append((grid.bits(in_range), REACH))
            # What can be aimed anywhere has no targets to pick out.
            if ability.span == ADJACENT or len(tiles) < len(in_range):
                scene.washes.append((grid.bits(tiles), STRUCK if ability.harms else HELPED))
        elif orders.step is Step.CHOICE and action in ATTACKS:
            foes = orders.foes()
            scene.washes.append((grid.bits(foes.intersection(tiles)), STRUCK))
            for pos in foes.intersection(tiles):
                scene.badges[pos].append(Item("icon/strike", dx=3, dy=-30))


def _show_ghost(scene: Scene, orders: OrderInput, plan: Plan, cast: Cast) -> None:
    scene.path = plan.path
    end, facing = plan.path[-1], orders.final_facing(plan)
    if not plan.moves:
        number = list(orders.view.units).index(plan.unit.id)
        scene.figures[number] = scene.figures[number]._replace(facing=facing)
    elif orders.step is not Step.PATH or plan.action is not None:
        confirms = orders.step is Step.CHOICE and plan.action is None
        ghost = cast.figure(scene.land, plan.unit)._replace(is_button=confirms)
        place = place_of(scene.land, end)
        scene.figures.append(ghost._replace(place=place, tiles=(end,), facing=facing, opacity=170))


def _show_outcome(scene: Scene, orders: OrderInput, outcome: Preview, cast: Cast) -> None:
    view, grid, plan = orders.view, scene.land.grid, outcome.plan
    if plan.target is not None and plan.action is not None:
        ability = ABILITIES[plan.action]
        touched = ability.footprint(view.land, plan.path[-1], plan.target)
        wash = STRUCK if ability.harms else HELPED
        unknown = outcome.unseen & ~view.visible & ~grid.bits(plan.path)
        scene.washes += [(touched, wash), (unknown, _UNKNOWN)]
        if plan.action is Action.DECOY:
            _show_double(scene, cast, plan.unit, plan.target, "idle")
    show_toll_on_board(scene, view, outcome)
    if outcome.burns_next:
        scene.washes.append((outcome.burns_next, BURNS_NEXT))
    if outcome.landing:
        key, pos = outcome.landing
        scene.washes.append((grid.bit(pos), CHOSEN))
        _show_double(scene, cast, view.units[key], pos, "hit" if key in outcome.changes else "idle")
    scene.perils = frozenset(outcome.risky)


def show_toll_on_board(scene: Scene, view: View, toll: Toll) -> None:
    for number, (key, unit) in enumerate(view.units.items()):
        figure = scene.figures[number]
        if figure.gauge and (change := toll.changes.get(key)):
            gauge = figure.gauge._replace(change=max(change, -unit.hp))
            scene.figures[number] = figure._replace(gauge=gauge)
        if key in toll.kills or key in toll.unmasked:
            scene.figures[number] = _marked(scene.figures[number], "falls")


def show_threats(scene: Scene, view: View, threats: Threats) -> None:
    for number, key in enumerate(view.units):
        figure = scene.figures[number]
        if figure.gauge and key in threats:
            scene.figures[number] = figure._replace(
                gauge=figure.gauge._replace(threat=threats[key])
            )


def _show_double(scene: Scene, cast: Cast, unit: Unit, pos: Pos, pose: str) -> None:
    ghost, place = cast.figure(scene.land, unit), place_of(scene.land, pos)
    scene.figures.append(ghost._replace(place=place, tiles=(pos,), pose=pose, opacity=140))
