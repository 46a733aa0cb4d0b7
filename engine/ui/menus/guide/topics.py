"""The rules that only some rule sets have, each in a few words and a picture."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.blaze import WARNING_ROUNDS
from engine.rules.model.catalog import Action, Catalog
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import Plural, mark, tr
from engine.ui.menus.guide import diagrams
from engine.ui.menus.guide.diagrams import Diagram


class Topic(NamedTuple):
    icon: str
    heading: str
    text: str
    diagram: Diagram
    small_print: str = ""


_TRICKS: dict[Action, str | Plural] = {
    Action.DETONATE: mark(
        "Shoot a tile that you have flagged, or a mine that you know of. It bursts in a cross for "
        "{mine}. If the flag was wrong, the shot is wasted."
    ),
    Action.OVERRUN: Plural(
        "After a straight run of {run} tile, strike and ride on to the tile beyond. It draws no "
        "reply.",
        "After a straight run of {run} tiles, strike and ride on to the tile beyond. It draws no "
        "reply.",
    ),
    Action.FLARE: mark(
        "Your team sees the whole patch, forest included, until your next turn. Everyone sees "
        "where it hangs."
    ),
    Action.FIRE: Plural(
        "Forest burns whoever is in it for {fire}, and leaves open ash. As your turns begin it "
        "burns again, and spreads up to {spreads} time. Crosses mark what will burn.",
        "Forest burns whoever is in it for {fire}, and leaves open ash. As your turns begin it "
        "burns again, and spreads up to {spreads} times. Crosses mark what will burn.",
        by="spreads",
    ),
    Action.SMOKE: Plural(
        "For {smoke} round, smoke blocks sight, and hides a unit from all but its neighbours.",
        "For {smoke} rounds, smoke blocks sight, and hides a unit from all but its neighbours.",
    ),
    Action.DECOY: mark(
        "Enemies see a second unit, until they hit it or stand beside it. Only your team sees it "
        "faint, with a dummy on its plate."
    ),
    Action.DEMOLISH: mark(
        "A wall or house falls to ruins, ruins to ash, and an empty bridge into the water. The "
        "wreck deals {rubble} to everyone else on foot, on it or beside it."
    ),
    Action.LIFT: mark(
        "Fetch a friend on foot over anything, and set it down alongside. If it has not had its "
        "turn, it still does."
    ),
}


def tactics(catalog: Catalog) -> Iterator[Topic]:
    tuning = catalog.tuning
    if tuning.blaze_points:
        text = tr(
            "One beacon blazes, and scores {points} where the others score one. To win, reach the "
            "target and score the blaze, with no rival ahead. Points alone win only when the "
            "rounds run out.",
            points=tuning.blaze_points,
        )
        yield Topic("blaze", tr("The blaze"), text, diagrams.blaze)
        text = tr(
            Plural(
                "The blaze moves every {period} round, and its new beacon must be taken afresh. "
                "The side that is behind names that beacon {warning} rounds before, for all to "
                "see.",
                "The blaze moves every {period} rounds, and its new beacon must be taken afresh. "
                "The side that is behind names that beacon {warning} rounds before, for all to "
                "see.",
            ),
            period=tuning.blaze_rounds,
            warning=WARNING_ROUNDS,
        )
        yield Topic("beacon", tr("Naming the next"), text, diagrams.naming)
    if tuning.lie_in_wait:
        text = tr(
            "An armed unit that does not act watches the way that it faces. The first enemy to "
            "walk onto one of its eyes, not having seen it when the move began, is struck and "
            "stopped."
        )
        yield Topic("ambush", tr("Lying in wait"), text, diagrams.ambush)
    if tuning.earned_back:
        text = tr(
            "A blow from behind does {back} more and draws no reply, but only if the move began "
            "behind the defender or out of its sight. Walking round it in view earns nothing.",
            back=tuning.back_bonus,
        )
        yield Topic("strike", tr("From behind"), text, diagrams.from_behind)


def tricks(catalog: Catalog) -> Iterator[Topic]:
    tuning = catalog.tuning
    for action, words in _TRICKS.items():
        if action in catalog.actions:
            text = tr(
                words,
                mine=tuning.mine_damage,
                run=tuning.charge_run,
                fire=tuning.fire_damage,
                spreads=tuning.fire_spreads,
                smoke=tuning.smoke_rounds,
                rubble=tuning.rubble_damage,
            )
            look, diagram = ABILITY_LOOKS[action], partial(diagrams.trick, action)
            facts = " · ".join(_facts(catalog, action))
            yield Topic(look.icon, tr(look.label), text, diagram, facts)


def _facts(catalog: Catalog, action: Action) -> Iterator[str]:
    ability = ABILITIES[action]
    for kind in catalog.classes:
        if action in kind.actions:
            limited = tr("{kind}, {count} a match", kind=title(kind.name), count=kind.uses)
            yield limited if ability.uses else title(kind.name)
    if ability.span and ability.span[1] > 1:
        yield tr("range {near} to {far}", near=ability.span[0], far=ability.span[1])
