"""Words that several LAN screens use."""

from engine.play.lan.chat_lines import WORDING, Line
from engine.rules.model.unit import Team
from engine.ui.i18n.translate import tr


def sentence(reason: str) -> str:
    """The network words its reasons to follow 'fogline: ' in a terminal."""
    return tr(f"{reason[:1].upper()}{reason[1:]}{'' if reason.endswith(('.', '?')) else '.'}")


def line_text(line: Line) -> str:
    return tr(WORDING[line.news], name=line.name, text=line.text)


def team_label(team: Team) -> str:
    return tr("Team {number}", number=team + 1)


def latency_text(milliseconds: int) -> str:
    return tr("{count} ms", count=min(milliseconds, 9999))


def clock_text(seconds: int) -> str:
    """Beyond an hour it is rounded, to the nearest hour or day."""
    if seconds <= 3600:
        return f"{seconds // 60}:{seconds % 60:02}"
    hours = round(seconds / 3600)
    return (
        tr("{count} h", count=hours) if hours < 48 else tr("{count} days", count=round(hours / 24))
    )
