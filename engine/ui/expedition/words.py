"""What the interface calls tasks, twists and the terms of a bargain, and their icons."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content.expedition.road import Offer, Stop, Twist
from engine.content.expedition.rulebook import Task
from engine.content.expedition.soldier import class_named
from engine.play.expedition.run import Run
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import RGB
from engine.rules.model.catalog import Trait
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import Plural, mark, tr, tr_name
from engine.ui.toolkit import theme


class IconLine(NamedTuple):
    icon: str
    text: str
    ink: RGB = theme.TEXT
    tip: str = ""


TASKS = {
    Task.ROUT: IconLine(
        "strike", mark("Rout"), tip=mark("They are coming for you. Fell them all.")
    ),
    Task.HOLD: IconLine(
        "flag",
        mark("Hold"),
        tip=mark("Keep feet by the banner, and theirs away. More come in round 3."),
    ),
    Task.REACH: IconLine(
        "move", mark("Break through"), tip=mark("Get anyone to the banner, past their pickets.")
    ),
    Task.ESCORT: IconLine(
        "log", mark("Escort"), tip=mark("Bring the envoy to the banner. Pickets lie in wait.")
    ),
    Task.SURVIVE: IconLine(
        "armour",
        mark("Stand"),
        tip=mark("Last out, and keep them off your banner. They come from both sides."),
    ),
    Task.HUNT: IconLine(
        "target", mark("Hunt"), tip=mark("Find their sergeant, in the far camp, and bring it down.")
    ),
    Task.INTERCEPT: IconLine(
        "ambush", mark("Waylay"), tip=mark("Bring down their runner before it gets to the banner.")
    ),
    Task.LEADER: IconLine(
        "crown", mark("Leader"), tip=mark("Bring down the leader, or it ends here.")
    ),
}
TWISTS = {
    Twist.MINES: IconLine(
        "lay", mark("Minefields"), tip=mark("The enemy has lost the map of them too.")
    ),
    Twist.NIGHT: IconLine("moon", mark("By night"), tip=mark("Everyone sees a tile less.")),
}
_HALT_ICONS = {"camp": "tent", "inn": "mug", "pedlar": "chest"}
_NUMBER_ICONS = {
    "attack": "strike",
    "armour": "armour",
    "move": "move",
    "sight": "sight",
    "reach": "range",
    "heal": "heal",
    "mines": "lay",
    "charge": "overrun",
    "shove_damage": "shove",
    "knocks_back": "hammer",
    "back_bonus": "skull",
    "reply_bonus": "undo",
    "cover_bonus": "ambush",
    "drain": "heart",
    "recovery": "heart",
    "pierces": "target",
    "swift": "next",
    "silent": "moon",
    "relentless": "power",
    "alert": "bell",
    "sure_footed": "compass",
    "climb": "flag",
    "height_bonus": "pointer",
    "flies": "lift",
}


def stop_icon(stop: Stop) -> str:
    return TASKS[stop.fight.task].icon if stop.fight else _HALT_ICONS.get(stop.sort, "question")


def trait_icon(trait: Trait) -> str:
    """That of the first thing that it does."""
    by_action = (ABILITY_LOOKS[action].icon for action in trait.actions)
    by_number = (_NUMBER_ICONS[name] for name, _ in trait.changes if name in _NUMBER_ICONS)
    return next(by_action, None) or next(by_number, "merit")


def trait_note(trait: Trait, ink: RGB = theme.TEXT) -> IconLine:
    return IconLine(trait_icon(trait), title(trait.name), ink, tr(trait.about))


def trick_of(run: Run, kind: str) -> Trait:
    return run.book.trait(class_named(run.book, kind).traits[0])


def briefing(run: Run, stop: Stop) -> str:
    """For the first round of its battle."""
    assert stop.fight is not None
    if leader := stop.fight.leader:
        trick = tr(trick_of(run, leader.who.kind).about)
        said = tr("{name}: “{words}”", name=tr_name(leader.who.name), words=tr(leader.words))
        return f"{said}  {trick}"
    notes = TASKS[stop.fight.task], TWISTS.get(stop.fight.twist)
    return " ".join(tr(note.tip) for note in notes if note)


def offer_notes(run: Run, offer: Offer) -> list[IconLine]:
    """All that it gives, then all that it takes."""
    return sorted(_terms(run, offer), key=lambda note: note.ink == theme.BAD)


def _terms(run: Run, offer: Offer) -> Iterator[IconLine]:
    bargain = offer.bargain
    if offer.find:
        yield trait_note(run.book.trait(offer.find), theme.GOLD_LIT)
    if one := offer.recruit:
        perks = "\n".join(f"{title(p)}: {tr(run.book.trait(p).about)}" for p in one.perks)
        joins = tr("{name} the {kind} joins", name=one.name, kind=title(one.recruit.kind))
        yield IconLine("people", joins, theme.GOLD_LIT, perks)
    figures: tuple[tuple[str, int, str | Plural, int], ...] = (
        ("heart", bargain.health, mark("{change}% health, for all"), 1),
        ("merit", bargain.merit, Plural("{change} merit, for all", "{change} merit, for all"), 1),
        ("coin", bargain.coins, Plural("{change} coin", "{change} coins"), 1),
        ("undo", bargain.retreats, Plural("{change} retreat", "{change} retreats"), 1),
        ("bell", bargain.alarm, mark("{change}% enemy in the next battle"), -1),
    )
    for icon, change, words, good in figures:
        if change:
            ink = theme.GOOD if change * good > 0 else theme.BAD
            is_whole = icon == "heart" and change == 100
            text = tr("Every wound mends") if is_whole else tr(words, change=f"{change:+}")
            yield IconLine(icon, text, ink)
