"""The card of one unit: its figures, state and abilities, each of which explains itself."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import RGB, side_colour
from engine.render.sprites.cast import looks_of
from engine.render.sprites.unit_sprites import known_look
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Action, UnitClass
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.battle.orders.danger import Peril
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

STATS = {
    "strike": mark("Attack", "a figure of a unit"),
    "range": mark("Range"),
    "move": mark("Move", "a figure of a unit"),
    "sight": mark("Sight"),
    "armour": mark("Armour"),
}
_MEANINGS = {
    "strike": mark("the damage of its blow, before height, armour and cover."),
    "range": mark("how many tiles away it can attack."),
    "move": mark("how far it goes in a turn. Rough ground costs more."),
    "sight": mark("how many tiles it sees. High ground adds to it."),
    "armour": mark("taken off each blow that it suffers."),
}
_HEAD, _LINE = 102, 22


class _Tag(NamedTuple):
    icon: str
    label: str
    tip: str
    ink: RGB = theme.TEXT


def show_unit_card(ui: Ui, room: Rect, display: TeamDisplay, unit: Unit) -> Rect:
    """At the bottom of the room."""
    state = room, unit, display.playback.revision, display.playback.is_busy
    return ui.show_kept("unit", state, lambda: _show_card(ui, room, display, unit))


def _show_card(ui: Ui, room: Rect, display: TeamDisplay, unit: Unit) -> Rect:
    view, cast = display.view, display.cast
    stats, colour, recruit = view.stats(unit), cast.colour(unit.side), cast.recruit(unit)
    tags = [*_abilities(view, unit), *_traits(view, unit), *_conditions(view, unit)]
    places = _flow(ui, [*tags, *_danger(display, unit)], room.width - 22)
    height = _HEAD + 10 + max((place.bottom for place in places.values()), default=0)
    box = room.move_to(height=height, bottom=room.bottom)
    ui.panel(box)
    frame = Rect(box.x + 10, box.y + 10, 88, 88)
    ui.plate(frame, theme.RAISED, side_colour(colour, ui.paints.mode), bevel=False)
    portrait = f"portrait/{known_look(ui.paints, stats.look)}"
    ui.portrait(frame.inflate(-6, -6), portrait, colour, looks_of(recruit))
    ui.spot(frame, "class", focusable=False, tip=f"{names.title(unit.kind)}. {tr(stats.about)}")
    words = Rect(frame.right + 10, box.y + 10, box.right - frame.right - 22, 0)
    name, health, figures = rows(words, 28, 2, 3)
    ui.text(name, names.unit_name(cast, unit), 17, bold=True)
    show_health(ui, Rect(health.x, health.centery - 5, health.width - 50, 10), unit, stats)
    ui.text(health, f"{unit.hp}/{stats.hp}", 14, align="right", bold=True)
    ui.spot(health, "health", focusable=False, tip=tr("Health: it falls at zero."))
    for icon, place in show_stats(ui, figures, stats).items():
        ui.spot(place, icon, focusable=False, tip=f"{tr(STATS[icon])}: {tr(_MEANINGS[icon])}")
    for tag, place in places.items():
        _show_tag(ui, place.move(box.x + 12, box.y + _HEAD), tag)
    return box


def show_health(ui: Ui, bar: Rect, unit: Unit, stats: UnitClass) -> None:
    share = unit.hp / stats.hp
    ui.bar(bar, share, theme.GOOD if share > 0.4 else theme.BAD)


def show_stats(ui: Ui, strip: Rect, stats: UnitClass) -> dict[str, Rect]:
    """Returns where each of the STATS went."""
    near, far = stats.reach
    figures = {
        "strike": str(stats.attack),
        "range": str(far) if near == far else f"{near}-{far}",
        "move": str(stats.move),
        "sight": str(stats.sight),
    }
    if stats.armour:
        figures["armour"] = str(stats.armour)
    x, places = strip.x, {}
    for icon, figure in figures.items():
        ui.icon(Rect(x, strip.y, 16, strip.height), icon)
        ui.text(Rect(x + 18, strip.y, 30, strip.height), figure, 14, bold=True)
        places[icon] = strip.move_to(x=x, width=23 + ui.text_width(figure, 14, bold=True))
        x = places[icon].right
    return places


def ability_tip(stats: UnitClass, action: Action) -> str:
    look, (near, far) = ABILITY_LOOKS[action], ABILITIES[action].span or stats.reach
    span = tr("Range {near} to {far}.", near=near, far=far) if far > 1 else ""
    return f"{tr(look.label)}: {tr(look.about)} {span}".strip()


def _flow(ui: Ui, tags: list[_Tag], width: int) -> dict[_Tag, Rect]:
    """Like words in a paragraph."""
    places, last = {}, Rect(0, 0, 0, _LINE)
    for tag in tags:
        wide = min(ui.text_width(tag.label, theme.SMALL) + 27, width)
        corner = last.topright if last.right + wide <= width else (0, last.bottom)
        last = places[tag] = Rect(corner, (wide, _LINE))
    return places


def _show_tag(ui: Ui, box: Rect, tag: _Tag) -> None:
    ui.spot(box, f"about {tag.label}", focusable=False, tip=tag.tip)
    ui.icon(box.move_to(width=16), tag.icon)
    ui.text(box.move_to(x=box.x + 19, width=box.width - 19), tag.label, theme.SMALL, tag.ink)


def _abilities(view: View, unit: Unit) -> Iterator[_Tag]:
    """What an enemy has left is not known."""
    stats, is_known = view.stats(unit), view.team in (None, view.team_of(unit))
    for action in () if unit.decoy else stats.actions:
        look, ability = ABILITY_LOOKS[action], ABILITIES[action]
        left = unit.uses if ability.uses else unit.stock if ability.mines else None
        count = f" \N{MULTIPLICATION SIGN}{left}" if is_known and left is not None else ""
        ink = theme.FAINT if is_known and left == 0 else theme.TEXT
        yield _Tag(look.icon, tr(look.label) + count, ability_tip(stats, action), ink)


def _traits(view: View, unit: Unit) -> Iterator[_Tag]:
    for name in dict.fromkeys(view.stats(unit).traits + unit.traits):
        if (trait := view.land.traits[name]).affects(unit.kind):
            yield _Tag("power", names.title(name), tr(trait.about), theme.GOLD)


def _conditions(view: View, unit: Unit) -> Iterator[_Tag]:
    is_its_turn = unit.side == view.status.side and not unit.decoy and not unit.waiting
    for holds, icon, label, tip in (
        (unit.decoy, "decoy", tr("A decoy"), tr(ABILITY_LOOKS[Action.DECOY].note)),
        (unit.waiting, "ambush", tr("Lying in wait"), tr(names.LYING_IN_WAIT)),
        (is_its_turn and unit.stage is Stage.MOVED, "move", tr("Moved"), tr("It can still act.")),
        (
            is_its_turn and unit.stage is Stage.DONE,
            "tick",
            tr("Done", "a unit that has had its turn"),
            tr("It has had its go."),
        ),
        (
            unit.exposed,
            "sight",
            tr("Seen by all"),
            tr("Everyone sees it until its next turn, even through the fog."),
        ),
        (
            unit.replied,
            "cross",
            tr("No reply left"),
            tr("It has struck back once, and cannot again before its next turn."),
        ),
    ):
        if holds:
            yield _Tag(icon, label, tip, theme.DIM)


def _danger(display: TeamDisplay, unit: Unit) -> Iterator[_Tag]:
    peril = Peril(unit, display.threats_to(unit))
    if peril.threats:
        label = tr("Could take {total}", total=peril.total)
        yield _Tag("danger", label, names.peril_text(display.view, display.cast, peril), theme.BAD)
