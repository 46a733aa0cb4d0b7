"""A LAN game's chat and news. The numbers and the order of fields are part of the wire format."""

from enum import IntEnum

from msgspec import Struct

from engine.content.squad import Label
from engine.play.lan.lobby import Colour
from engine.rules.model.catalog import Blurb

MAX_CHAT = 200


class News(IntEnum):
    SAID = 0
    SAID_TO_TEAM = 1
    JOINED = 2
    WATCHING = 3
    LEFT = 4
    LOST = 5
    RETURNED = 6
    COVERED = 7
    TIMED_OUT = 8
    DROPPED = 9
    MENDED = 10
    NOTE = 11


WORDING = {
    News.SAID: "{name}: {text}",
    News.SAID_TO_TEAM: "{name} (team): {text}",
    News.JOINED: "{name} joined.",
    News.WATCHING: "{name} is watching.",
    News.LEFT: "{name} left.",
    News.LOST: "{name} lost the connection.",
    News.RETURNED: "{name} is back.",
    News.COVERED: "A bot is playing for {name}.",
    News.TIMED_OUT: "{name} ran out of time.",
    News.DROPPED: "{name} was dropped: {text}.",
    News.MENDED: "{name} fell out of step at command {text}, and was given the host's position.",
    News.NOTE: "{text}",
}


class Line(Struct, frozen=True, array_like=True):
    """A line of chat, or of news about who comes and goes."""

    news: News
    name: Label = ""
    text: Blurb = ""
    colour: Colour | None = None

    def __str__(self) -> str:
        return WORDING[self.news].format(name=self.name, text=self.text)
