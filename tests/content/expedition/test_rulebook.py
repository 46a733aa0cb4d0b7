import pytest

from engine.content.expedition.rulebook import Task, built_in_rulebook
from engine.content.expedition.soldier import class_named, perks_for

BOOK = built_in_rulebook()
TABLES = BOOK.tables


def test_there_are_many_perks_and_finds_and_few_are_one_plain_number():
    plain = {"hp", "attack", "armour", "move"}
    gifts = [BOOK.trait(name) for name in BOOK.perks + BOOK.finds]
    dull = [t for t in gifts if not t.actions and all(n in plain and c > 0 for n, c in t.changes)]
    assert (len(BOOK.perks) >= 30, len(BOOK.finds) >= 12, len(dull) <= 3) == (True, True, True)
    assert len({(t.changes, t.actions) for t in gifts}) == len(gifts)


@pytest.mark.parametrize("kind", TABLES.classes)
def test_a_class_has_a_full_hand_at_every_rank_and_each_perk_changes_it(kind):
    perks, stats = perks_for(BOOK, kind), class_named(BOOK, kind)
    assert len(perks) >= len(BOOK.terms.ranks) + 3
    for trait in map(BOOK.trait, perks):
        assert trait.applied(stats) != stats
        assert not set(trait.actions) & set(stats.actions), trait.name


def test_every_leader_has_a_trick_of_its_own_and_cannot_be_drowned():
    leaders = [class_named(BOOK, one.who.kind) for r in TABLES.regions for one in r.leaders]
    assert len({kind.traits[0] for kind in leaders}) == len(leaders)
    assert all(kind.steadfast for kind in leaders)


def test_every_foe_has_a_price_and_every_task_its_terms():
    bands = [b for r in TABLES.regions for b in (*r.bands, *(one.band for one in r.leaders))]
    assert all(class_named(BOOK, kind).price for band in bands for kind in band.foes)
    assert set(TABLES.tasks) == set(Task)


def test_no_level_is_kinder_in_any_way_than_the_one_before():
    assert len(TABLES.levels) == 5
    for easier, harder in zip(TABLES.levels, TABLES.levels[1:], strict=False):
        assert harder.strength >= easier.strength
        assert harder.mending <= easier.mending
        assert harder.retreats <= easier.retreats
        assert harder.coins <= easier.coins
