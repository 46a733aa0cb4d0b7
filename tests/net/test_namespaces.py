"""Several machines on two networks, made of Linux network namespaces with no way out."""

import secrets
import shutil
import subprocess
import time

import pytest

NETWORKS = "192.0.2", "198.51.100"
PARTITION_SECONDS = 20


def call(*command, stdin=None):
    subprocess.run(command, input=stdin, check=True, capture_output=True, text=True)


class Machines:
    def __init__(self):
        self.namespaces = []
        self._stem = f"fogline-{secrets.token_hex(3)}"

    def build(self):
        self._create("hub")
        for number in range(len(NETWORKS)):
            self._ip("hub", f"link add name net{number} type bridge mcast_snooping 0")
            self._ip("hub", f"link set net{number} up")

    def add(self, name, *networks):
        """Returns the options that run a program on it."""
        self._create(name)
        for number in networks:
            port, address = f"{name}{number}", f"{NETWORKS[number]}.{len(self.namespaces)}/24"
            peer = f"peer name eth{number} netns {self._stem}-{name}"
            self._ip("hub", f"link add name {port} type veth {peer}")
            self._ip("hub", f"link set {port} master net{number} up")
            self._ip(name, f"address add {address} dev eth{number}")
            self._ip(name, f"link set eth{number} up")
        return {"prefix": self._inside(name), "home": name, "FOGLINE_BIND": ""}

    def lose(self, name, percent):
        """Drops that share of the packets in each direction."""
        rule = "drop" if percent == 100 else f"numgen random mod 100 < {percent} drop"
        chains = (
            f"chain {hook} {{ type filter hook {hook} priority 0; {rule}; }}"
            for hook in ("input", "output")
        )
        rules = "\n".join(["flush ruleset", "table inet loss {", *chains, "}", ""])
        call(*self._inside(name), "nft", "-f", "-", stdin=rules)

    def _create(self, name):
        call("ip", "netns", "add", f"{self._stem}-{name}")
        self.namespaces.append(f"{self._stem}-{name}")
        self._ip(name, "link set lo up")

    def _ip(self, name, words):
        call("ip", "-n", f"{self._stem}-{name}", *words.split())

    def _inside(self, name):
        return "ip", "netns", "exec", f"{self._stem}-{name}"


@pytest.fixture
def machines():
    machines = Machines()
    try:
        try:
            machines.build()
        except (OSError, subprocess.CalledProcessError) as error:
            pytest.skip(f"network namespaces need Linux, root and iproute2: {error}")
        yield machines
    finally:
        for namespace in machines.namespaces:
            call("ip", "netns", "delete", namespace)


def test_a_host_on_two_networks_is_found_from_each_and_listed_once(machines, fogline):
    host = fogline.host(**machines.add("host", 0, 1))
    assert host.says(f"listening on {NETWORKS[0]}.2:\\d+, {NETWORKS[1]}.2:")
    sides = [machines.add("west", 0), machines.add("east", 1)]
    for machine, network in (sides[1], NETWORKS[1]), (machines.add("both", 0, 1), NETWORKS[0]):
        games = next(
            filter(None, (fogline.run("lan", "--json", **machine).document() for _ in range(5)))
        )
        assert [game["address"] for game in games] == [f"{network}.2"]
    west, east = (fogline.join(**machine) for machine in sides)
    assert west.document() == east.document() == host.document()


@pytest.mark.skipif(not shutil.which("nft"), reason="losing packets needs nftables")
def test_four_players_and_a_spectator_outlast_loss_and_a_partition(machines, fogline):
    seats = "--seats", "remote,remote,remote,remote", "--teams", "0,1,0,1"
    host = fogline.host(*seats, rounds=4, **machines.add("host", 0, 1))
    host.port()
    names, guests = ["wes", "ann", "bob", "cat", "dan"], []
    for number, name in enumerate(names):
        machine = machines.add(name, number % 2)
        machines.lose(name, 5)
        role = ["--watch"] if name == "wes" else ["--pace", 0.1]
        guests.append(fogline.join(*role, "--name", name, **machine))
        host.says(f"{name} (joined|is watching)")
    host.autosave(commands=8)
    for name in names[:3]:
        machines.lose(name, 100)
    time.sleep(PARTITION_SECONDS)
    for name in names[:3]:
        machines.lose(name, 5)
    game = host.document()
    assert [guest.document() for guest in guests] == [game] * len(guests)
    assert all(f"{name} is back" in host.errors for name in names[:3])
    assert "A bot is playing" not in host.errors
