"""A host on the network: listening, and announced."""

import atexit
import socket
from time import monotonic

from engine.play.lan.chat_lines import News
from net.discovery.advert import Advert
from net.discovery.mdns import Announcer
from net.host.endpoint import Host
from net.host.hosted_game import HostedGame
from net.transport.addresses import Address, own_addresses
from net.transport.tcp import Sockets


class Server:
    def __init__(self, game: HostedGame, listener: socket.socket, bind: str | None) -> None:
        self.host = Host(game, monotonic())
        port: int = listener.getsockname()[1]
        self.addresses = [Address(host, port) for host in own_addresses(bind)]
        self.sockets = Sockets()
        self.sockets.serve(listener, self.host.connect)
        self.announcer = Announcer(bind, port, self._advert())
        self._trouble = ""
        atexit.register(self.announcer.join)

    def pump(self) -> bool:
        now = monotonic()
        heard = self.sockets.read(now)
        played = self.host.step(now)
        self.sockets.write()
        self.announcer.advert = self._advert()
        if self.announcer.trouble != self._trouble:
            self._trouble = self.announcer.trouble
            note = f"Players must type this game's address, because {self._trouble}."
            self.host.game.members.announce(News.NOTE, text=note)
        return heard or played

    def close(self) -> None:
        self.host.close()
        self.sockets.close()
        self.announcer.close()

    def _advert(self) -> Advert:
        game = self.host.game
        return Advert(
            game.policy.title,
            game.id,
            game.seating.board.map.title,
            free=len(game.seating.free_sides()),
            playing=game.sequencer is not None,
            locked=self.host.handshake.is_locked,
            rule_set=game.seating.board.catalog.rules,
            rules_version=game.seating.rules_version,
        )
