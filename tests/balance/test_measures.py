from collections import Counter

from tests.balance.games import Entrant, Played, Spec, play
from tests.balance.measures import Trial, mixed_squads, share, squads, usual
from tests.kit import CATALOG


def judged(winner, percent=100):
    """A trial in which `winner(spec)` names the side that wins, without a game being played."""

    def result(spec):
        return Played(spec, (winner(spec),), "rout", [1, 1], Counter(), set(), None)

    return Trial("standard", 0, percent, lambda specs: map(result, specs))


def test_a_share_has_its_interval():
    assert share("won", [1, 0] * 50) == ("won", "50.0% ± 9.8", 100)


def test_every_order_of_commanders_meets_equally_often_on_every_map():
    trial = judged(lambda spec: 0)
    met = Counter((g.spec.map, g.spec.entrants) for g in trial.among_equals(480, trial.maps()))
    assert (len(met), set(met.values())) == (240, {2})


def test_a_lucky_seat_shows_in_the_seats_and_not_in_the_commanders():
    rows = {label: figure for label, figure, _ in usual(judged(lambda spec: 0, percent=5))}
    assert rows["first seat, abbey"].startswith("100.0%")
    assert rows["odo against the rest"].startswith("50.0%")
    assert rows["behind at half-time, and wins"].startswith("0.0%")


def test_the_search_finds_a_class_that_is_too_strong():
    def by_kites(spec):
        kites = [(one.squad.count("kite") >= 3, "kite" not in one.squad) for one in spec.entrants]
        return kites.index(max(kites))

    label, figure, _ = next(squads(judged(by_kites)))
    assert "kites" in label
    assert figure.startswith("100.0%")


def test_mixed_squads_spend_the_budget():
    assert ("medic", "scout", "kite") in mixed_squads(CATALOG, 12)
    assert ("guard", "scout", "kite") not in mixed_squads(CATALOG, 12)


def test_a_passer_gives_no_orders_once_it_leads_near_the_target():
    specs = (Spec("classic", "millford", (Entrant(bot),) * 2, 1) for bot in ("passer", "normal"))
    passed, played = map(play, specs)
    assert (passed.passer is not None, played.passer) == (True, None)
    assert passed.leads[:3] == played.leads[:3]
    assert passed.counts != played.counts
