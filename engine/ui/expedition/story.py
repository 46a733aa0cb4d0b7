"""An expedition told in words, a paragraph to a region."""

from collections.abc import Iterator, Sequence

from engine.content.expedition.road import Fight
from engine.content.expedition.rulebook import Task
from engine.play.expedition.run import Run, Visit
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import mark, tr, tr_name

_DEEDS = {
    Task.ROUT: mark("At {place} the {band} were put to flight, and {hero} led the chase."),
    Task.HOLD: mark("{place} was held against the {band}, with {hero} at the banner."),
    Task.REACH: mark("{hero} opened a way through the {band} at {place}."),
    Task.ESCORT: mark("An envoy got safely past the {band} at {place}, thanks to {hero}."),
    Task.SURVIVE: mark("The {band} surrounded them at {place}, and {hero} made them sorry."),
    Task.HUNT: mark("With {hero} in the lead, they ran a sergeant to earth at {place}."),
    Task.INTERCEPT: mark("No runner got through {place}: {hero} saw to that."),
    Task.LEADER: mark("At {place}, {hero} brought down {leader}."),
}


def chapters(run: Run) -> list[tuple[str, str]]:
    """The name of each region, and what happened there or was still to come."""
    told = []
    for depth, stretch in enumerate(run.road):
        sentences = [s for one in run.visits if one.depth == depth for s in _sentences(run, one)]
        if not depth:
            first = [soldier.name for soldier in run.soldiers[: run.book.terms.first_company]]
            words = mark("{leader} set out with {names}.")
            sentences.insert(0, tr(words, leader=title(run.commander), names=_listed(first)))
        if depth == run.depth:
            sentences.append(_last_words(run))
        elif depth > run.depth and (fight := stretch.stops[-1].fight) and fight.leader:
            waits = tr("{leader} is still waiting.", leader=tr_name(fight.leader.who.name))
            sentences += tr(stretch.region.about), waits
        told.append((tr(stretch.region.name), " ".join(sentences)))
    return told


def _sentences(run: Run, visit: Visit) -> Iterator[str]:
    stop = run.stop_of(visit)
    if stop.fight and visit.is_done:
        yield _deed(run, visit, stop.fight)
    if visit.fallen:
        yield tr("{names} fell there.", names=_listed([run.soldiers[n].name for n in visit.fallen]))
    yield from (tr(told) for told in dict.fromkeys(o.bargain.told for o in visit.taken) if told)
    for one in (offer.recruit for offer in visit.taken if offer.recruit):
        yield tr("{name} the {kind} joined them.", name=one.name, kind=title(one.recruit.kind))
    for find in (title(offer.find) for offer in visit.taken if offer.find):
        if stop.fight:
            yield tr("Among the spoils was the {find}.", find=find)
        else:
            yield tr("That is how they came by the {find}.", find=find)


def _deed(run: Run, visit: Visit, fight: Fight) -> str:
    """With no hero, the commander has the credit."""
    leader = tr_name(fight.leader.who.name) if fight.leader else ""
    hero = title(run.commander) if visit.hero is None else run.soldiers[visit.hero].name
    if visit.won:
        words = _DEEDS[fight.task]
    elif leader:
        words = mark("{leader} beat them at {place}.")
    else:
        words = mark("The {band} drove them from {place}.")
    band, place = tr(fight.band.name), tr(run.stop_of(visit).title)
    return tr(words, place=place, band=band, leader=leader, hero=hero)


def _last_words(run: Run) -> str:
    names = _listed([soldier.name for soldier in run.living.values()])
    if not names:
        return (
            tr("The road was open, and nobody was left to walk it.")
            if run.won
            else tr("Nobody came back.")
        )
    if run.won:
        return tr("Then {names} lit the last beacon.", names=names)
    return tr("{names} turned for home.", names=names)


def _listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{some} and {last}", some=", ".join(names[:-1]), last=names[-1])
