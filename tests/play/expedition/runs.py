"""Short expeditions for tests."""

from msgspec.structs import replace

from engine.content.expedition.road import lay_road
from engine.content.expedition.rulebook import Leg, Row, built_in_rulebook
from engine.play.expedition import steps

BOOK = built_in_rulebook()


def short_book(*legs, leader_hp=4):
    """Each leg is a list of rows of stops. Every enemy is as weak as can be."""
    rows = (tuple(Row(tuple(stops), 1) for stops in (*leg, ["leader"])) for leg in legs)
    leaders = {one.who.kind for region in BOOK.tables.regions for one in region.leaders}
    classes = tuple(
        replace(kind, hp=leader_hp) if kind.name in leaders else kind
        for kind in BOOK.catalog.classes
    )
    tables = replace(BOOK.tables, legs=tuple(map(Leg, rows)))
    return replace(BOOK, tables=tables, catalog=replace(BOOK.catalog, classes=classes))


def new_run(book=BOOK, seed=1, level=1):
    company = lay_road(book, seed)[0][: book.terms.first_company]
    return steps.set_out(book, seed, level, book.catalog.commanders[0].name, company)


def at_first_stop(*stops, **terms):
    """In a run of two regions, whose first row holds these."""
    run = new_run(short_book([stops], []), **terms)
    return steps.travel(run, run.ways_on[0])


def amended(run, number, **changes):
    soldiers = list(run.soldiers)
    soldiers[number] = replace(soldiers[number], **changes)
    return replace(run, soldiers=tuple(soldiers))
