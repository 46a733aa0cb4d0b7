"""Words that several LAN screens use."""

from engine.play.lan.chat_lines import WORDING, Line, News
from engine.rules.model.unit import Team
from engine.ui.i18n.translate import Plural, tr, tr_message


def line_text(line: Line) -> str:
    is_chat = line.news in (News.SAID, News.SAID_TO_TEAM)
    text = line.text if is_chat else tr_message(line.text)
    return tr(WORDING[line.news], name=line.name, text=text)


def team_label(team: Team) -> str:
    return tr("Team {number}", number=team + 1)


def latency_text(milliseconds: int) -> str:
    return tr("{count} ms", count=min(milliseconds, 9999))


def span_text(seconds: int) -> str:
    """A length of time in one unit, rounded."""
    minutes, hours = round(seconds / 60), round(seconds / 3600)
    if hours >= 48:
        return tr(Plural("{count} day", "{count} days"), count=round(hours / 24))
    if minutes >= 120:
        return tr("{count} h", count=hours)
    return tr("{count} min", count=minutes) if seconds >= 60 else tr("{count} s", count=seconds)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds <= 3600 else span_text(seconds)
