"""A real server on a thread of the test's own, and people who call it."""

import asyncio
from contextlib import ExitStack, closing
from threading import Thread

from msgspec.structs import replace

from engine.play.lan.interface import Connection
from engine.play.online import MatchPlan
from engine.play.session.saving import Storage
from engine.rules.model.commands import Deploy, Placement
from engine.rules.model.status import Phase
from net.online.service import OnlineService
from net.protocol.directory import Credentials
from net.server.front import Front
from net.service import Network
from net.transport.tcp import listen
from tests.net.bench import token_of
from tests.net.field import field
from tests.net.programs import eventually


def plan(seats="remote,remote", **changes):
    return replace(MatchPlan(field(), "classic", tuple(seats.split(","))), **changes)


def credentials(name):
    return Credentials(1, token_of(name), name)


class Person(OnlineService):
    """Each has a secret of their own, though all share one home."""

    def __init__(self, name, control="human", owner=None):
        super().__init__(Network("127.0.0.1", name, control=control, headless=True))
        self._secret = token_of(owner or name)

    def _credentials(self, server):
        return replace(super()._credentials(server), secret=self._secret)


class ThreadServer(ExitStack):
    def __init__(self, folder, tls=None):
        super().__init__()
        folder.mkdir(exist_ok=True)
        self.folder, self.port, self.rooms, self._tls = folder, 0, [], tls
        self.start()
        self.url = f"{'wss' if tls else 'ws'}://127.0.0.1:{self.port}"
        self.callback(self.stop)

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, self.front = listener.getsockname()[1], Front(self.folder, self._tls, None)
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        running = self.front.run(listener, self._stop)
        self._thread = Thread(target=self._loop.run_until_complete, args=(running,))
        self._thread.start()

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self._loop.close()

    def create(self, maker="Ann", **options):
        return Person(maker).create(self.url, plan(**options)).result().game

    def listing(self, name):
        return Person(name).browse(self.url).result()

    def until(self, condition):
        def has_come_about():
            while any([room.pump() for room in self.rooms]):  # noqa: C419
                pass
            return condition()

        return eventually(has_come_about, 0.005)

    def enter(self, person, game, watch=False, ready=True):
        person = Person(person) if isinstance(person, str) else person
        room = self.enter_context(closing(person.enter(self.url, game, watch)))
        self.rooms.append(room)
        self.until(lambda: room.state.invite or room.state.connection is Connection.ENDED)
        if ready and room.state.sides and not room.state.lobby.playing:
            self.get_ready(room)
        return room

    def get_ready(self, room):
        (side,) = room.state.sides
        room.choose(replace(room.state.lobby.chairs[side], ready=True))
        self.until(lambda: room.state.lobby.chairs[side].ready)

    def session(self, room):
        return self.until(lambda: room.take_session(Storage(None, None)))

    def play(self, session, command):
        session.send(command)
        self.until(lambda: not session.pump() and not session.is_sending)
        assert not session.refusals()

    def deploy(self, session):
        (side,), setup = session.humans, session.setup
        placements = map(Placement, setup.squad(side), setup.map.camps[side].zone)
        self.play(session, Deploy(side, tuple(placements)))

    def duel(self, names=("Ann", "Bob"), **options):
        """The match, and the two rooms and sessions, with the first side to move."""
        game = self.create(names[0], **options)
        rooms = [self.enter(name, game) for name in names]
        sessions = [self.session(room) for room in rooms]
        for session in sessions:
            self.deploy(session)
        self.until(lambda: not sessions[0].pump() and sessions[0].status.phase is Phase.BATTLE)
        return game, rooms, sessions
