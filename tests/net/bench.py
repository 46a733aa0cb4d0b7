"""A host and its guests in memory, with a clock and cables that the test controls."""

from collections import deque
from hashlib import sha256
from random import Random

from engine.play.lan.interface import Connection
from engine.play.lan.lobby import Terms
from engine.rules.model.commands import Deploy, Placement
from net.guest.client import Guest, Visitor
from net.guest.token_store import SeatToken
from net.host.arrivals import reopen
from net.host.endpoint import Host
from net.host.hosted_game import HostedGame, Policy
from net.host.seating import Seating
from net.protocol.framing import parse, take_frame
from net.protocol.link import Link, Role
from net.protocol.messages import Bye, Hello, version
from tests.net.field import SQUAD, line_up

TICK = 0.05


def token_of(name):
    return sha256(name.encode()).digest()[:16]


def messages_in(stream):
    buffer = bytearray(stream)
    return [parse(body) for body in iter(lambda: take_frame(buffer, 1 << 30), None)]


class Cable:
    """With a generator it splits and delays the bytes. It keeps a copy of all that it carries."""

    def __init__(self, guest_end, host_end, chance=None):
        self.ends = guest_end, host_end
        self.carried = bytearray(), bytearray()
        self.is_stalled = False
        self._chance = chance
        self._in_flight = deque(), deque()

    def cut(self):
        for end in self.ends:
            end.sever()
        for queue in self._in_flight:
            queue.clear()

    def run(self, now):
        if self.is_stalled:
            return
        for way, queue in enumerate(self._in_flight):
            source, sink = self.ends[way], self.ends[1 - way]
            while source.outgoing:
                size = self._chance.choice((1, 3, 20, 900)) if self._chance else 1 << 30
                delay = self._chance.expovariate(20) if self._chance else 0
                queue.append((now + delay, bytes(source.outgoing[:size])))
                del source.outgoing[:size]
            while queue and queue[0][0] <= now and not sink.is_closed:
                data = queue.popleft()[1]
                self.carried[way].extend(data)
                sink.feed(data, now)
            if source.is_closed and not queue:
                sink.sever()


class Raw:
    """A peer that says whatever the test tells it to."""

    def __init__(self, link):
        self.link = link
        self._heard = []

    def heard(self, kind):
        while message := self.link.receive():
            self._heard.append(message)
        return [message for message in self._heard if isinstance(message, kind)]

    def parting_words(self):
        return "".join(bye.reason for bye in self.heard(Bye))


class Bench:
    def __init__(
        self, seats="remote,remote", teams=None, terms=None, rough=None, lineup=None, **policy
    ):
        self.now = 0.0
        self.chance = None if rough is None else Random(rough)
        self.policy = Policy("Test", **({"seed": 7, "dedicated": True} | policy))
        seating = Seating(*(lineup or line_up(seats, teams)), terms or Terms())
        self.host = Host(HostedGame(b"testgame", seating, self.policy, 0), 0)
        self.news = []
        self.game.members.listeners.append(self.news.append)
        self.guests = []
        self.cables = {}
        self.offline = set()
        self._owners = set()

    @property
    def game(self):
        return self.host.game

    @property
    def match(self):
        return self.game.sequencer.match

    def join(self, name, control="human", owner=False, settle=True, **visitor):
        guest = Guest(
            Visitor(name, control, **visitor), lambda game, control: SeatToken(token_of(name))
        )
        self.guests.append(guest)
        if owner:
            self._owners.add(guest)
        if settle:
            self.until(lambda: guest.state.connection is not Connection.CALLING)
            self.wait()
        return guest

    def raw(self, name=None, control="human", rules=1):
        """With a name it goes through the handshake; without, it has only connected."""
        peer = Raw(Link(Role.HOST, self.now))
        self.cables[peer] = Cable(peer.link, self.host.connect(self.now))
        peer.link.send(version(rules))
        if name:
            peer.link.send(Hello(name, control, token_of(name), None, None, None))
            self.wait()
        return peer

    def unplug(self, guest):
        self.offline.add(guest)
        self.cables[guest].cut()
        self.wait()

    def plug(self, guest):
        self.offline.remove(guest)
        self.wait()

    def kill(self, guest):
        self.guests.remove(guest)
        if cable := self.cables.pop(guest, None):
            cable.cut()

    def rehost(self, saved):
        for cable in self.cables.values():
            cable.cut()
        self.host = Host(reopen(saved, self.policy, Terms(), self.now), self.now)
        self.game.members.listeners.append(self.news.append)

    def step(self):
        self.now += TICK
        for guest in self.guests:
            if guest.needs_link and guest not in self.offline:
                host_end = self.host.connect(self.now, guest in self._owners)
                self.cables[guest] = Cable(guest.connect(self.now), host_end, self.chance)
        self._run_cables()
        self.host.step(self.now)
        self._run_cables()
        for guest in self.guests:
            guest.step(self.now)

    def wait(self, seconds=0.5):
        for _ in range(round(seconds / TICK)):
            self.step()

    def until(self, done):
        for _ in range(20_000):
            if done():
                return
            self.step()
        raise AssertionError("it never came about")

    def play(self, guest, command):
        sealed = guest.sealed.replica
        inbox = sealed.known.inbox if sealed else guest.replica.sources[command.side]
        inbox.waiting.append(command)
        self.wait()

    def deploy(self, *guests):
        for guest in guests:
            for side in guest.state.sides:
                self.play(guest, deployment(self.match, side))

    def finish(self):
        """Plays to the end, and returns everyone's final hashes."""
        self.until(lambda: self.host.is_settled() and all(g.has_finished for g in self.guests))
        return {self.match.hash(), *(guest.follower.finished.hash() for guest in self.guests)}

    def _run_cables(self):
        for cable in self.cables.values():
            cable.run(self.now)


def deployment(match, side):
    return Deploy(side, tuple(map(Placement, SQUAD, match.setup.map.camps[side].zone)))


def lines(guest):
    return [str(line) for line in guest.state.lines]
