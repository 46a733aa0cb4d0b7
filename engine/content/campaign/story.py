"""All that a mission tells and teaches. A save carries it, so field names are a file format."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.content.squad import Label, Recruit
from engine.grid.position import Pos
from engine.rules.model.catalog import Blurb, Name
from engine.rules.model.events import Cause
from engine.rules.model.gamemap import Points
from engine.rules.model.unit import UnitId

MAX_MEDALS = 3
MAX_SPEECH = 280
HOURS = ("day", "dusk", "night")
FILE_NAME = r"\A[a-z0-9][a-z0-9_-]{0,39}\Z"
"""What names a file or a folder, on any system, and never one further up."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Person(Struct, frozen=True):
    recruit: Recruit
    foe: bool = False


class Speech(Struct, frozen=True, array_like=True):
    speaker: Label
    """Empty for narration."""
    text: Annotated[str, Meta(max_length=MAX_SPEECH)]


class Feat(StrEnum):
    """What a medal is given for. A mission has at most one of each, so this also names it."""

    ROUNDS = "rounds"
    LOSSES = "losses"
    DAMAGE = "damage"
    PROTECT = "protect"
    FELL = "fell"
    VISIT = "visit"
    NO_MINES = "no_mines"
    UNSEEN = "unseen"


class Medal(Struct, frozen=True):
    feat: Feat
    text: Blurb
    count: Points = 0
    unit: UnitId | None = None
    tiles: tuple[Pos, ...] = ()
    cause: Cause | None = None


class Exercise(StrEnum):
    """What a lesson can ask the player to do, apart from an action."""

    SELECT = "select"
    PLAN = "plan"
    MOVE = "move"
    WAIT = "wait"
    FLAG = "flag"
    BLAZE = "blaze"
    POWER = "power"
    DANGER = "danger"
    DEPLOY = "deploy"
    END = "end"


LEAD_INS = (Exercise.SELECT, Exercise.PLAN)
"""These are not commands: they lead up to the command that the next lesson asks for."""


class Lesson(Struct, frozen=True):
    deed: Name
    """An `Exercise`, or the name of an action."""
    text: Blurb
    unit: UnitId | None = None
    """Who is to do it; None for anyone."""
    target: UnitId | None = None
    tile: Pos | None = None
    round: Points = 0
    """The one round in which it applies, or zero for any."""


class Story(Struct, frozen=True):
    campaign: Annotated[str, Meta(pattern=FILE_NAME)]
    mission: Annotated[str, Meta(pattern=FILE_NAME)]
    level: Level
    people: tuple[Person, ...]
    before: tuple[Speech, ...]
    during: tuple[tuple[Speech, ...], ...]
    """By trigger."""
    after: tuple[Speech, ...]
    medals: Annotated[tuple[Medal, ...], Meta(max_length=MAX_MEDALS)]
    lessons: tuple[Lesson, ...]
    hour: Annotated[str, Meta(pattern=rf"\A({'|'.join(HOURS)})\Z")]
    tip: Blurb
    """Advice for a player who has just lost."""
