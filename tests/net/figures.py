"""Prints the figures in docs/network.md: `python -m tests.net.figures`."""

import secrets
import time
from contextlib import closing
from statistics import median

from engine.cli.match_flags import MatchFlags
from engine.content.maps.library import DEFAULT_MAP
from net.protocol.framing import frame
from net.protocol.messages import Ack, Order, Propose
from net.service import Network
from tests.net.bench import Bench

RUNS = 10


def duel():
    return MatchFlags(DEFAULT_MAP, "remote,remote", people=("remote",)).line_up()


def wire_sizes():
    sizes = {"order": [], "with its ack": [], "and its proposal": [], "finished position": []}
    for seed in range(RUNS):
        bench = Bench(lineup=duel(), seed=seed)
        for name in "Ann", "Bob":
            bench.join(name, "normal")
        bench.finish()
        sizes["finished position"].append(len(frame(bench.game.sequencer.position())))
        for number, entry in enumerate(bench.match.record.entries, start=1):
            order = frame(Order(number, entry.command, entry.hash))
            ack, proposal = frame(Ack(number, entry.hash)), frame(Propose(number, entry.command))
            sizes["order"].append(len(order))
            sizes["with its ack"].append(len(order + ack))
            sizes["and its proposal"].append(len(order + ack + proposal))
    return sizes


def discovery_times():
    network = Network("127.0.0.1", secrets.token_hex(4), port=0)

    def seconds_until(search, listed):
        began = time.monotonic()
        while any(game.name.startswith(network.name) for game in search.games()) != listed:
            time.sleep(0.005)
        return time.monotonic() - began

    server = network.serve(*duel(), password="")
    # Long enough for its announcements to be over, so that the search has to ask.
    time.sleep(2)
    with closing(network.search()) as search:
        appeared = seconds_until(search, listed=True)
        server.close()
        return appeared, seconds_until(search, listed=False)


if __name__ == "__main__":
    for label, values in wire_sizes().items():
        print(f"{label}: median {median(values):g} bytes, largest {max(values)}, of {len(values)}")
    times = zip(*(discovery_times() for _ in range(RUNS)), strict=True)
    for label, values in zip(("found", "gone"), times, strict=True):
        print(f"{label}: median {median(values):.2f} s, slowest {max(values):.2f} s")
