import pytest

from engine.content.expedition.road import lay_road
from engine.content.expedition.rulebook import built_in_rulebook

BOOK = built_in_rulebook()


def paths(stretch, stop=None):
    onward = stretch.after(stop)
    return [[one, *rest] for one in onward for rest in paths(stretch, one)] or [[]]


def test_a_road_follows_from_its_seed():
    assert lay_road(BOOK, 7) == lay_road(BOOK, 7) != lay_road(BOOK, 8)


@pytest.mark.parametrize("seed", range(5))
def test_every_way_has_8_to_10_battles_and_a_leader_ends_each_region(seed):
    candidates, road = lay_road(BOOK, seed)
    counts = []
    for stretch in road:
        ways = paths(stretch)
        assert len(ways) > 4
        assert {stop for way in ways for stop in way} == set(stretch.stops)
        assert all(way[-1].fight.leader for way in ways)
        counts.append([sum(bool(stop.fight) for stop in way) for way in ways])
    assert len(road) == 3
    assert 8 <= sum(map(min, counts)) <= sum(map(max, counts)) <= 10

    stops = [stop for stretch in road for stop in stretch.stops]
    offers = [offer for s in stops for offer in ([s.fight.prize] if s.fight else s.offers)]
    names = [one.name for one in (*candidates, *(o.recruit for o in offers if o.recruit))]
    assert len(set(names)) == len(names)
