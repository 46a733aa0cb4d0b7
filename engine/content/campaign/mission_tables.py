"""A mission's triggers, medals and lessons, from their TOML tables."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from engine.content.campaign.story import Exercise, Feat, Lesson, Level, Medal
from engine.content.maps.posts import read_area, read_tile
from engine.content.toml_file import Document, Key, one_line
from engine.grid.bitboard import Grid
from engine.rules.abilities.table import actions_by_name
from engine.rules.model.catalog import Blurb
from engine.rules.model.events import Cause
from engine.rules.model.gamemap import Points, Post, Rounds
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.model.unit import UnitId

MAX_WAVE = 16


class TriggerTable(Struct):
    when: str
    round: Rounds | None = None
    tiles: list[str] = []
    unit: str = ""
    side: Points = 0
    levels: list[str] = []
    say: str = ""
    arrive: Annotated[list[Any], Meta(max_length=MAX_WAVE)] = []
    arrive_for: Points = 1


class _Medal(Struct):
    goal: str
    text: Annotated[str, Meta(min_length=1, max_length=70)]
    count: Points | None = None
    unit: str = ""
    tiles: list[str] = []
    by: str = ""


class _Lesson(Struct):
    do: str
    text: Blurb
    unit: str = ""
    target: str = ""
    tile: str = ""
    round: Points = 0


# For each kind: the keys that it needs, and those that it may have.
_CUES = {
    Cue.ROUND: ({"round"}, set[str]()),
    Cue.REACHED: ({"tiles"}, {"unit"}),
    Cue.DOWN: ({"unit"}, set[str]()),
    Cue.SEEN: (set[str](), {"unit"}),
}
_FEATS = {
    Feat.ROUNDS: ({"count"}, set[str]()),
    Feat.LOSSES: ({"count"}, set[str]()),
    Feat.DAMAGE: ({"count"}, {"unit"}),
    Feat.PROTECT: ({"unit"}, set[str]()),
    Feat.FELL: (set[str](), {"count", "unit", "by"}),
    Feat.VISIT: ({"tiles"}, {"unit"}),
    Feat.NO_MINES: (set[str](), set[str]()),
    Feat.UNSEEN: (set[str](), {"unit"}),
}


class TableReader:
    """`posts` holds every unit that a table may name."""

    def __init__(self, doc: Document, grid: Grid, posts: Mapping[UnitId, Post]) -> None:
        self._doc = doc
        self._grid = grid
        self._posts = posts

    def trigger(self, key: Key, table: TriggerTable, arrivals: tuple[Arrival, ...]) -> Trigger:
        cue = self._doc.member((*key, "when"), "cue", table.when, Cue)
        self._check_keys(key, table, f"'{cue}'", ("round", "tiles", "unit"), *_CUES[cue])
        if not table.say.strip() and not table.arrive:
            raise self._doc.error(key, "this trigger does nothing; give it 'say' or 'arrive'")
        unit = self._unit((*key, "unit"), table.unit)
        tiles = read_area(self._doc, (*key, "tiles"), table.tiles, self._grid)
        return Trigger(cue, table.side, table.round or 0, tiles, unit, arrivals)

    def medal(self, key: Key, value: object) -> Medal:
        doc = self._doc
        table = doc.read(_Medal, value, key)
        feat = doc.member((*key, "goal"), "goal", table.goal, Feat)
        self._check_keys(key, table, f"'{feat}'", ("count", "unit", "tiles", "by"), *_FEATS[feat])
        causes = {cause.name.lower(): cause for cause in Cause}
        cause = causes[doc.choose((*key, "by"), "cause", table.by, causes)] if table.by else None
        unit = self._unit((*key, "unit"), table.unit)
        tiles = read_area(self._doc, (*key, "tiles"), table.tiles, self._grid)
        count = int(feat is Feat.FELL) if table.count is None else table.count
        return Medal(feat, one_line(table.text), count, unit, tiles, cause)

    def lesson(self, key: Key, value: object) -> Lesson:
        doc = self._doc
        table = doc.read(_Lesson, value, key)
        return Lesson(
            doc.choose((*key, "do"), "deed", table.do, [*map(str, Exercise), *actions_by_name()]),
            one_line(table.text),
            self._unit((*key, "unit"), table.unit),
            self._unit((*key, "target"), table.target),
            read_tile(doc, (*key, "tile"), table.tile, self._grid) if table.tile else None,
            table.round,
        )

    def _check_keys(
        self,
        key: Key,
        table: object,
        kind: str,
        names: Collection[str],
        needed: Collection[str],
        allowed: Collection[str],
    ) -> None:
        """Of the keys in `names`, the table must have the `needed` and may have the `allowed`."""
        for name in names:
            given = getattr(table, name) not in (None, "", [])
            if given != (name in needed) and name not in allowed:
                problem = f"{kind} takes no '{name}'" if given else f"{kind} needs '{name}'"
                raise self._doc.error((*key, name), problem)

    def _unit(self, key: Key, name: str) -> UnitId | None:
        if not name:
            return None
        names = {post.name.casefold() for post in self._posts.values() if post.name}
        chosen = self._doc.choose(key, "unit", name, sorted(names))
        found = [unit for unit, post in self._posts.items() if post.name.casefold() == chosen]
        if len(found) > 1:
            raise self._doc.error(key, f"more than one unit is named {name!r}")
        return found[0]


def applies(doc: Document, key: Key, table: TriggerTable, level: Level) -> bool:
    """Whether a trigger is in the mission at a level."""
    named = [doc.member((*key, "levels"), "level", name, Level) for name in table.levels]
    return not named or level in named
