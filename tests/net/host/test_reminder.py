from engine.play.lan.lobby import Terms
from engine.rules.model.commands import Flag
from net.host.arrivals import reopen
from net.host.reminder import Reminder
from net.transport.addresses import Address
from tests.net.bench import Bench

ADDRESSES = [Address("192.0.2.7", 5), Address("198.51.100.7", 5)]


def test_a_host_says_whom_it_waits_for_ever_less_often():
    bench = Bench()
    reminder = Reminder(bench.game, ADDRESSES, 0)
    ann = bench.join("Ann")
    assert reminder.words(10) == "Waiting 10 seconds for players to join (free seats: 1)."
    bob = bench.join("Bob")
    bench.deploy(ann, bob)
    said = {now: words for now in range(100, 200) if (words := reminder.words(now))}
    assert list(said) == [110, 120, 140, 180]
    assert "for Ann. There is no time limit; host with --clock SECONDS" in said[110]

    played = bench.game.sequencer.played
    bench.play(ann, Flag(0, 0x0303, planted=True))
    assert bench.game.sequencer.played == played + 1
    bench.unplug(ann)
    assert reminder.words(260) == (
        "Waiting 160 seconds for Ann. "
        "Whoever is away can rejoin at 192.0.2.7:5, or else at 198.51.100.7:5."
    )


def test_the_clock_that_it_offers_also_limits_a_match_that_is_hosted_again():
    bench = Bench(terms=Terms(clock=90, spectators=False))
    bench.join("Ann"), bench.join("Bob")
    for asked, kept in (0, 90), (5, 5):
        game = reopen(bench.match, bench.policy, Terms(clock=asked), 0)
        assert game.seating.terms == Terms(clock=kept, spectators=False)


def test_a_headless_host_names_a_guest_that_never_moves(fogline):
    host = fogline.host("--port", 0, "--seats", "random,remote")
    fogline.join(f"127.0.0.1:{host.port()}", "--name", "Ann", "--pace", 600)
    host.says(r"Waiting \d+ seconds for Ann\. .*--clock")
