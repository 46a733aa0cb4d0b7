"""A user's bots, written for release 1 with nothing but `engine.api`."""

import time
from zlib import crc32

from engine import api

EVENTS = {
    api.TurnBegan: lambda event: (event.side, event.round),
    api.BeaconTaken: lambda event: (event.pos, event.side),
    api.Spotted: lambda event: (event.team, event.unit.id),
    api.Stepped: lambda event: (event.unit, event.pos),
    api.Acted: lambda event: (event.unit, int(event.action), event.target),
    api.Hurt: lambda event: (event.unit, event.damage),
    api.Fell: lambda event: (event.unit,),
}


class Steady(api.Bot):
    """Has no chance and no memory, so it plays the same from any save and on any machine."""

    def deploy(self, view, squad):
        zone = sorted(view.setup.map.camps[self.side].zone)
        return api.Deploy(self.side, tuple(map(api.Placement, squad, zone)))

    def choose(self, view):
        commands = api.legal_commands(view, self.side)
        enemies = {unit.pos for unit in view.enemies(view.team)}
        for command in commands:
            if isinstance(command, api.Act) and command.target in enemies:
                return command
        gamemap = view.setup.map
        beacons = zip(gamemap.beacons, view.status.holders, strict=True)
        wanted = [pos for pos, holder in beacons if holder != self.side]
        wanted += [pos for aim in gamemap.objectives for pos in aim.tiles]
        moves = [command for command in commands if isinstance(command, api.Move)]
        if not (moves and wanted):
            return api.EndTurn(self.side)
        return min(moves, key=lambda move: min(api.distance(move.path[-1], p) for p in wanted))


class Curious(Steady):
    """Stirs all that the manual says a bot is told into its choices, so any change shows."""

    deploy = api.Bot.deploy
    told = 0

    def observe(self, events):
        self._note([(type(e).__name__, EVENTS[type(e)](e)) for e in events if type(e) in EVENTS])

    def choose(self, view):
        commands = api.legal_commands(view, self.side)
        model = api.Model(view).copy()
        model.play(self.rng.choice(commands))
        self._note([*facts(view), *facts(model.view(self.side))])
        if self.rng.below(2):
            return super().choose(view)
        acts = [command for command in commands if isinstance(command, api.Act)]
        pool = acts if acts and self.rng.below(2) else commands
        return self.rng.shuffled(pool)[self.told % len(pool)]

    def _note(self, things):
        for thing in things:
            self.told = crc32(repr(thing).encode(), self.told)


class Quitter(api.Bot):
    def choose(self, view):
        return api.Resign(self.side)


class Broken(api.Bot):
    def choose(self, view):
        return None


class Sleeper(Steady):
    """Holds a match still in its second round, for long enough to copy the autosave."""

    def choose(self, view):
        if view.status.round == 2:
            time.sleep(8)
        return super().choose(view)


def facts(view):
    status, gamemap = view.status, view.setup.map
    yield status.round, status.side, *status.scores, *status.holders, *status.fielded
    yield status.outcome is None, *view.setup.teams, len(view.members(view.team))
    yield [tuple(field.tiles) for field in gamemap.minefields], sorted(view.chart.mines.items())
    yield sorted((key, mark.unit.pos, mark.round) for key, mark in view.sight.markers.items())
    for unit in view.units.values():
        stats = view.stats(unit)
        yield unit.id, unit.side, unit.kind, api.unpack(unit.pos), unit.hp
        yield int(unit.facing), int(unit.stage), *map(int, stats.actions)
        yield stats.hp, stats.move, stats.attack, *stats.reach, stats.sight, stats.armour
    for pos in (api.pack(x, y) for x in range(gamemap.width) for y in range(gamemap.height)):
        yield view.sees(pos), view.chart.number(pos), view.unit_at(pos) is None
        yield view.land.terrain(pos).name, view.land.height(pos)
