"""Everything that the title screen leads to. A new screen is one more line in `entries`."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from engine.ui.i18n.translate import mark
from engine.ui.shell import navigation


class Group(Enum):
    """Where an entry stands. All but the first and last are one button, which opens a list."""

    FRONT = "", ""
    CHALLENGES = mark("Challenges"), "target"  # Drills, puzzles and expeditions.
    MULTIPLAYER = mark("Multiplayer"), "people"
    LIBRARY = mark("Library"), "book"  # What the player has played.
    WORKSHOP = mark("Workshop"), "hammer"
    FOOT = "", "foot"

    def __init__(self, label: str, icon: str) -> None:
        self.label = label
        self.icon = icon


class TitleEntry(NamedTuple):
    group: Group
    label: str
    icon: str
    about: str
    open: navigation.Opener


def entries(connect: navigation.Connect | None) -> list[TitleEntry]:
    """In the order shown. The first is where a newcomer is sent."""
    lan = partial(navigation.lan, connect=connect) if connect else None
    table = [
        (
            Group.FRONT,
            mark("Campaign"),
            "crown",
            mark("The story, which teaches the game as it goes."),
            navigation.campaign,
        ),
        (
            Group.FRONT,
            mark("Skirmish"),
            "strike",
            mark("One battle, against bots or at one screen."),
            navigation.skirmish,
        ),
        (
            Group.CHALLENGES,
            mark("Drills"),
            "target",
            mark("Learn the standard rules, two minutes at a time."),
            navigation.drills,
        ),
        (
            Group.CHALLENGES,
            mark("Puzzles"),
            "puzzle",
            mark("Win in one turn, or cross a field without a guess."),
            navigation.puzzles,
        ),
        (
            Group.CHALLENGES,
            mark("Expedition"),
            "compass",
            mark("An hour's road, with soldiers who fall for good."),
            navigation.expedition,
        ),
        (
            Group.MULTIPLAYER,
            mark("LAN match"),
            "beacon",
            mark("Play with others on your own network."),
            lan,
        ),
        (
            Group.MULTIPLAYER,
            mark("Online"),
            "globe",
            mark("Play on a server, live or by the day."),
            partial(navigation.online, connect=connect) if connect else None,
        ),
        (
            Group.LIBRARY,
            mark("Load"),
            "chest",
            mark("Take up a match where you left it."),
            navigation.saves,
        ),
        (
            Group.LIBRARY,
            mark("Replays"),
            "play",
            mark("Watch a finished match through any side's eyes."),
            navigation.replays,
        ),
        (
            Group.LIBRARY,
            mark("Record"),
            "trophy",
            mark("Your matches, your wins and your rating."),
            navigation.history,
        ),
        (
            Group.WORKSHOP,
            mark("Squads"),
            "armour",
            mark("Hire, name and dress a company of your own."),
            navigation.squads,
        ),
        (
            Group.WORKSHOP,
            mark("Map editor"),
            "map",
            mark("Draw a battlefield, and try it at once."),
            navigation.editor,
        ),
        (Group.FOOT, mark("Guide"), "", "", navigation.guide),
        (Group.FOOT, mark("Settings"), "", "", navigation.settings),
    ]
    return [
        TitleEntry(group, label, icon, about, to) for group, label, icon, about, to in table if to
    ]
