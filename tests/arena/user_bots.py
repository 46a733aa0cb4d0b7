"""Bots as users write them, and as they get them wrong."""

import os
import sys
import time
from pathlib import Path

from engine.api import Bot, EndTurn, Move, legal_commands
from engine.rules.model.commands import Flag


class Chatty(Bot):
    def choose(self, view):
        print("thinking")
        os.write(1, b"aloud\n")
        return self.rng.choice(legal_commands(view, self.side))


class Raises(Bot):
    def choose(self, view):
        raise KeyError("<b>\x1b[31m")


class Exits(Bot):
    def choose(self, view):
        sys.exit(3)


class Dies(Bot):
    def choose(self, view):
        os._exit(3)


class Forgets(Bot):
    def choose(self, view):
        return None


class Garbles(Bot):
    def choose(self, view):
        return Move(self.side, "first", ())


class Teleports(Bot):
    def choose(self, view):
        unit = view.members(view.team)[0]
        return Move(self.side, unit.id, (unit.pos, unit.pos))


class Usurps(Bot):
    def choose(self, view):
        return EndTurn(1 - self.side)


class Filibusters(Bot):
    def choose(self, view):
        return Flag(self.side, 0, 0 not in view.chart.flags)


class Hangs(Chatty):
    def deploy(self, view, squad):
        while True:
            time.sleep(1)


class Gated(Bot):
    """Ends each turn, but not in the games of a second seat while a file `gate` is about."""

    def choose(self, view):
        while self.side == 1 and Path("gate").exists():
            Path("waiting").touch()
            time.sleep(0.05)
        return EndTurn(self.side)


class Unfinished(Bot):
    pass
