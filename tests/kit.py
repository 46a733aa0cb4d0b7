"""Small matches drawn as pictures, on unit data that never changes.

Each cell is, in order and all optional: terrain (. grass, % forest, & ruins, - shallows, ~ water,
# wall, = bridge), a height, a unit, its facing (^ > v <), and * for a mine or ! for a beacon.
Capital units are side 0 and face east; small ones are side 1 and face west; ' or " after one makes
it 2 or 3.
"""

import re
from pathlib import Path

from msgspec.structs import replace

from engine.content.maps.layers import bare_map
from engine.content.unit_data import read_catalog
from engine.grid.position import Facing, pack
from engine.play.match import Feed, Match
from engine.play.record import Seat
from engine.rules.model.catalog import STANDARD, Action
from engine.rules.model.commands import Act, EndTurn, Move, Wait
from engine.rules.model.gamemap import Camp, Minefield, Post
from engine.rules.model.setup import Setup

DATA = Path(__file__).parent / "data"
CATALOG = read_catalog(DATA / "units.toml")
STANDARD_FILES = DATA / "units.toml", DATA / "standard.toml"
STANDARD_CATALOG = read_catalog(*STANDARD_FILES, rules=STANDARD)
KINDS = {
    "g": "guard",
    "r": "rider",
    "a": "archer",
    "m": "mage",
    "h": "medic",
    "s": "scout",
    "p": "sapper",
    "k": "kite",
    "e": "envoy",
    "c": "captain",
}
_GROUND = {
    ".": "grass",
    "%": "forest",
    "&": "ruins",
    "-": "shallows",
    "~": "water",
    "#": "wall",
    "=": "bridge",
}
_CELL = re.compile(r"""([.%&~#=-]?)(\d?)((?![v])[A-Za-z]['"]?)?([\^>v<]?)([*!]?)""")


def drawn_map(picture, **terms):
    """The map, and the id of the first unit drawn with each letter."""
    rows = [[_CELL.fullmatch(c).groups("") for c in row.split()] for row in picture.split("\n")]
    rows = [row for row in rows if row]
    posts, marks, names = {0: [], 1: []}, {"*": [], "!": [], "": []}, {}
    for y, row in enumerate(rows):
        for x, (_, _, letter, arrow, mark) in enumerate(row):
            marks[mark].append(pack(x, y))
            if letter:
                side = {"'": 2, '"': 3}.get(letter[1:], int(letter.islower()))
                facing = Facing("^>v<".index(arrow or (">" if side == 0 else "<")))
                squad = posts.setdefault(side, [])
                names.setdefault(letter, side * 128 + len(squad))
                squad.append(Post(KINDS[letter[0].lower()], pack(x, y), facing))
    ground = [[_GROUND[cell[0] or "."] for cell in row] for row in rows]
    gamemap = bare_map("Test", ground, [[int(cell[1] or 0) for cell in row] for row in rows])
    camps = tuple(Camp((), (), 0, posts=tuple(posts[side])) for side in sorted(posts))
    fields = tuple(Minefield((pos,), 1) for pos in marks["*"])
    fixed = {"camps": camps, "beacons": tuple(marks["!"]), "minefields": fields}
    return replace(gamemap, **(fixed | terms)), names


class Game:
    def __init__(self, picture, teams=None, fog=True, undo=True, seats=None, seed=0, **terms):
        triggers, catalog = tuple(terms.pop("triggers", ())), terms.pop("catalog", CATALOG)
        traits, commanders = terms.pop("traits", ()), terms.pop("commanders", ())
        gamemap, self.ids = drawn_map(picture, **terms)
        first, *others = gamemap.camps
        gamemap = replace(gamemap, camps=(replace(first, traits=traits), *others))
        sides = len(gamemap.camps)
        setup = Setup(
            gamemap, catalog, tuple(teams or range(sides)), fog, undo, triggers, commanders
        )
        self.match = Match.begin(setup, seed, [Seat(name) for name in seats or ["human"] * sides])
        self._feeds = {team: Feed(self.match, team) for team in setup.teams}

    @property
    def status(self):
        return self.match.status

    def __getitem__(self, letter):
        """The unit as it truly is, or None if it has fallen."""
        return self.match.view(None).units.get(self.ids[letter])

    def at(self, where):
        return self[where].pos if isinstance(where, str) else pack(*where)

    def view(self, team=0):
        return self.match.view(team)

    def sees(self, letter, team=0):
        return self.ids[letter] in self.view(team).units

    def news(self, team):
        """What a team has seen since this was last asked."""
        return self._feeds[team].pull()

    def play(self, command):
        return self.match.play(command).events

    def route(self, letter, steps):
        unit = self[letter]
        path = [unit.pos]
        for step in steps:
            path.append(path[-1] + {"n": -1, "e": 256, "s": 1, "w": -256}[step])
        return Move(unit.side, unit.id, tuple(path))

    def move(self, letter, steps):
        return self.play(self.route(letter, steps))

    def order(self, letter, action, target):
        return Act(self[letter].side, self.ids[letter], Action[action.upper()], self.at(target))

    def act(self, letter, action, target):
        return self.play(self.order(letter, action, target))

    def wait(self, letter, facing=Facing.EAST):
        return self.play(Wait(self[letter].side, self.ids[letter], facing))

    def turn_of(self, side):
        """Ends turns until it is that side's."""
        while self.status.side != side:
            self.end_turn()

    def end_turn(self, times=1):
        for _ in range(times):
            self.play(EndTurn(self.status.side))

    def amend(self, **parts):
        """Sets parts of the state that would take long to reach by play."""
        self.match = Match.resume(self.match.record, replace(self.match.snapshot(), **parts))
        self._feeds = {team: Feed(self.match, team) for team in self.match.setup.teams}

    def charge_power(self, side=0):
        self.amend(
            charges=self.view(None).charges | {side: self.match.setup.commander(side).charge}
        )


def standard_game(picture, **terms):
    return Game(picture, **{"catalog": STANDARD_CATALOG} | terms)


def modded(folder, text):
    """The fixed standard data, with a unit file over it."""
    (folder / "mod.toml").write_text(text, encoding="utf-8")
    return read_catalog(*STANDARD_FILES, folder / "mod.toml", rules=STANDARD)
